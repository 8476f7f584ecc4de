"""The routine card: what the performer does and says."""

from collections.abc import Container, Iterable, Sequence

from propgen.books.entry import Miscount
from propgen.books.rules import ENTRY
from propgen.language import N_, _
from propgen.paper.blocks import Heading, Panel, Paragraph, number_paragraphs
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.props.book.crib_data import Crib, list_candidates
from propgen.tricks.dice import last_digit_sum
from propgen.tricks.fishing import choose_baits

MOST_DEAD_SUMS = 10  # more cannot be learnt by heart
LOWEST_FOUR_DIGITS = 1000

COUNTING_RULES = {
    # Translators: these are said aloud, so keep them short and easy on the ear.
    Miscount.COLUMNS: N_("Go down the first column, then on to the next."),
    Miscount.SUB_ENTRY: N_("Count only the main headwords that start on that page."),
    Miscount.NO_NUMBER: N_("Each name with a phone number counts once, but skip adverts."),
    Miscount.HEADING: N_("Skip any heading."),
    Miscount.TITLE_LIKE: N_("Count every line of the text, however short."),
    Miscount.SPEAKER: N_("Skip the speakers’ names."),
    Miscount.SMALL_PRINT: N_("Skip captions and footnotes."),
    Miscount.FRAGMENT: N_("If the page starts with half a word, that’s number one."),
    Miscount.DROP_CAP: N_("A big first letter is part of its word."),
    Miscount.COMPOUND: N_("Anything with a hyphen is one word."),
    Miscount.DASH: N_("Words joined by a long dash are two."),
    Miscount.NUMERAL: N_("A number counts as a word."),
    Miscount.SIGN: N_("Bullets and signs don’t count."),
    Miscount.TABLE: N_("Count tables and code too, line by line."),
}

_TITLE, _BODY, _SMALL = Type("sans-bold", 11), Type(size=8), Type(size=6.5, colour=MUTED)

Step = tuple[str, str]  # its opening words, in bold, and the rest


def write_routine(crib: Crib, notes: Sequence[str], *, is_palmed: bool) -> list[Block]:
    """Write the card. `notes` are what a small or disguised insert cannot say for itself."""
    count = (_("They count. Say:"), _explain_count(crib))
    if is_palmed:
        glance = (_("Reach for a pen,"), _("palm the card, and find your sum."))
    else:
        glance = (_("Open your notebook,"), _("tilted up, and find your sum inside the cover."))
    steps = [*_list_first_steps(crib), count, glance, *list_last_steps(crib, is_palmed=is_palmed)]
    credit = Paragraph(_("From Theodore Annemann’s Practical Mental Magic."), _SMALL)
    return [*set_out_steps(crib, _("The book test"), steps, count, notes), credit]


def set_out_steps(
    crib: Crib, title: str, steps: Sequence[Step], key_step: Step, notes: Iterable[str]
) -> list[Block]:
    """Number the steps under a title, with the key one on a tint, and add the notes."""
    pairs = zip(steps, number_paragraphs(steps, _BODY), strict=True)
    return [
        Heading(title, _TITLE, rule=True),
        *(Panel([text], padding=1.5) if step is key_step else text for step, text in pairs),
        *(Paragraph(note, Type(crib.font or "sans", 7)) for note in notes if note),
    ]


def _list_first_steps(crib: Crib) -> list[Step]:
    roll = [
        _("Line up the dice for them, and add the last digits as you do. That is your sum."),
        *_explain_rolling_again(crib),
        _("Turn away."),
    ]
    excuse = _("Only if they ask about the big numbers: “They belong to a money game.”")
    if len(crib.columns) > 1:
        choice = (_("They choose a book."), _("See which. For a repeat, offer only the rest."))
        opening = [choice, (_("Hand out the dice."), excuse)]
    else:
        opening = [(_("Hand out the book, then the dice."), excuse)]
    return [
        *opening,
        (_("They roll."), " ".join(roll)),
        (_("They add up the dice."), _explain_split(crib)),
    ]


def _explain_rolling_again(crib: Crib) -> list[str]:
    """Name the sums with no word. They are learnt by heart, since the crib is still hidden."""
    dead = {
        n: sums for n, book in enumerate(crib.columns, 1) if (sums := crib.list_dead_sums(book))
    }
    if sum(map(len, dead.values())) > MOST_DEAD_SUMS:
        return [_("Glance at its row: if there is no word, have them roll again.")]
    lists = [", ".join(map(str, sums)) for sums in dead.values()]
    if len(crib.columns) > 1:
        lists = [
            _("{sums} in book {number}", sums=sums, number=number)
            for number, sums in zip(dead, lists, strict=True)
        ]
    again = _(
        "On a sum with no word ({sums}), say: “Roll again, to see that it changes.”",
        sums="; ".join(lists),
    )
    return [again] if dead else []


def list_last_steps(crib: Crib, *, is_palmed: bool = False) -> list[Step]:
    """List the steps that follow the glance at the crib."""
    if is_palmed:
        hand_over = _("Fold the slip and hand it to someone. Pocket the card with the pen.")
        ending = _("Have the slip opened and read out.")
    else:
        hand_over = _("Tear out the page, fold it and hand it to someone. Pocket the notebook.")
        ending = _("Have the page opened and read out.")
    hint = (_("Start with the detail."), _("Give the meaning or the number, a little at a time."))
    return [
        *_list_fishing_steps(crib),
        *([hint] if crib.rule == ENTRY else []),
        (_("Write the word."), hand_over),
        (_("They name their word."), ending),
    ]


def _list_fishing_steps(crib: Crib) -> list[Step]:
    asked = [bait for entry in crib.entries for bait in choose_baits(list_candidates(entry))]
    has_blanks = any(book.is_blank for book in crib.columns)
    if not (asked or has_blanks):
        return []
    how = _(
        "Fish with the letter given: “I’m getting an S?” Yes means the word that has it. If no, "
        "say “Then picture it more clearly”, and take the other."
    )
    if any(bait.is_opening for bait in asked):
        how += " " + _("With dots after it, ask if the word begins so.")
    if has_blanks:
        how += " " + _("When you write two in, add a letter that only one has.")
    return [(_("Two words there?"), how)]


def _explain_split(crib: Crib) -> str:
    """Say how the total becomes a page and a place on it."""
    dice, unit = crib.rolled_dice, crib.rule.unit
    digit_sum = last_digit_sum(dice.example_roll())
    position, page = sorted((dice.constant - digit_sum, digit_sum))
    if dice.totals[0] < LOWEST_FOUR_DIGITS:
        sentences = [_("Split off the last two digits of your total."), _(unit.higher_part)]
    else:
        sentences = [_("Split your total into two pairs of digits."), _(unit.higher_pair)]
    if any(place.page == place.position for place in crib.places):
        sentences.append(_("If they are the same, use it for both."))
    example = _(unit.example, total=dice.total_for(digit_sum), page=page, position=position)
    return f"{quote(sentences)} {example}"


def _explain_count(crib: Crib) -> str:
    """Say how to find the word on the page, with only the rules that some entry needs."""
    shown = (each for book in crib.columns for each in book.entries if each.word or book.is_blank)
    needed = {miscount for entry in shown for miscount in entry.miscounts}
    return quote([_(crib.rule.unit.how_to_count), *say_rules(crib, needed)])


def say_rules(crib: Crib, miscounts: Container[Miscount]) -> list[str]:
    """Return the sentences that prevent these miscounts, and then the patter of the crib's rule."""
    sentences = (_(rule) for miscount, rule in COUNTING_RULES.items() if miscount in miscounts)
    return [*sentences, crib.rule.describe().patter]


def quote(sentences: Sequence[str]) -> str:
    speech = " ".join(filter(None, sentences)).removesuffix(".")
    # Translators: what the performer says, in quotation marks and with its last full stop.
    return _("“{speech}.”", speech=speech)
