"""Finds the page, position and word columns of a words file, by their headings or their content."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.inputs.tables import Row, Sheet
from propgen.inputs.word_headings import (
    ANSWER,
    NAMED_WORD,
    NOTES,
    PAGE,
    PAGE_RANGE,
    POSITION,
    is_header,
    names_in,
    number_in,
)
from propgen.messages import Message

Positions = Mapping[int, int]  # the word number that the dice force on each page, in page order

_SMALL_NUMBER = re.compile(r"#?\d\d?([.,]0*|st|nd|rd|th)?")


class WordColumns(NamedTuple):
    page: int
    position: int | None
    word: int


class WordTable(NamedTuple):
    rows: Sequence[Row]
    blocks: list[WordColumns]  # several, where tables stand side by side
    width: int  # the cells that a row should have
    notices: Sequence[Message] = ()  # of other columns of words, which were not taken


def find_tables(sheet: Sheet, positions: Positions) -> list[WordTable]:
    """One for each header. With none, the page column is the one that holds the dice's pages."""
    rows = sheet.rows
    starts = [at for at, row in enumerate(rows) if is_header(row)]
    if starts:
        return [
            _ColumnFinder(sheet, rows[start + 1 : end], positions, rows[start]).table()
            for start, end in pairwise([*starts, len(rows)])
        ]
    paged = [r for r in rows if r.cells[1:] and any(number_in(c) in positions for c in r.cells)]
    if not paged or len(paged) < len(rows) / 3 or _is_numbered_list(rows, positions):
        return []
    table = _ColumnFinder(sheet, paged, positions, Row(0, ())).table()
    pages = [row.cell(table.blocks[0].page) for row in rows]
    first = next((at for at, page in enumerate(pages) if _names_pages(page, positions)), 0)
    return [table._replace(rows=rows[first:])]


def _names_pages(cell: str, positions: Positions) -> bool:
    """A title may give the range of all the pages, but no row of the table does."""
    if span := PAGE_RANGE.fullmatch(cell):
        first, last = int(span[1]), int(span[2])
        return first in positions and (first, last) != (min(positions), max(positions))
    return number_in(cell) is not None


def _is_numbered_list(rows: Sequence[Row], positions: Positions) -> bool:
    numbered = [row for row in rows if number_in(row.cells[0]) is not None]
    counts_up = [number_in(row.cells[0]) for row in numbered] == list(range(1, len(numbered) + 1))
    has_pages = any(number_in(cell) in positions for row in numbered[:2] for cell in row.cells)
    return bool(numbered) and counts_up and not has_pages


class _ColumnFinder:
    def __init__(
        self, sheet: Sheet, rows: Sequence[Row], positions: Positions, header: Row
    ) -> None:
        self._sheet, self._rows, self._positions, self._header = sheet, rows, positions, header
        self._width = max(len(row.cells) for row in (header, *rows))
        self._names = names_in(header) + [""] * (self._width + 1 - len(header.cells))

    def table(self) -> WordTable:
        pages = self._page_columns()
        used = (at for at in range(self._width) if self._names[at] or self._cells(at))
        lead = pages[0] - next(used, 0)
        edges = [0, *(page - lead for page in pages[1:]), self._width]
        blocks = [
            self._block(page, [at for at in range(*edge) if at != page])
            for page, edge in zip(pages, pairwise(edges), strict=True)
        ]
        last = max(at or 0 for block in blocks for at in block)
        named = (at for at, name in enumerate(self._names) if name)
        usual = median_low(len(row.cells) for row in self._rows) if self._rows[2:] else 0
        width = max(usual, last + 1, *(at + 1 for at in named))
        notices = [
            Message(
                "the words were taken from {taken}, and {other} was ignored. If that has the "
                "right words, move them over.",
                taken=self._name_column(block.word),
                other=self._name_column(at),
            )
            for block, edge in zip(blocks, pairwise(edges), strict=True)
            for at in range(*edge)
            if at < width and at not in block and self._holds_other_words(at, block.word)
        ]
        return WordTable(self._rows, blocks, width, notices)

    def _holds_other_words(self, column: int, taken: int) -> bool:
        """Whether it has single words that are no notes, and no label repeated on every row."""
        name, cells = self._names[column], self._cells(column)
        if (NOTES.search(name) and not NAMED_WORD.search(name)) or cells == self._cells(taken):
            return False
        is_label = len(cells) > 2 and len(set(cells)) == 1
        words = [cell for cell in cells if " " not in cell and any(map(str.isalpha, cell))]
        return 2 * sum(number_in(word) is None for word in words) > len(cells) and not is_label

    def _name_column(self, column: int) -> Message:
        if heading := self._header.cell(column):
            return Message("the column '{heading}'", heading=heading)
        return Message("column {number}", number=column + 1)

    def _page_columns(self) -> list[int]:
        headed = self._headed(PAGE, range(self._width))
        pages = [page for page in headed if page - 1 not in headed]  # "Page, Printed page" is one
        unheaded = [at for at in range(self._width) if at >= len(self._header.cells)]
        pages = pages or [max(unheaded, key=lambda at: len(self._pages_in(at)))]
        for at in unheaded:
            # A further table has other pages, where a column of positions may overlap them.
            own = self._pages_in(at)
            new = own - set().union(*map(self._pages_in, pages))
            is_new = len(new) > max(1, len(self._cells(at)) / 2)
            if is_new and not any(self._is_forced(page, at) for page in pages):
                pages.append(at)
        return sorted(pages)

    def _block(self, page: int, columns: list[int]) -> WordColumns:
        counts = [at for at in columns if self._holds_positions(page, at)]
        word = self._word_column([at for at in columns if at not in counts], counts, page)
        # A column headed # before the page's only numbers the rows.
        headed = [at for at in self._headed(POSITION, columns) if at > page or self._names[at][2:]]
        if self._names[page]:
            found = self._headed(NAMED_WORD, counts)
        else:
            found = [at for at in counts if at > page or self._is_forced(page, at)]
        best = sorted(set(found) - {word}, key=lambda at: (-self._matches(page, at), at))
        return WordColumns(page, next(iter(headed + best), None), word)

    def _word_column(self, columns: list[int], counts: list[int], page: int) -> int:
        named, answers = self._headed(NAMED_WORD, columns), self._headed(ANSWER, columns)
        filled = list(filter(self._cells, named)) or list(filter(self._cells, answers))
        if filled[1:] and self._cells(filled[0]) != self._cells(filled[1]):
            raise self._unclear(filled[0], filled[1])
        if filled or named or answers:
            return (filled or named + answers)[-1]
        worded = [at for at in columns if self._is_worded(at)]
        if not (miscalled := self._headed(NAMED_WORD, counts)):
            varied = [at for at in worded if len(set(self._cells(at))) > 1]
            numerals = [at for at in columns + counts if at > page and not self._matches(page, at)]
            return (varied or worded or numerals[-1:] or [self._width])[0]
        worded = [at for at in worded if not NOTES.search(self._names[at])]
        if worded[1:]:
            raise self._unclear(worded[0], worded[1])
        if not worded and self._is_forced(page, miscalled[0]):
            raise PropgenError(
                "{place}: the column headed '{heading}' holds the words' numbers. Head it "
                "Position, and put the words in a column headed Word.",
                place=self._sheet.place(self._header, miscalled[0]),
                heading=self._header.cell(miscalled[0]),
            )
        return (worded or miscalled)[0]

    def _unclear(self, first: int, second: int) -> PropgenError:
        return PropgenError(
            "{place}: the words could be under '{first}' or under '{second}'. Head only their "
            "column Word, and that of their numbers Position.",
            place=self._sheet.place(self._header, second),
            first=self._header.cell(first),
            second=self._header.cell(second),
        )

    def _holds_positions(self, page: int, column: int) -> bool:
        """A word may be a numeral, but few in a column are."""
        cells = self._cells(column)
        small = sum(bool(_SMALL_NUMBER.fullmatch(cell)) for cell in cells)
        if self._names[column] and len(cells) < 3:
            later = range(column + 1, self._width)
            is_followed = bool(self._headed(ANSWER, later)) or any(map(self._is_worded, later))
            return is_followed and bool(self._matches(page, column))
        return small > len(cells) * 0.8 or self._is_forced(page, column)

    def _is_forced(self, page: int, column: int) -> bool:
        return self._matches(page, column) > len(self._cells(column)) / 2

    def _is_worded(self, column: int) -> bool:
        return any(number_in(cell) is None for cell in self._cells(column))

    def _headed(self, heading: re.Pattern[str], columns: Sequence[int]) -> list[int]:
        return [at for at in columns if heading.fullmatch(self._names[at])]

    def _cells(self, column: int) -> list[str]:
        return [cell for row in self._rows if (cell := row.cell(column))]

    def _pages_in(self, column: int) -> set[int | None]:
        return set(map(number_in, self._cells(column))) & set(self._positions)

    def _matches(self, page: int, column: int) -> int:
        """In how many rows the column has the position that the dice force on that row's page."""
        forced = (self._positions.get(number_in(row.cell(page)) or 0, -1) for row in self._rows)
        return sum(
            number_in(row.cell(column)) == n for row, n in zip(self._rows, forced, strict=True)
        )
