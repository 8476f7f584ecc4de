"""The numbers and letters on a paper die. They stand upright, however its net is turned."""

from collections.abc import Sequence
from typing import NamedTuple

from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK
from propgen.paper.stock import Box
from propgen.props.dice.nets.marks import Mark
from propgen.props.dice.nets.piece import Net, bounds, centre
from propgen.props.dice.nets.svg_pen import AnyPen

_NUMBER_WIDTH = 0.66  # of a face
TUCK_WIDTH = 0.78  # likewise, for the word "under" and its letter


class PaperDie(NamedTuple):
    mark: Mark
    place: int  # in its set, from 1
    numbers: Sequence[int | None]  # None leaves a face blank


def draw_numbers(pen: AnyPen, piece: Net, die: PaperDie) -> None:
    for face, number in zip(piece.faces, die.numbers, strict=True):
        left, _, right, _ = bounds(face)
        side, (x, y) = right - left, centre(face)
        width = _NUMBER_WIDTH * side
        type = Type("sans-bold", 100).fitted("000", width)
        if number is not None:
            pen.centred(x, y, str(number), type)
        # The line shows which way is up: 186 must not be read as 981.
        pen.rect(Box(x - width / 2, y + 0.72 * type.cap_height, width, side / 36), fill=BLACK)


def draw_labels(pen: AnyPen, piece: Net, die: PaperDie, size: float, under: str) -> None:
    """Draws the set's mark on each face, and the letters that guide the folding."""
    small = _choose_small_type(size)
    for left, top, right, _ in map(bounds, piece.faces):
        inset, type = (right - left) / 16, _choose_small_type(right - left).bold
        die.mark.draw(pen, left + inset, top + inset + type.cap_height / 2, type)
    for at, letter in piece.letters:
        pen.centred(*at, letter, small)
    for at, letter in piece.tucks:
        text = f"{under} {letter}"
        pen.centred(*at, text, small.fitted(text, TUCK_WIDTH * size))
    for at in piece.name_at:
        pen.centred(*at, f"{die.mark.letters}{die.place}", small.bold)


def _choose_small_type(size: float) -> Type:
    return Type(size=max(SMALLEST, min(0.28 * size, 11)))
