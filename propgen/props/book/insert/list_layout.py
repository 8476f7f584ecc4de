"""Lays a word list out in the largest type that fits a card."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, combinations, pairwise
from math import ceil
from typing import NamedTuple

from propgen.paper.blocks import wrap
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK, HAIRLINE, LINE, MUTED, TINT
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size
from propgen.props.book.insert.word_list import PITCH, SideColumn, WordCell, WordList, WordRow

LARGEST = 2.4  # times the size in which the columns are declared
SIZE_STEP = 0.25  # points
SHRINK = 0.75  # a long word may be this much smaller than the others
MOST_STACKS = 3
GUTTER = 2.0  # mm between stacks
COLUMN_GAP = 0.45  # ems
LEAST_WORD_ROOM, LEAST_WRITING_ROOM = 4, 7  # ems
TALL = 60  # mm of room, from which a book's title may take two lines

_HEAD = Type("narrow", SMALLEST + 0.5, MUTED)


class _CellLayout:
    """One word with its neighbours and its aside, in a given width."""

    def __init__(self, cell: WordCell, width: float, usual: Type, small: Type) -> None:
        self._cell, self._width, self._usual, self._small = cell, width, usual, small
        self._gap = COLUMN_GAP * usual.em
        self._after = self._gap + small.width(cell.after) if cell.after else 0
        aside = self._gap + small.width(cell.aside)
        is_sign = len(cell.aside) == 1  # which would look lost on a line of its own
        self._room = max(width - self._after - (aside if is_sign else 0), 0.1)
        type = usual.vary(font="narrow", colour=MUTED) if cell.is_faint else usual
        self._type = type if cell.may_wrap else type.shrink_to_fit(cell.word, self._room)
        self._lines = _wrap_lines(cell.word, self._type, self._room)
        self._word_end = max(map(self._type.width, self._lines))
        is_beside = is_sign or self._word_end + self._after + aside <= width
        self._aside = small if is_beside else small.shrink_to_fit(cell.aside, width)
        is_below = cell.aside and not is_beside
        self._below = _wrap_lines(cell.aside, self._aside, width) if is_below else []

    @property
    def height(self) -> float:
        return PITCH * (len(self._lines) * self._usual.em + len(self._below) * self._aside.em)

    def fits(self, break_words: bool) -> bool:
        if self._room < 2 * self._usual.em or self._type.size < SHRINK * self._usual.size:
            return False
        cell = self._cell
        widest_word = max(map(self._type.width, cell.word.split(" ")))
        is_wrapped = cell.may_wrap and widest_word <= self._room
        is_word_whole = len(self._lines) == 1 or cell.is_faint or is_wrapped
        is_aside_whole = max(map(self._aside.width, cell.aside.split(" "))) <= self._width + 1e-6
        return break_words or (is_word_whole and is_aside_whole)

    def draw(self, pen: Pen) -> None:
        """Draw the cell, with the pen at the start of the word's baseline."""
        cell, small, em = self._cell, self._small, self._usual.em
        if not cell.word:
            pen.line(0, 0.15 * em, self._width, 0.15 * em, HAIRLINE)
        for place, line in enumerate(self._lines):
            pen.text(0, place * PITCH * em, line, self._type)
        pen.text(-self._gap, 0, cell.before, small.vary(colour=MUTED), "right")
        pen.text(self._word_end + self._gap, 0, cell.after, small.vary(colour=MUTED))
        last = (len(self._lines) - 1) * PITCH * em
        for place, line in enumerate(self._below, 1):
            pen.text(0, last + place * PITCH * self._aside.em, line, self._aside)
        if not self._below:
            pen.text(self._word_end + self._after + self._gap, 0, cell.aside, small)


def _wrap_lines(text: str, type: Type, width: float) -> list[str]:
    return ["".join(part for part, _ in line).rstrip() for line in wrap([(text, type)], width)]


class _RowLayout(NamedTuple):
    row: WordRow
    cells: list[_CellLayout]
    height: float


def find_largest_layout(listing: WordList, room: Size, break_words: bool) -> "ListLayout | None":
    """Try each size from the largest down, in one stack of rows or several side by side."""
    steps = int((LARGEST * listing.type.size - SMALLEST) / SIZE_STEP)
    for size in (SMALLEST + step * SIZE_STEP for step in range(steps, -1, -1)):
        for stacks in range(1, min(MOST_STACKS, len(listing.rows)) + 1):
            layout = ListLayout(listing, room, size / listing.type.size, stacks)
            if layout.fits(break_words):
                return layout
    return None


class ListLayout:
    """The list at one size of type, its rows parted into so many stacks side by side."""

    def __init__(self, listing: WordList, room: Size, scale: float, stacks: int) -> None:
        self._listing, self._room, self._scale = listing, room, scale
        self._stack_count = stacks
        self.type, self._small = listing.type.scale_by(scale), listing.aside_type.scale_by(scale)
        self._width = (room.width - GUTTER * (stacks - 1)) / stacks
        self._gap = COLUMN_GAP * self.type.em

    def fits(self, break_words: bool) -> bool:
        rows_in_a_stack = ceil(len(self._listing.rows) / self._stack_count)
        if rows_in_a_stack * self._listing.pitch * self.type.em > self._room.height:
            return False
        is_written_in = not all(cell.word for cell in self._listing.rows[0].cells)
        least = LEAST_WRITING_ROOM if is_written_in else LEAST_WORD_ROOM
        if min(width for _, width in self._word_columns) < least * self.type.em:
            return False
        cells = (cell for row in self._rows for cell in row.cells)
        return all(cell.fits(break_words) for cell in cells) and self._padding >= 0

    def draw(self, pen: Pen) -> None:
        padding = min(self._padding, 1.9 * self.type.em)
        baseline = (padding + self._listing.pitch * self.type.em + self.type.cap_height) / 2
        for number, rows in enumerate(self._stacks):
            stack, y = pen.move_to(number * (self._width + GUTTER), 0), self._head_height
            self._draw_head(stack)
            for place, row in enumerate(rows):
                box = Box(0, y, self._width, row.height + padding)
                if self._listing.ruled:
                    stack.line(0, box.bottom, box.right, box.bottom, HAIRLINE)
                elif place % 2:
                    stack.rect(box, fill=TINT)
                self._draw_row(stack.move_to(0, y + baseline), row)
                y = box.bottom
            for x in self._place_rules():
                stack.line(x, 0, x, y, HAIRLINE)

    @cached_property
    def _left_widths(self) -> list[float]:
        return self._measure_side(self._listing.left, [row.left for row in self._listing.rows])

    @cached_property
    def _right_widths(self) -> list[float]:
        return self._measure_side(self._listing.right, [row.right for row in self._listing.rows])

    def _measure_side(self, side: Sequence[SideColumn], rows: list[Sequence[str]]) -> list[float]:
        widths = []
        for place, column in enumerate(side):
            type = column.type.scale_by(self._scale)
            widest = max(type.width(row[place]) for row in rows)
            width = max(widest + self._gap, _HEAD.width(column.heading) + self._gap / 2)
            widths.append(width + self._gap if column.set_apart else width)
        return widths

    @cached_property
    def _word_columns(self) -> list[tuple[float, float]]:
        """Where each book's words start, and their width, which is shared out by need."""
        columns = list(zip(*(row.cells for row in self._listing.rows), strict=True))
        befores = [max(self._small.width(cell.before) for cell in cells) for cells in columns]
        indents = [self._gap + before + self._gap if before else self._gap for before in befores]
        widest = (max(self.type.width(cell.word or "_" * 20) for cell in each) for each in columns)
        needs = [min(max(width, 5 * self.type.em), 10 * self.type.em) for width in widest]
        taken = sum([*self._left_widths, *self._right_widths, *indents])
        room = self._width - taken - self._gap / 2
        placed, x = [], sum(self._left_widths)
        for indent, need in zip(indents, needs, strict=True):
            placed.append((x + indent, room * need / sum(needs)))
            x = sum(placed[-1])
        return placed

    @cached_property
    def _rows(self) -> list[_RowLayout]:
        rows, widths = [], [width for _, width in self._word_columns]
        for row in self._listing.rows:
            placed = zip(row.cells, widths, strict=True)
            cells = [_CellLayout(cell, width, self.type, self._small) for cell, width in placed]
            saved = (PITCH - self._listing.pitch) * self.type.em
            rows.append(_RowLayout(row, cells, max(cell.height for cell in cells) - saved))
        return rows

    @cached_property
    def _stacks(self) -> list[list[_RowLayout]]:
        """The rows, parted so that the tallest stack is as short as can be."""
        rows = self._rows
        tops = [0, *accumulate(row.height for row in rows)]
        cuts = combinations(range(len(rows) - 1, 0, -1), self._stack_count - 1)
        partings = (list(pairwise([0, *reversed(cut), len(rows)])) for cut in cuts)
        best = min(partings, key=lambda runs: max(round(tops[b] - tops[a], 6) for a, b in runs))
        return [rows[start:end] for start, end in best]

    @property
    def _padding(self) -> float:
        """The height to spare for each row."""
        room = self._room.height - self._head_height
        return min((room - sum(row.height for row in rows)) / len(rows) for rows in self._stacks)

    @cached_property
    def _title_type(self) -> Type:
        is_titles = len(self._listing.headings) > 1
        return _HEAD.vary(font=self._listing.aside_type.font, colour=BLACK) if is_titles else _HEAD

    @cached_property
    def _headings(self) -> list[list[str]]:
        """The lines over each column of words."""
        type, headings = self._title_type, []
        for text, (_, width) in zip(self._listing.headings, self._word_columns, strict=False):
            first = "".join(part for part, _ in wrap([(text[:200], type)], width)[0])
            lines = [first, text[len(first) :]] if self._room.height > TALL else [text]
            headings.append([type.shorten(line.strip(), width) for line in lines if line])
        return headings

    @property
    def _head_height(self) -> float:
        return max((0.4 + len(lines) * PITCH * _HEAD.em for lines in self._headings), default=0)

    def _place_rules(self) -> Iterator[float]:
        for place, column in enumerate(self._listing.left):
            if column.set_apart:
                yield sum(self._left_widths[:place]) + self._gap
        if not self._listing.ruled:
            yield from (x + width + self._gap / 2 for x, width in self._word_columns[:-1])

    def _draw_head(self, pen: Pen) -> None:
        if not self._head_height:
            return
        above_rule = pen.move_to(0, self._head_height - 0.8)
        for column, x in self._anchor_side(self._listing.left, self._left_widths, 0):
            above_rule.text(x, 0, column.heading, _HEAD, column.align)
        for lines, (x, _) in zip(self._headings, self._word_columns, strict=True):
            for up, line in enumerate(reversed(lines)):
                above_rule.text(x, -up * PITCH * _HEAD.em, line, self._title_type)
        pen.line(0, self._head_height, self._width, self._head_height, LINE)

    def _draw_row(self, pen: Pen, row: _RowLayout) -> None:
        def draw_side(anchors: Iterator[tuple[SideColumn, float]], texts: Sequence[str]) -> None:
            for (column, x), text in zip(anchors, texts, strict=True):
                pen.text(x, 0, text, column.type.scale_by(self._scale), column.align)

        draw_side(self._anchor_side(self._listing.left, self._left_widths, 0), row.row.left)
        for cell, given, (x, _) in zip(row.cells, row.row.cells, self._word_columns, strict=True):
            if given.word or not self._listing.ruled:  # a ruled list has its lines to write on
                cell.draw(pen.move_to(x, 0))
        end = sum(self._word_columns[-1])
        draw_side(self._anchor_side(self._listing.right, self._right_widths, end), row.row.right)

    def _anchor_side(
        self, columns: Sequence[SideColumn], widths: Sequence[float], x: float
    ) -> Iterator[tuple[SideColumn, float]]:
        for column, width in zip(columns, widths, strict=True):
            yield column, x + (width if column.align == "right" else self._gap / 2)
            x += width
