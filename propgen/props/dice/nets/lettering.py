"""The numbers and letters on a paper die. They stand upright, however its net is turned."""

from collections.abc import Sequence
from typing import NamedTuple

from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK
from propgen.paper.stock import Box
from propgen.props.dice.nets.marks import Mark
from propgen.props.dice.nets.piece import Net, Polyline, bounds, centre
from propgen.props.dice.nets.svg_pen import AnyPen

NUMBER_WIDTH = 0.66  # of a face
TUCK_WIDTH = 0.78


class PaperDie(NamedTuple):
    mark: Mark
    place: int  # in its set, from 1
    numbers: Sequence[int | None]  # None leaves a face blank


def draw_lettering(pen: AnyPen, piece: Net, die: PaperDie, size: float, under: str) -> None:
    small = _small_type(size)
    for face, number in zip(piece.faces, die.numbers, strict=True):
        _draw_face(pen, face, number, die.mark)
    for at, letter in piece.letters:
        pen.centred(*at, letter, small)
    for at, letter in piece.tucks:
        text = f"{under} {letter}"
        pen.centred(*at, text, small.fitted(text, TUCK_WIDTH * size))
    for at in piece.name_at:
        pen.centred(*at, f"{die.mark.letters}{die.place}", small.bold)


def _draw_face(pen: AnyPen, face: Polyline, number: int | None, mark: Mark) -> None:
    left, top, right, _ = bounds(face)
    side, (x, y) = right - left, centre(face)
    width = NUMBER_WIDTH * side
    type = Type("sans-bold", 100).fitted("000", width)
    if number is not None:
        pen.centred(x, y, str(number), type)
    # The line shows which way is up: 186 must not be read as 981.
    pen.rect(Box(x - width / 2, y + 0.72 * type.cap_height, width, side / 36), fill=BLACK)
    small = _small_type(side).bold
    mark.draw(pen, left + side / 16, top + side / 16 + small.cap_height / 2, small)


def _small_type(size: float) -> Type:
    return Type(size=max(SMALLEST, min(0.28 * size, 11)))
