"""What the performer says aloud. Each counting rule is spoken only where some entry needs it."""

from collections.abc import Sequence

from propgen.books.entry import Miscount
from propgen.language import N_, _
from propgen.props.book.crib_data import Crib
from propgen.tricks.dice import last_digit_sum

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


def explain_split(crib: Crib) -> str:
    """How the total becomes a page and a place on it."""
    dice, unit = crib.rolled_dice, crib.rule.unit
    digit_sum = last_digit_sum(dice.example_roll())
    position, page = sorted((dice.constant - digit_sum, digit_sum))
    if dice.totals[0] < 1000:
        sentences = [_("Split off the last two digits of your total."), _(unit.higher_part)]
    else:
        sentences = [_("Split your total into two pairs of digits."), _(unit.higher_pair)]
    if any(place.page == place.position for place in crib.places):
        sentences.append(_("If they are the same, use it for both."))
    example = _(unit.example, total=dice.total_for(digit_sum), page=page, position=position)
    return f"{quote(sentences)} {example}"


def explain_count(crib: Crib) -> str:
    """How to find the word on the page."""
    needed = {
        miscount
        for book in crib.columns
        for entry in book.entries
        if entry.word or book.is_blank
        for miscount in entry.miscounts
    }
    rules = (_(rule) for miscount, rule in COUNTING_RULES.items() if miscount in needed)
    return quote([_(crib.rule.unit.how_to_count), *rules, crib.rule.describe().patter])


def quote(sentences: Sequence[str]) -> str:
    speech = " ".join(filter(None, sentences)).removesuffix(".")
    # Translators: what the performer says, in quotation marks and with its last full stop.
    return _("“{speech}.”", speech=speech)
