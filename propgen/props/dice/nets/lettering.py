"""The numbers, marks and letters on a paper die. They stand upright, however its net is turned."""

from collections.abc import Sequence
from colorsys import hls_to_rgb
from dataclasses import dataclass
from math import cos, pi, sin
from string import ascii_uppercase
from typing import NamedTuple

from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK, Colour
from propgen.paper.stock import Box
from propgen.props.dice.nets.piece import Net, bounds, centre
from propgen.props.dice.nets.svg_pen import AnyPen

_NUMBER_WIDTH = 0.66  # of a face
TUCK_WIDTH = 0.78  # likewise, for the word "under" and its letter

# Each shape is the distances of its corners from its centre, going round from the top.
_SHAPES = (
    (1.1, 0.45) * 5,  # star
    (0.85,) * 24,  # disc
    (1.05,) * 3,  # triangle
    (0.75, 1.06) * 4,  # square
    (1.1, 0.7) * 2,  # diamond
    (0.3, 1.15, 0.3, 1.15) * 2,  # saltire
    (1.05, 0.6) * 8,  # sun
)


@dataclass(frozen=True)
class Mark:
    """What tells one set from another: a shape for a quick glance, and letters to be sure."""

    number: int  # from 0

    @property
    def letters(self) -> str:
        """A to Z, then AA and so on. They are never digits, which belong to the faces."""
        rounds, last = divmod(self.number, len(ascii_uppercase))
        return (Mark(rounds - 1).letters if rounds else "") + ascii_uppercase[last]

    @property
    def tint(self) -> Colour:
        return hls_to_rgb((0.14 + 3 * self.number / len(_SHAPES)) % 1, 0.88, 0.9)

    def width(self, type: Type) -> float:
        return type.em + type.width(self.letters)

    def draw(self, pen: AnyPen, left: float, middle: float, type: Type) -> None:
        shape, radius = _SHAPES[self.number % len(_SHAPES)], 0.4 * type.em
        turn = 2 * pi / len(shape)
        corners = [
            (left + radius * (1 + far * sin(n * turn)), middle - radius * far * cos(n * turn))
            for n, far in enumerate(shape)
        ]
        pen.path([corners], fill=BLACK)
        pen.text(left + type.em, middle + type.cap_height / 2, self.letters, type)


class PaperDie(NamedTuple):
    mark: Mark
    place: int  # in its set, from 1
    numbers: Sequence[int | None]  # None leaves a face blank


def draw_numbers(pen: AnyPen, piece: Net, die: PaperDie) -> None:
    for face, number in zip(piece.faces, die.numbers, strict=True):
        left, _, right, _ = bounds(face)
        side, (x, y) = right - left, centre(face)
        width = _NUMBER_WIDTH * side
        type = Type("sans-bold", 100).shrink_to_fit("000", width)
        if number is not None:
            pen.write_centred(x, y, str(number), type)
        # The line shows which way is up: 186 must not be read as 981.
        pen.rect(Box(x - width / 2, y + 0.72 * type.cap_height, width, side / 36), fill=BLACK)


def draw_labels(pen: AnyPen, piece: Net, die: PaperDie, size: float, under: str) -> None:
    """Draws the set's mark on each face, and the letters that guide the folding."""
    small = _choose_small_type(size)
    for left, top, right, _ in map(bounds, piece.faces):
        inset, type = (right - left) / 16, _choose_small_type(right - left).bold
        die.mark.draw(pen, left + inset, top + inset + type.cap_height / 2, type)
    for at, letter in piece.letters:
        pen.write_centred(*at, letter, small)
    for at, letter in piece.tucks:
        text = f"{under} {letter}"
        pen.write_centred(*at, text, small.shrink_to_fit(text, TUCK_WIDTH * size))
    for at in piece.name_at:
        pen.write_centred(*at, f"{die.mark.letters}{die.place}", small.bold)


def _choose_small_type(size: float) -> Type:
    return Type(size=max(SMALLEST, min(0.28 * size, 11)))
