"""The cover's colours, and its pattern of overlapping waves."""

import math
from functools import partial
from typing import Literal

from propgen.paper.ink import Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.shapes import rectangle
from propgen.paper.stock import Box

CoverColour = Literal["navy", "green", "wine", "black"]

CREAM: Colour = (0.97, 0.94, 0.85)
GOLD: Colour = (0.87, 0.71, 0.39)
GROUNDS: dict[CoverColour, Colour] = {
    "navy": (0.07, 0.16, 0.28),
    "green": (0.07, 0.24, 0.2),
    "wine": (0.34, 0.08, 0.13),
    "black": (0.1, 0.1, 0.11),
}
_RINGS = 5
_ROWS_TO_FULL_STRENGTH = 9


def draw_waves(pen: Pen, area: Box, middle: float, radius: float, ground: Colour) -> None:
    """Rows of ringed discs, each half hiding the row above, and symmetrical about `middle`."""
    reach = Box(0, 0, 0, 0).inset(-radius - 1)
    across = math.ceil(area.width / radius / 2) + 1
    with pen.clipped(rectangle(area)):
        for row in range(math.ceil(2 * area.height / radius) + 1):
            strength = min(row + 1, _ROWS_TO_FULL_STRENGTH) / _ROWS_TO_FULL_STRENGTH
            wave = partial(_draw_wave, radius=radius, ground=ground, strength=strength)
            for column in range(-across, across):
                x = middle + (2 * column + row % 2) * radius
                if area.x - radius < x < area.right + radius:
                    at = pen.moved(x, area.y + 0.5 + radius * (1 + row / 2))
                    at.stamp(f"wave_{row}", reach, wave)


def _draw_wave(pen: Pen, radius: float, ground: Colour, strength: float) -> None:
    """The nearer rows are the brighter."""
    line = _mixed(ground, GOLD, 0.45 + 0.55 * strength)
    for ring in range(_RINGS):
        fill = _mixed(ground, CREAM, 0.17 * strength * (ring % 2 == 0))
        stroke = Stroke(0.22 if ring else 0.45, line)
        pen.circle(0, 0, radius * (1 - ring / (_RINGS + 0.6)), fill=fill, stroke=stroke)


def _mixed(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue = (a + share * (b - a) for a, b in zip(first, second, strict=True))
    return red, green, blue
