"""The mark that tells one set from another: a shape for a quick glance, and letters to be sure."""

from colorsys import hls_to_rgb
from dataclasses import dataclass
from math import cos, pi, sin
from string import ascii_uppercase

from propgen.paper.fonts import Type
from propgen.paper.ink import BLACK, Colour
from propgen.props.dice.nets.svg_pen import AnyPen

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
