"""Finds the page, position and word columns of a words file, by their headings or their content."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.inputs.tables import Row, split_at_headers
from propgen.inputs.word_headings import (
    ANSWER,
    NOTES,
    PAGE,
    PAGE_RANGE,
    POSITION,
    WORD,
    Positions,
    is_header,
    read_number,
    simplify_header,
)
from propgen.messages import Message

_NO_HEADER = Row(0, ())
_SMALL_NUMBER = re.compile(r"#?\d\d?([.,]0*|st|nd|rd|th)?")
_SHARE_OF_SMALL_NUMBERS = 0.8  # more makes a column of positions: few words are numerals
_ENOUGH_ROWS = 3  # to tell what is usual in a table


class WordColumns(NamedTuple):
    page: int
    position: int | None
    word: int


class WordTable(NamedTuple):
    rows: Sequence[Row]
    blocks: list[WordColumns]  # several, where tables stand side by side
    width: int  # the cells that a row should have
    notices: Sequence[Message]  # of other columns of words, which were not taken


def find_tables(rows: list[Row], positions: Positions) -> list[WordTable]:
    """A table for each header, or else one whose rows have the dice's pages. A list has none."""
    _, headed = split_at_headers(rows, is_header)
    if headed:
        return [_ColumnFinder(header, below, positions).find_table() for header, below in headed]
    paged = [row for row in rows if len(row.cells) > 1 and _has_page(row, positions)]
    if not paged or len(paged) < len(rows) / 3 or _is_numbered_list(rows, positions):
        return []
    table = _ColumnFinder(_NO_HEADER, paged, positions).find_table()
    pages = [row.cell(table.blocks[0].page) for row in rows]
    first = next((at for at, page in enumerate(pages) if _is_page_cell(page, positions)), 0)
    return [table._replace(rows=rows[first:])]


def _has_page(row: Row, positions: Positions) -> bool:
    return any(read_number(cell) in positions for cell in row.cells)


def _is_page_cell(cell: str, positions: Positions) -> bool:
    """Whether it gives a page or a range of pages. Only a title gives the range of them all."""
    if span := PAGE_RANGE.fullmatch(cell):
        first, last = int(span[1]), int(span[2])
        return first in positions and (first, last) != (min(positions), max(positions))
    return read_number(cell) is not None


def _is_numbered_list(rows: Sequence[Row], positions: Positions) -> bool:
    """Whether the rows count 1, 2, 3, and the first two name no page."""
    numbered = [row for row in rows if read_number(row.cells[0]) is not None]
    counts_up = all(read_number(row.cells[0]) == n for n, row in enumerate(numbered, 1))
    has_pages = any(_has_page(row, positions) for row in numbered[:2])
    return bool(numbered) and counts_up and not has_pages


class _ColumnFinder:
    """Works out one table's columns. `page` is always the number of a column of pages."""

    def __init__(self, header: Row, rows: list[Row], positions: Positions) -> None:
        self._header, self._rows, self._positions = header, rows, positions
        self._names = simplify_header(header)
        self._width = max(len(row.cells) for row in (header, *rows))

    def find_table(self) -> WordTable:
        pages, columns = self._find_page_columns(), range(self._width)
        # Tables side by side each have as many columns before their pages as the first has.
        lead = pages[0] - next((at for at in columns if self._names.cell(at) or self._cells(at)), 0)
        edges = [0, *(page - lead for page in pages[1:]), self._width]
        spans = [range(*pair) for pair in pairwise(edges)]
        blocks = list(map(self._find_block, pages, spans))
        width = self._measure_row(blocks)
        notices = [
            Message(
                "the words were taken from {taken}, and {other} was ignored. If that has the "
                "right words, move them over.",
                taken=self._name_column(block.word),
                other=self._name_column(at),
            )
            for block, span in zip(blocks, spans, strict=True)
            for at in span
            if at < width and at not in block and self._has_other_words(at, block.word)
        ]
        return WordTable(self._rows, blocks, width, notices)

    def _find_page_columns(self) -> list[int]:
        headed = self._names.find_columns(PAGE)
        pages = [page for page in headed if page - 1 not in headed]  # "Page, Printed page" is one
        unheaded = range(len(self._header.cells), self._width)
        pages = pages or [max(unheaded, key=lambda at: len(self._collect_pages(at)))]
        for at in unheaded:
            # A further table has other pages, where a column of positions may overlap them.
            new = self._collect_pages(at).difference(*map(self._collect_pages, pages))
            is_new = len(new) > max(1, len(self._cells(at)) / 2)
            if is_new and not any(self._is_mostly_forced(page, at) for page in pages):
                pages.append(at)
        return sorted(pages)

    def _find_block(self, page: int, span: range) -> WordColumns:
        """The columns in this span that go with a column of pages."""
        columns = [at for at in span if at != page]
        numeric = [at for at in columns if self._has_positions(page, at)]
        word = self._choose_word_column(page, [at for at in columns if at not in numeric], numeric)
        for at in self._keep_headed(POSITION, columns):
            # Before the pages, a heading as short as # or No only numbers the rows.
            if at > page or len(self._names.cell(at)) > 2:
                return WordColumns(page, at, word)
        if self._names.cell(page):
            found = self._keep_headed(WORD, numeric)
        else:
            found = [at for at in numeric if at > page or self._is_mostly_forced(page, at)]
        found = [at for at in found if at != word]
        best = max(found, key=lambda at: self._count_forced(page, at), default=None)
        return WordColumns(page, best, word)

    def _choose_word_column(self, page: int, others: list[int], numeric: list[int]) -> int:
        """Choose by heading, then by content. `numeric` are the columns that hold positions."""
        named, answers = self._keep_headed(WORD, others), self._keep_headed(ANSWER, others)
        filled = list(filter(self._cells, named)) or list(filter(self._cells, answers))
        if len(filled) > 1 and self._cells(filled[0]) != self._cells(filled[1]):
            raise self._explain_rivals(filled[0], filled[1])
        if filled or named or answers:
            return (filled or named + answers)[-1]
        worded = list(filter(self._has_text, others))
        if miscalled := self._keep_headed(WORD, numeric):
            return self._choose_beside_numbers(page, worded, miscalled[0])
        varied = [at for at in worded if len(set(self._cells(at))) > 1]
        numerals = [at for at in others + numeric if at > page and not self._count_forced(page, at)]
        beyond_the_table = [self._width]  # no word is filled in yet
        return (varied or worded or numerals[-1:] or beyond_the_table)[0]

    def _choose_beside_numbers(self, page: int, worded: list[int], miscalled: int) -> int:
        """Choose the words' column where the one headed Word holds numbers."""
        worded = [at for at in worded if not NOTES.search(self._names.cell(at))]
        if len(worded) > 1:
            raise self._explain_rivals(worded[0], worded[1])
        if not worded and self._is_mostly_forced(page, miscalled):
            raise PropgenError(
                "{place}: the column headed '{heading}' holds the words' numbers. Head it "
                "Position, and put the words in a column headed Word.",
                place=self._header.name_place(miscalled),
                heading=self._header.cell(miscalled),
            )
        return worded[0] if worded else miscalled

    def _measure_row(self, blocks: list[WordColumns]) -> int:
        """How many cells a row should have: as many as are read, headed or usual."""
        read = [at for block in blocks for at in block if at is not None]
        headed = [at for at, name in enumerate(self._names.cells) if name]
        lengths = [len(row.cells) for row in self._rows]
        usual = median_low(lengths) if len(lengths) >= _ENOUGH_ROWS else 0
        return max(usual, max(read + headed) + 1)

    def _has_positions(self, page: int, column: int) -> bool:
        cells = self._cells(column)
        if self._names.cell(column) and len(cells) < _ENOUGH_ROWS:
            later = range(column + 1, self._width)
            words_follow = self._keep_headed(ANSWER, later) or any(map(self._has_text, later))
            return bool(words_follow and self._count_forced(page, column))
        small = sum(bool(_SMALL_NUMBER.fullmatch(cell)) for cell in cells)
        return small > len(cells) * _SHARE_OF_SMALL_NUMBERS or self._is_mostly_forced(page, column)

    def _has_other_words(self, column: int, taken: int) -> bool:
        """Whether it has single words that are no notes, and no label repeated on every row."""
        name, cells = self._names.cell(column), self._cells(column)
        if (NOTES.search(name) and not WORD.search(name)) or cells == self._cells(taken):
            return False
        is_label = len(cells) >= _ENOUGH_ROWS and len(set(cells)) == 1
        words = [cell for cell in cells if " " not in cell and any(map(str.isalpha, cell))]
        return sum(read_number(word) is None for word in words) > len(cells) / 2 and not is_label

    def _has_text(self, column: int) -> bool:
        return any(read_number(cell) is None for cell in self._cells(column))

    def _is_mostly_forced(self, page: int, column: int) -> bool:
        return self._count_forced(page, column) > len(self._cells(column)) / 2

    def _count_forced(self, page: int, column: int) -> int:
        """In how many rows the column has the position that the dice force on that row's page."""
        pairs = ((read_number(row.cell(page)), read_number(row.cell(column))) for row in self._rows)
        return sum(pair in self._positions.items() for pair in pairs)

    def _collect_pages(self, column: int) -> set[int]:
        return set(self._positions).intersection(map(read_number, self._cells(column)))

    def _keep_headed(self, heading: re.Pattern[str], columns: Sequence[int]) -> list[int]:
        return [at for at in self._names.find_columns(heading) if at in columns]

    def _cells(self, column: int) -> list[str]:
        return [cell for row in self._rows if (cell := row.cell(column))]

    def _name_column(self, column: int) -> Message:
        if heading := self._header.cell(column):
            return Message("the column '{heading}'", heading=heading)
        return Message("column {number}", number=column + 1)

    def _explain_rivals(self, first: int, second: int) -> PropgenError:
        return PropgenError(
            "{place}: the words could be under '{first}' or under '{second}'. Head only their "
            "column Word, and that of their numbers Position.",
            place=self._header.name_place(second),
            first=self._header.cell(first),
            second=self._header.cell(second),
        )
