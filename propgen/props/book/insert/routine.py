"""The routine card: what the performer does and says."""

from collections.abc import Sequence

from propgen.books.rules import ENTRY
from propgen.language import _
from propgen.paper.blocks import Heading, Panel, Paragraph, numbered
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.props.book.crib_data import Crib, list_candidates
from propgen.props.book.insert import patter
from propgen.tricks.fishing import baits

MOST_DEAD_SUMS = 10  # more cannot be learnt by heart

_TITLE, _BODY, _SMALL = Type("sans-bold", 11), Type(size=8), Type(size=6.5, colour=MUTED)

Step = tuple[str, str]  # its opening words, in bold, and the rest


def routine(crib: Crib, notes: Sequence[str], *, is_palmed: bool = False) -> list[Block]:
    """`notes` are what a small or disguised insert cannot say for itself."""
    before = _until_the_count(crib)
    count = (_("They count. Say:"), patter.explain_count(crib))
    paragraphs = numbered([*before, count, *_revelation(crib, is_palmed)], _BODY)
    return [
        Heading(_("The book test"), _TITLE, rule=True),
        *paragraphs[: len(before)],
        Panel([paragraphs[len(before)]], padding=1.5),
        *paragraphs[len(before) + 1 :],
        *(Paragraph(note, Type(crib.font or "sans", 7)) for note in notes),
        Paragraph(_("From Theodore Annemann’s Practical Mental Magic."), _SMALL),
    ]


def _until_the_count(crib: Crib) -> list[Step]:
    roll = [
        _("Line up the dice for them, and add the last digits as you do. That is your sum."),
        *_rolling_again(crib),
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
        (_("They add up the dice."), patter.explain_split(crib)),
    ]


def _rolling_again(crib: Crib) -> list[str]:
    """The crib is still out of sight when they roll, so these sums must be known by heart."""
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


def _revelation(crib: Crib, is_palmed: bool) -> list[Step]:
    if is_palmed:
        glance = (_("Reach for a pen,"), _("palm the card, and find your sum."))
    else:
        glance = (_("Open your notebook,"), _("tilted up, and find your sum inside the cover."))
    return [glance, *list_last_steps(crib, is_palmed=is_palmed)]


def list_last_steps(crib: Crib, *, is_palmed: bool = False) -> list[Step]:
    """What follows the glance at the crib."""
    if is_palmed:
        hand_over = _("Fold the slip and hand it to someone. Pocket the card with the pen.")
        ending = _("Have the slip opened and read out.")
    else:
        hand_over = _("Tear out the page, fold it and hand it to someone. Pocket the notebook.")
        ending = _("Have the page opened and read out.")
    hint = (_("Start with the detail."), _("Give the meaning or the number, a little at a time."))
    return [
        *list_fishing_steps(crib),
        *([hint] if crib.rule == ENTRY else []),
        (_("Write the word."), hand_over),
        (_("They name their word."), ending),
    ]


def list_fishing_steps(crib: Crib) -> list[Step]:
    asked = [bait for entry in crib.entries for bait in baits(list_candidates(entry))]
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
