"""What the performer says aloud. Each counting rule is spoken only where some entry needs it."""

from propgen.books.entry import Miscount
from propgen.language import N_, _
from propgen.props.book.crib_data import Crib
from propgen.tricks.dice import DiceSet, last_digit_sum

COUNTING_RULES = {
    # Translators: this and the next ten are said aloud, so keep them short and easy on the ear.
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


def explain_split(dice: DiceSet) -> str:
    """How the total becomes a page and a word."""
    digit_sum = last_digit_sum(dice.example_roll())
    position, page = sorted((dice.constant - digit_sum, digit_sum))
    if dice.totals[0] < 1000:
        split = _(
            "“Split off the last two digits of your total. The higher part is your page, and the "
            "lower is your word.”"
        )
    else:
        split = _(
            "“Split your total into two pairs of digits. The higher pair is your page, and the "
            "lower is your word.”"
        )
    example = _(
        "So {total} is page {page}, word {position}.",
        total=dice.total_for(digit_sum),
        page=page,
        position=position,
    )
    return f"{split} {example}"


def explain_count(crib: Crib) -> str:
    """How to find the word on the page."""
    needed = {
        miscount
        for book in crib.columns
        for entry in book.entries
        if entry.word or book.is_blank
        for miscount in entry.miscounts
    }
    sentences = [
        _("Turn to your page, and count to your word from the start of the main text."),
        *(_(rule) for miscount, rule in COUNTING_RULES.items() if miscount in needed),
        crib.rule.describe().patter,
    ]
    # Translators: the quotation marks round what the performer says.
    return _("“{speech}”", speech=" ".join(filter(None, sentences)))
