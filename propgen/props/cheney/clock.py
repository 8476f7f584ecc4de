"""The rank clock, round which the classic method counts."""

import math
from dataclasses import dataclass

from propgen.paper.flow import Strip
from propgen.paper.fonts import Type
from propgen.paper.ink import BLACK, TINT, WHITE, Stroke
from propgen.paper.pen import Pen
from propgen.paper.shapes import arrowhead
from propgen.props.faces.names import rank_corner
from propgen.tricks.cheney.classic import CLOCK

_LARGEST = 30  # millimetres across, at scale 1
_ARROW = range(-150, 91, 5)  # degrees clockwise from three o'clock


@dataclass(frozen=True)
class RankClock:
    def strips(self, width: float, scale: float) -> list[Strip]:
        radius = min(width, _LARGEST * scale) / 2
        return [Strip(2 * radius, lambda pen: _draw(pen.moved(width / 2, radius), radius))]


def _draw(pen: Pen, radius: float) -> None:
    """The king stands at the top, so that the ace, two and three lie as on a watch."""
    pen.circle(0, 0, radius - 0.1, stroke=Stroke(), fill=TINT)
    pen.circle(0, 0, 0.58 * radius, fill=WHITE)
    type = Type("narrow-bold", 1).scaled(0.8 * radius)
    for rank in range(1, CLOCK + 1):
        place = _point(360 * rank / CLOCK - 90, 0.79 * radius)
        pen.centred(*place, rank_corner(rank), type)
    arc = [_point(degrees, 0.36 * radius) for degrees in _ARROW]
    pen.path([arc], stroke=Stroke(0.35), closed=False)
    tip = _point(_ARROW[-1] + 25, 0.36 * radius)
    pen.path([arrowhead(*tip, _ARROW[-1] + 100, 0.2 * radius)], fill=BLACK)


def _point(degrees: float, radius: float) -> tuple[float, float]:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))
