"""The any-page routine card: what the performer does and says."""

from dataclasses import replace

from propgen.books.entry import Miscount
from propgen.books.rules import ENTRY
from propgen.language import _
from propgen.paper.flow import Block
from propgen.props.book.any_page.cards import (
    NO_WORD_SIGN,
    TITLE_SIGN,
    opens_with_title,
    overlook_title,
)
from propgen.props.book.crib_data import Crib
from propgen.props.book.insert.labels import LONGEST_NAME, explain_signs, write_check_line
from propgen.props.book.insert.routine import list_last_steps, quote, say_rules, set_out_steps
from propgen.props.book.insert.table import DOUBT_SIGN

# The patter leaves these out: their rules are about counting on, or its first sentence has them.
_UNSPOKEN = {
    Miscount.HEADING,
    Miscount.TITLE_LIKE,
    Miscount.TABLE,
    Miscount.COLUMNS,
    Miscount.SUB_ENTRY,
}


def write_any_page_routine(crib: Crib) -> list[Block]:
    (book,) = crib.columns
    as_shown = replace(book, entries=[overlook_title(entry) for entry in book.entries])
    choose = _(
        "“Open it anywhere, or name a page and turn to it. If a chapter starts there, or the page "
        "is empty, go on to the next: I might remember those. Which page have you got?”"
    )
    look = (_("Turn away, and say:"), _explain_word(crib))
    steps = [
        (_("Hand out the book."), choose),
        look,
        (_("Open your notebook,"), _("tilted up, and find their page on the cards inside.")),
        *list_last_steps(replace(crib, columns=[as_shown])),
    ]
    return set_out_steps(crib, _("The book test, at any page"), steps, look, _list_notes(crib))


def _explain_word(crib: Crib) -> str:
    chosen = (entry for entry in crib.entries if not opens_with_title(entry))
    needed = {miscount for entry in chosen for miscount in entry.miscounts} - _UNSPOKEN
    if crib.rule == ENTRY:
        look = _("Look at the first entry that starts on that page.")
    else:
        look = _("Look at the very first word of the text, below any heading.")
    return quote([look, *say_rules(crib, needed), _("Remember your word, and close the book.")])


def _list_notes(crib: Crib) -> list[str]:
    (book,) = crib.columns
    notes = []
    if any(map(opens_with_title, book.entries)):
        notes.append(
            _(
                "{sign} marks a page that opens with a title. If they stay there, their word is "
                "the first below it.",
                sign=TITLE_SIGN,
            )
        )
    if not all(entry.word for entry in book.entries):
        notes.append(
            _("{sign} marks a page with no word. Have them go on to the next.", sign=NO_WORD_SIGN)
        )
    notes += explain_signs(crib, DOUBT_SIGN)
    first, last = book.entries[0].page, book.entries[-1].page
    return [
        *notes,
        _("If they name a page, ask for one from {first} to {last}.", first=first, last=last),
        book.title and f"{_('Book:')} {book.name[:LONGEST_NAME]}",
        write_check_line(book, crib.rule),
    ]
