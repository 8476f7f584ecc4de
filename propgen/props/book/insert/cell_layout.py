"""Lays out one word of the insert, with its neighbours and its out, in a given width."""

from propgen.paper.blocks import wrap
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, MUTED
from propgen.paper.pen import Pen
from propgen.props.book.insert.word_list import PITCH, WordCell

GAP = 0.45  # ems between columns
SHRINK = 0.75  # a long word may be this much smaller than the others


class CellLayout:
    def __init__(self, cell: WordCell, width: float, usual: Type, small: Type) -> None:
        self._cell, self._width, self._usual, self._small = cell, width, usual, small
        self._gap = GAP * usual.em
        self._after = self._gap + small.width(cell.after) if cell.after else 0
        aside = self._gap + small.width(cell.aside)
        is_sign = len(cell.aside) == 1  # which would look lost on a line of its own
        self._room = max(width - self._after - aside * is_sign, 0.1)
        type = usual.but(font="narrow", colour=MUTED) if cell.is_faint else usual
        self._type = type if cell.may_wrap else type.fitted(cell.word, self._room)
        self._lines = _wrapped(cell.word, self._type, self._room)
        self._word_end = max(map(self._type.width, self._lines))
        is_beside = is_sign or self._word_end + self._after + aside <= width
        self._aside = small if is_beside else small.fitted(cell.aside, width)
        is_below = cell.aside and not is_beside
        self._below = _wrapped(cell.aside, self._aside, width) if is_below else []

    @property
    def height(self) -> float:
        return PITCH * (len(self._lines) * self._usual.em + len(self._below) * self._aside.em)

    def fits(self, break_words: bool) -> bool:
        if self._room < 2 * self._usual.em or self._type.size < SHRINK * self._usual.size:
            return False
        cell = self._cell
        widest = max(map(self._aside.width, cell.aside.split(" ")))
        is_wrapped = (
            cell.may_wrap and max(map(self._type.width, cell.word.split(" "))) <= self._room
        )
        is_word_whole = len(self._lines) == 1 or cell.is_faint or is_wrapped
        is_whole = widest <= self._width + 1e-6 and is_word_whole
        return is_whole or break_words

    def draw(self, pen: Pen) -> None:
        """The pen stands at the start of the word's baseline."""
        cell, small, em = self._cell, self._small, self._usual.em
        if not cell.word:
            pen.line(0, 0.15 * em, self._width, 0.15 * em, HAIRLINE)
        for place, line in enumerate(self._lines):
            pen.text(0, place * PITCH * em, line, self._type)
        pen.text(-self._gap, 0, cell.before, small.but(colour=MUTED), "right")
        pen.text(self._word_end + self._gap, 0, cell.after, small.but(colour=MUTED))
        last = (len(self._lines) - 1) * PITCH * em
        for place, line in enumerate(self._below, 1):
            pen.text(0, last + place * PITCH * self._aside.em, line, self._aside)
        if not self._below:
            pen.text(self._word_end + self._after + self._gap, 0, cell.aside, small)


def _wrapped(text: str, type: Type, width: float) -> list[str]:
    return ["".join(part for part, _ in line).rstrip() for line in wrap([(text, type)], width)]
