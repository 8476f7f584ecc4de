"""What each row of the plain table says."""

from collections.abc import Sequence
from dataclasses import replace
from textwrap import shorten

from propgen.books.entry import Entry
from propgen.books.rules import ENTRY
from propgen.language import _, pgettext
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.props.book.crib_data import Column, Crib, is_unsure, list_candidates
from propgen.props.book.insert.word_list import SideColumn, WordCell, WordList, WordRow
from propgen.tricks.book_test import Force
from propgen.tricks.fishing import Bait, choose_baits

DOUBT_SIGN = "†"
TURN_OVER = "•"
SOLID = 0.98  # the pitch of lines with no space to spare, in ems
LONGEST_DETAIL = 28  # characters

_KEY, _DETAIL = Type("narrow-bold", 10), Type("narrow", 8, MUTED)


def make_table(crib: Crib, *, neighbours: bool, brief: bool) -> WordList:
    """Make the table. A brief one has no sums, since each is its row's page or word number."""
    page = pgettext("narrow column", "Page")
    if brief:
        columns = [SideColumn(page, _KEY), SideColumn("#", _KEY)]
    else:
        columns = [
            SideColumn(pgettext("narrow column", "Sum"), _KEY),
            SideColumn(pgettext("narrow column", "or"), _KEY),
            SideColumn(page, _DETAIL, set_apart=True),
            SideColumn("#" if crib.rule == ENTRY else pgettext("narrow column", "Word #"), _DETAIL),
        ]
    rows = [
        WordRow(
            left=[*([] if brief else _list_sums(force)), str(force.page), str(force.position)],
            cells=[
                make_cell(entry, book, neighbours=neighbours)
                for entry, book in zip(entries, crib.columns, strict=True)
            ],
        )
        for force, entries in crib.rows
    ]
    is_tight = brief or len(crib.columns) > 1
    type = Type(crib.font or ("narrow-bold" if is_tight else "sans-bold"), 10)
    aside = Type(crib.font or "narrow", 7.5)
    return WordList(rows, type, aside, left=columns, headings=_list_headings(crib))


def split_for_a_glance(brief: WordList) -> tuple[WordList, WordList]:
    """Split a brief table into one of only sums and words, and one of its small print."""
    front, back = [], []
    for row in brief.rows:
        rests = [_join_small_print(cell) for cell in row.cells]
        cells = [
            WordCell(cell.word, is_faint=cell.is_faint, aside=TURN_OVER if rest else "")
            for cell, rest in zip(row.cells, rests, strict=True)
        ]
        front.append(WordRow(row.left, cells))
        if any(rests):
            back.append(WordRow(row.left, [WordCell(rest or "–", may_wrap=True) for rest in rests]))
    if len(back) == len(front):  # a sign on every row would say nothing
        front = [
            replace(row, cells=[replace(each, aside="") for each in row.cells]) for row in front
        ]
    headings = brief.headings if len(brief.headings) > 1 else ()
    left = [replace(column, heading="") for column in brief.left]
    small = brief.aside_type.vary(size=brief.type.size)
    return (
        replace(brief, rows=front, left=left, headings=headings, pitch=SOLID),
        replace(brief, rows=back, left=left, headings=(), type=small),
    )


def _join_small_print(cell: WordCell) -> str:
    parts = (cell.before and f"‹{cell.before}", cell.after and f"{cell.after}›", cell.aside)
    return " ".join(filter(None, parts))


def _list_sums(force: Force) -> list[str]:
    """The low sum and the high one, each left empty if the dice cannot roll it."""
    low, high = (str(n) if n in force.digit_sums else "" for n in (force.position, force.page))
    return [low, "" if high == low else high]


def _list_headings(crib: Crib) -> list[str]:
    if len(crib.columns) == 1:
        return [_("Word")]
    return [f"{number} {book.title or '_' * 8}" for number, book in enumerate(crib.columns, 1)]


def make_cell(entry: Entry, book: Column, *, neighbours: bool = False) -> WordCell:
    if not entry.word:
        return WordCell("" if book.is_blank else _("(roll again)"), is_faint=True)
    out = DOUBT_SIGN if is_unsure(entry) else write_out(list_candidates(entry))
    beside = (entry.before, entry.after) if neighbours else ()
    return WordCell(entry.word, add_small_print(out, entry), *beside)


def add_small_print(out: str, entry: Entry) -> str:
    """Put the entry's meaning or number before the out, and its near miss after."""
    is_number = not any(map(str.isalpha, entry.detail))
    detail = entry.detail if is_number else shorten(entry.detail, LONGEST_DETAIL, placeholder="…")
    near_miss = f"[{entry.near_miss}]" if entry.near_miss else ""
    parts = (detail.replace(" ", "\xa0") if is_number else detail, out, near_miss)
    return " ".join(filter(None, parts))


def write_out(words: Sequence[str]) -> str:
    """Write what follows the first word: any others, and the letters to fish with."""
    letters = "\xa0".join(f"{format_bait(bait)}?" for bait in choose_baits(words))
    return format_out(words[1:], letters) if words[1:] else ""


def format_out(others: Sequence[str], letters: str) -> str:
    # Translators: after a word on the insert, as in: suddenly or wondering (S?)
    return _("or {word} ({letter})", word=", ".join(others), letter=letters)


def format_bait(bait: Bait) -> str:
    return bait.letters.upper() + ("…" if bait.is_opening else "")
