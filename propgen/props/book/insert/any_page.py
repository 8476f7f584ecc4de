"""The any-page cards: each page's word in stacks side by side, and the routine for them."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil
from typing import NamedTuple

from propgen.books.entry import Entry, Miscount, Party
from propgen.books.rules import ENTRY
from propgen.language import _
from propgen.paper.flow import Block
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.imposition import Piece
from propgen.paper.ink import HAIRLINE, MUTED
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size
from propgen.props.book.crib_data import Column, Crib
from propgen.props.book.insert.labels import LONGEST_NAME, explain_signs, write_check_line
from propgen.props.book.insert.list_layout import GUTTER, ListLayout
from propgen.props.book.insert.routine import list_last_steps, quote, say_rules, set_out_steps
from propgen.props.book.insert.sheet import READABLE, explain_misfit
from propgen.props.book.insert.table import DOUBT_SIGN, make_cell
from propgen.props.book.insert.word_list import PITCH, SideColumn, WordCell, WordList, WordRow

_TITLE_SIGN, _NO_WORD_SIGN = "§", "–"

_LARGEST = 14  # points
_NARROWEST_STACK = 6.5  # ems
_HEAD_HEIGHT = 4.5  # mm
_PAGE_RANGE = Type("sans-bold", 10)
# The patter leaves these out: their rules are about counting on, or its first sentence has them.
_UNSPOKEN = {
    Miscount.HEADING,
    Miscount.TITLE_LIKE,
    Miscount.TABLE,
    Miscount.COLUMNS,
    Miscount.SUB_ENTRY,
}


class _Stack(NamedTuple):
    rows: Sequence[WordRow]
    layout: ListLayout
    width: float


def opens_with_title(entry: Entry) -> bool:
    """Whether the page opens with what is surely a heading, as a chapter's first page does."""
    causes = (doubt.cause for doubt in entry.doubts)
    return any(c.miscount is Miscount.HEADING and c.may_err is Party.SPECTATOR for c in causes)


def _overlook_title(entry: Entry) -> Entry:
    """Drop the doubt that a title raises, since nobody takes "Chapter" for the first word."""
    is_sure = opens_with_title(entry) and not entry.check
    return replace(entry, doubts=(), listed_words=()) if is_sure else entry


def lay_out_cards(crib: Crib, area: Box) -> list[Piece]:
    """Return the fewest cards that can be read at a glance, in the largest type that they hold."""
    (book,) = crib.columns
    listing = WordList(
        [WordRow([str(entry.page)], [_make_cell(entry, book)]) for entry in book.entries],
        Type(crib.font or "narrow-bold", 10),
        Type(crib.font or "narrow", 8),
        left=[SideColumn("", Type("narrow", 10))],
    )
    room = Size(area.width, area.height - _HEAD_HEIGHT)
    if not (cards := _fill_cards(listing, room, READABLE)):
        raise explain_misfit(entry.word or "" for entry in book.entries)
    for size in range(READABLE + 1, _LARGEST + 1):
        if not 0 < len(larger := _fill_cards(listing, room, size)) <= len(cards):
            break
        cards = larger
    title = Type(crib.font or "sans", SMALLEST + 0.5, MUTED)
    return [Piece(partial(_draw_card, area, book.title, title, stacks)) for stacks in cards]


def _make_cell(entry: Entry, book: Column) -> WordCell:
    if not entry.word:
        return WordCell(_NO_WORD_SIGN, is_faint=True)
    cell = make_cell(_overlook_title(entry), book)
    aside = f"{_TITLE_SIGN} {cell.aside}".rstrip() if opens_with_title(entry) else cell.aside
    return replace(cell, aside=aside)


def _fill_cards(listing: WordList, room: Size, size: float) -> list[list[_Stack]]:
    """Give each card the number of stacks that holds most. Empty if some word fits no card."""
    most_stacks = max(1, int(room.width / (_NARROWEST_STACK * Type(size=size).em)))
    cards = []
    while listing.rows:
        ways = (_fill_card(listing, room, size, count) for count in range(1, most_stacks + 1))
        if not (stacks := max(ways, key=_count_rows)):
            return []
        cards.append(stacks)
        listing = replace(listing, rows=listing.rows[_count_rows(stacks) :])
    return cards


def _fill_card(listing: WordList, room: Size, size: float, count: int) -> list[_Stack]:
    """Fill this many stacks, or stop at a word that is too wide for them."""
    width = (room.width - GUTTER * (count - 1)) / count
    most_rows = int(room.height / (PITCH * Type(size=size).em))
    stacks: list[_Stack] = []

    def lay_out(rows: Sequence[WordRow], height: float) -> ListLayout:
        scale = size / listing.type.size
        return ListLayout(replace(listing, rows=rows), Size(width, height), scale, stacks=1)

    def fits(rows: Sequence[WordRow], height: float = room.height) -> bool:
        return lay_out(rows, height).fits(break_words=count == 1)

    def take_what_fits(rows: Sequence[WordRow]) -> Sequence[WordRow]:
        if fits(rows):
            return rows
        return rows[: bisect_left(range(len(rows)), True, key=lambda n: not fits(rows[: n + 1]))]

    while len(stacks) < count and (rest := listing.rows[_count_rows(stacks) :]):
        even_share = ceil(len(rest) / (count - len(stacks)))
        rows = take_what_fits(rest[: min(most_rows, even_share)])
        if not rows:
            break
        # A short stack keeps the spacing of a full one.
        heights = (room.height * lines / most_rows for lines in range(len(rows), most_rows))
        height = next((each for each in heights if fits(rows, each)), room.height)
        stacks.append(_Stack(rows, lay_out(rows, height), width))
    return stacks


def _count_rows(stacks: Sequence[_Stack]) -> int:
    return sum(len(stack.rows) for stack in stacks)


def _draw_card(area: Box, title: str, type: Type, stacks: Sequence[_Stack], pen: Pen) -> None:
    first, last = stacks[0].rows[0].left[0], stacks[-1].rows[-1].left[0]
    pages = _("Pages {first}–{last}", first=first, last=last)
    baseline = area.y + _PAGE_RANGE.cap_height + 0.2
    pen.text(area.x, baseline, pages, _PAGE_RANGE.shrink_to_fit(pages, area.width))
    if (room := area.width - _PAGE_RANGE.width(pages) - GUTTER) > 5 * type.em:
        pen.text(area.right, baseline, type.shorten(title, room), type, "right")
    top = area.y + _HEAD_HEIGHT
    for number, stack in enumerate(stacks):
        x = area.x + number * (stack.width + GUTTER)
        stack.layout.draw(pen.move_to(x, top))
        if number:
            pen.line(x - GUTTER / 2, top, x - GUTTER / 2, area.bottom, HAIRLINE)


def write_any_page_routine(crib: Crib) -> list[Block]:
    (book,) = crib.columns
    as_shown = replace(book, entries=[_overlook_title(entry) for entry in book.entries])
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


def _list_notes(crib: Crib) -> Iterator[str]:
    (book,) = crib.columns
    if any(map(opens_with_title, book.entries)):
        yield _(
            "{sign} marks a page that opens with a title. If they stay there, their word is the "
            "first below it.",
            sign=_TITLE_SIGN,
        )
    if not all(entry.word for entry in book.entries):
        yield _(
            "{sign} marks a page with no word. Have them go on to the next.", sign=_NO_WORD_SIGN
        )
    yield from explain_signs(crib, DOUBT_SIGN)
    first, last = book.entries[0].page, book.entries[-1].page
    yield _("If they name a page, ask for one from {first} to {last}.", first=first, last=last)
    if book.title:
        yield f"{_('Book:')} {book.name[:LONGEST_NAME]}"
    yield write_check_line(book, crib.rule)
