"""What each row of the plain table says."""

from collections.abc import Sequence

from propgen.books.entry import Entry
from propgen.language import _, pgettext
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.props.book.crib_data import Column, Crib, is_unsure, list_candidates
from propgen.props.book.insert.word_list import SideColumn, WordCell, WordList, WordRow
from propgen.tricks.book_test import Force
from propgen.tricks.fishing import Bait, baits

DOUBT_SIGN = "†"

_KEY, _DETAIL = Type("narrow-bold", 10), Type("narrow", 8, MUTED)


def table(crib: Crib, *, neighbours: bool, brief: bool) -> WordList:
    """A sum is always its row's page or word number, so a brief table does without its columns."""
    page = pgettext("narrow column", "Page")
    if brief:
        columns = [SideColumn(page, _KEY), SideColumn("#", _KEY)]
    else:
        columns = [
            SideColumn(pgettext("narrow column", "Sum"), _KEY),
            SideColumn(pgettext("narrow column", "or"), _KEY),
            SideColumn(page, _DETAIL, set_apart=True),
            SideColumn(pgettext("narrow column", "Word #"), _DETAIL),
        ]
    rows = [
        WordRow(
            left=[*_sums(force) * (not brief), str(force.page), str(force.position)],
            cells=[
                make_cell(*pair, neighbours) for pair in zip(entries, crib.columns, strict=True)
            ],
        )
        for force, entries in crib.rows
    ]
    is_tight = brief or len(crib.columns) > 1
    type = Type(crib.font or ("narrow-bold" if is_tight else "sans-bold"), 10)
    aside = Type(crib.font or "narrow", 7.5)
    return WordList(rows, type, aside, left=columns, headings=_headings(crib))


def _sums(force: Force) -> list[str]:
    """The low sum and the high one, each left empty if the dice cannot roll it."""
    low, high = (str(n) if n in force.digit_sums else "" for n in (force.position, force.page))
    return [low, "" if high == low else high]


def _headings(crib: Crib) -> list[str]:
    if len(crib.columns) == 1:
        return [_("Word")]
    return [f"{number} {book.title or '_' * 8}" for number, book in enumerate(crib.columns, 1)]


def make_cell(entry: Entry, book: Column, neighbours: bool) -> WordCell:
    if not entry.word:
        return WordCell("" if book.is_blank else _("(roll again)"), is_faint=True)
    return WordCell(entry.word, _out(entry), entry.before * neighbours, entry.after * neighbours)


def _out(entry: Entry) -> str:
    """The other word that they may have reached, and the letter that tells which they did."""
    words = list_candidates(entry)
    if len(words) == 1:
        return DOUBT_SIGN * is_unsure(entry)
    return out_text(words[1:], "\xa0".join(f"{bait_text(bait)}?" for bait in baits(words)))


def out_text(others: Sequence[str], letters: str) -> str:
    # Translators: after a word on the insert, as in: suddenly or wondering (S?)
    return _("or {word} ({letter})", word=", ".join(others), letter=letters)


def bait_text(bait: Bait) -> str:
    return bait.letters.upper() + "…" * bait.is_opening
