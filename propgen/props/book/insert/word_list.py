"""Sets a list of words, with columns of numbers beside them, in the largest type that fits."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import ceil

from propgen.paper.blocks import wrap
from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import HAIRLINE, LINE, MUTED, TINT
from propgen.paper.pen import Align, Pen
from propgen.paper.stock import Box, Size

PITCH = 1.13  # the least height of a row, in ems
LARGEST = 2.4  # times the size in which the columns are declared
SHRINK = 0.62  # a long word may be this much smaller than the others
GUTTER = 2.0
HEAD_HEIGHT = 3.0
LEAST_WORD_ROOM = 4  # ems

_HEAD = Type("narrow", SMALLEST + 0.5, MUTED)
_SMALL = Type("narrow", 7, MUTED)


@dataclass(frozen=True)
class NumberColumn:
    heading: str
    type: Type
    align: Align = "right"
    set_apart: bool = False  # by a rule from the columns before it


@dataclass(frozen=True)
class WordRow:
    left: Sequence[str]
    word: str  # with none, a line to write on
    right: Sequence[str] = ()
    tail: str = ""  # small, after the word
    asides: Sequence[str] = ()  # after that, the first of these for which there is room
    is_faint: bool = False  # a remark in place of a word


@dataclass(frozen=True)
class WordList:
    left: Sequence[NumberColumn]
    word: NumberColumn
    right: Sequence[NumberColumn]
    rows: Sequence[WordRow]
    ruled: bool = False  # like a notebook; otherwise every other row is tinted

    def part(self, number: int, parts: int) -> "WordList":
        length = ceil(len(self.rows) / parts)
        return replace(self, rows=self.rows[number * length : (number + 1) * length])

    @property
    def head_height(self) -> float:
        return HEAD_HEIGHT * bool(self.word.heading)


def largest_setting(listing: WordList, room: Size, break_words: bool) -> "FittedList | None":
    """Try each size from the largest down, in one to four stacks side by side."""
    steps = int((LARGEST * listing.word.type.size - SMALLEST) * 4)
    for size in (SMALLEST + step / 4 for step in range(steps, -1, -1)):
        for stacks in range(1, min(4, len(listing.rows)) + 1):
            setting = FittedList(listing, room, size / listing.word.type.size, stacks)
            if setting.fits(break_words):
                return setting
    return None


class FittedList:
    def __init__(self, listing: WordList, room: Size, scale: float, stacks: int) -> None:
        self._listing, self._room, self._scale = listing, room, scale
        self.type = listing.word.type.scaled(scale)
        self._small = _SMALL.scaled(scale)
        self._stacks = [listing.part(number, stacks).rows for number in range(stacks)]
        self._width = (room.width - GUTTER * (stacks - 1)) / stacks
        self._gap = 0.45 * self.type.em
        self._left = list(self._widths(listing.left, [row.left for row in listing.rows]))
        self._right = list(self._widths(listing.right, [row.right for row in listing.rows]))
        self._word_room = self._width - sum(self._left) - sum(self._right) - 1.5 * self._gap

    def fits(self, break_words: bool) -> bool:
        if self._word_room < LEAST_WORD_ROOM * self.type.em:
            return False
        for row in self._listing.rows:
            is_whole = len(self._lines(row)) == 1
            if not (is_whole or break_words) or self._type_of(row).size < SHRINK * self.type.size:
                return False
            if self._room_in(row) < 2 * self.type.em:
                return False
        return self._pitch >= PITCH * self.type.em

    def draw(self, pen: Pen) -> None:
        pitch = min(self._pitch, 3 * self.type.em)
        for number, rows in enumerate(self._stacks):
            stack = pen.moved(number * (self._width + GUTTER), 0)
            y = self._draw_head(stack) if rows else 0
            for place, row in enumerate(rows):
                box = Box(0, y, self._width, pitch * len(self._lines(row)))
                if self._listing.ruled:
                    stack.line(0, box.bottom, box.right, box.bottom, HAIRLINE)
                elif place % 2:
                    stack.rect(box, fill=TINT)
                self._draw_row(stack.moved(0, y + (pitch + self.type.cap_height) / 2), row, pitch)
                y = box.bottom
            self._draw_rules(stack, y)

    def _draw_rules(self, pen: Pen, bottom: float) -> None:
        for place, column in enumerate(self._listing.left):
            if column.set_apart:
                x = sum(self._left[:place]) + self._gap
                pen.line(x, 0, x, bottom, HAIRLINE)

    def _widths(
        self, columns: Sequence[NumberColumn], cells: Sequence[Sequence[str]]
    ) -> Iterator[float]:
        for place, column in enumerate(columns):
            type = column.type.scaled(self._scale)
            widest = max(type.width(row[place]) for row in cells)
            width = max(widest + self._gap, _HEAD.width(column.heading) + self._gap / 2)
            yield width + self._gap * column.set_apart

    @property
    def _pitch(self) -> float:
        lines = max(sum(len(self._lines(row)) for row in rows) for rows in self._stacks)
        return (self._room.height - self._listing.head_height) / lines

    def _room_in(self, row: WordRow) -> float:
        after = [text for text in (row.tail, *row.asides[-1:]) if text]
        return self._word_room - sum(self._gap + self._small.width(text) for text in after)

    def _type_of(self, row: WordRow) -> Type:
        type = self.type.but(font="narrow", colour=MUTED) if row.is_faint else self.type
        return type.fitted(row.word, self._room_in(row))

    def _lines(self, row: WordRow) -> list[str]:
        lines = wrap([(row.word, self._type_of(row))], self._room_in(row))
        return ["".join(text for text, _ in line) for line in lines]

    def _draw_head(self, pen: Pen) -> float:
        listing = self._listing
        if listing.head_height:
            above_rule = pen.moved(0, listing.head_height - 0.8)
            heads = [replace(c, type=_HEAD) for c in listing.left]
            self._draw_cells(above_rule, heads, self._left, [c.heading for c in heads], scale=1)
            above_rule.text(sum(self._left) + self._gap, 0, listing.word.heading, _HEAD)
            pen.line(0, listing.head_height, self._width, listing.head_height, LINE)
        return listing.head_height

    def _draw_row(self, pen: Pen, row: WordRow, pitch: float) -> None:
        self._draw_cells(pen, self._listing.left, self._left, row.left, self._scale)
        x, type = sum(self._left) + self._gap, self._type_of(row)
        end, lines = x + self._word_room, self._lines(row)
        if not row.word:
            pen.line(x, 0.15 * type.em, end, 0.15 * type.em, HAIRLINE)
        for place, line in enumerate(lines):
            pen.text(x, place * pitch, line, type)
        x += max(map(type.width, lines)) + self._gap
        if row.tail:
            pen.text(x, 0, row.tail, self._small)
            x += self._small.width(row.tail) + self._gap
        fitting = (text for text in row.asides if x + self._small.width(text) <= end + 1e-6)
        pen.text(end, 0, next(fitting, ""), self._small, "right")
        self._draw_cells(
            pen.moved(end, 0), self._listing.right, self._right, row.right, self._scale
        )

    def _draw_cells(
        self,
        pen: Pen,
        columns: Sequence[NumberColumn],
        widths: Sequence[float],
        texts: Sequence[str],
        scale: float,
    ) -> None:
        x = 0.0
        for column, width, text in zip(columns, widths, texts, strict=True):
            at = x + (width if column.align == "right" else self._gap / 2)
            pen.text(at, 0, text, column.type.scaled(scale), column.align)
            x += width
