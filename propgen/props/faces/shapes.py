"""Flat, inked shapes: what the court cards, the ace of spades and the backs are made of."""

import math
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from enum import Enum

from propgen.paper.shapes import Contour, ellipse, map_points, mirror_half, rectangle
from propgen.paper.stock import Box
from propgen.paper.suits import trace_suit

Point = tuple[float, float]  # from the middle of the card, with y upwards

# A shape's part in the design. A palette gives each its colour.
Ink = Enum("Ink", "PAPER LINE GOLD MAIN SECOND HAIR LIPS SUIT")
PAPER, LINE, GOLD, MAIN, SECOND, HAIR, LIPS, SUIT = Ink


@dataclass(frozen=True)
class Shape:
    contour: Contour
    fill: Ink | None = None
    stroke: Ink | None = LINE

    @property
    def is_closed(self) -> bool:
        return self.fill is not None or self.contour[0] == self.contour[-1][-2:]

    def _transform(self, change: Callable[[float, float], Point]) -> "Shape":
        return replace(self, contour=map_points(self.contour, change))

    def move(self, right: float, up: float) -> "Shape":
        return self._transform(lambda x, y: (x + right, y + up))

    def scale(self, across: float, up: float) -> "Shape":
        return self._transform(lambda x, y: (x * across, y * up))

    def turn(self, degrees: float) -> "Shape":
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        return self._transform(lambda x, y: (x * cos - y * sin, x * sin + y * cos))


def path(data: str, fill: Ink | None = None, stroke: Ink | None = LINE) -> Shape:
    """Makes a shape from SVG's absolute M, L and C commands."""
    steps = (re.findall(r"[^\s,]+", command) for command in re.split("[MLC]", data)[1:])
    return Shape([tuple(map(float, step)) for step in steps], fill, stroke)


def mirror(right_half: str, fill: Ink | None = None, stroke: Ink | None = LINE) -> Shape:
    """Makes a whole shape from its right half, which starts and ends on the axis."""
    return Shape(mirror_half(path(right_half).contour), fill, stroke)


def disc(radius: float, fill: Ink | None, stroke: Ink | None = LINE) -> Shape:
    return Shape(ellipse(0, 0, radius, radius), fill, stroke)


def lozenge(width: float, height: float, fill: Ink | None, stroke: Ink | None = None) -> Shape:
    return mirror(f"M0,{height / 2} L{width / 2},0 L0,{-height / 2}", fill, stroke)


def panel(
    width: float, height: float, radius: float, fill: Ink | None, stroke: Ink | None = LINE
) -> Shape:
    contour = rectangle(Box(-width / 2, -height / 2, width, height), radius)
    return Shape([*contour, contour[0]], fill, stroke)


def pip(sign: str, height: float) -> Shape:
    return Shape(trace_suit(sign, 0, 0, height), SUIT, None).scale(1, -1)


def both_sides(*shapes: Shape) -> list[Shape]:
    """Each shape, followed by its reflection."""
    return [twin for shape in shapes for twin in (shape, shape.scale(-1, 1))]


def rosette(petal: Shape, count: int) -> list[Shape]:
    """Copies of a petal, evenly spaced round the origin."""
    return [petal.turn(360 * step / count) for step in range(count)]


def scatter(shape: Shape, places: Iterable[Point]) -> list[Shape]:
    return [shape.move(*place) for place in places]
