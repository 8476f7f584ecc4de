"""The two pictures that the cheat cards, drills and lesson share: a row of cards, and the clock."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from propgen.paper.flow import Strip
from propgen.paper.fonts import Type
from propgen.paper.ink import BLACK, TINT, WHITE, Stroke
from propgen.paper.pen import Pen
from propgen.paper.shapes import arrowhead
from propgen.paper.stock import Box
from propgen.props.faces.drawing import ASPECT, draw_back, draw_face
from propgen.props.faces.names import rank_corner
from propgen.tricks.cards import Card
from propgen.tricks.cheney.classic import CLOCK

CARD_PITCH = 1.12  # in card widths
_LARGEST_CLOCK = 30  # millimetres across, at scale 1
_ARROW = range(-150, 91, 5)  # degrees clockwise from three o'clock


def measure_row(cards: int) -> float:
    """Returns the length of a row of this many cards, in card widths."""
    return CARD_PITCH * (cards - 1) + 1


@dataclass(frozen=True)
class CardRow:
    cards: Sequence[Card | int | None]  # None is face down
    card_width: float

    def strips(self, width: float, scale: float) -> list[Strip]:
        span = measure_row(len(self.cards))
        across = min(self.card_width * scale, width / span)
        left = (width - span * across) / 2

        def draw(pen: Pen) -> None:
            for place, card in enumerate(self.cards):
                box = Box(left + place * CARD_PITCH * across, 0, across, ASPECT * across)
                if card is None:
                    draw_back(pen, box)
                else:
                    draw_face(pen, box, card)

        return [Strip(ASPECT * across, draw), Strip(0.5)]


class RankClock:
    """The ranks in a ring, round which the classic method counts."""

    def strips(self, width: float, scale: float) -> list[Strip]:
        radius = min(width, _LARGEST_CLOCK * scale) / 2
        return [Strip(2 * radius, lambda pen: draw_clock(pen.move_to(width / 2, radius), radius))]


def draw_clock(pen: Pen, radius: float) -> None:
    """Draws the rank clock about the pen's origin."""
    pen.circle(0, 0, radius - 0.1, stroke=Stroke(), fill=TINT)
    pen.circle(0, 0, 0.58 * radius, fill=WHITE)
    type = Type("narrow-bold", 1).scale_by(0.8 * radius)
    for rank in range(1, CLOCK + 1):
        pen.write_centred(*locate_rank(rank, 0.79 * radius), rank_corner(rank), type)
    arc = [_locate_angle(degrees, 0.36 * radius) for degrees in _ARROW]
    pen.path([arc], stroke=Stroke(0.35), closed=False)
    tip = _locate_angle(_ARROW[-1] + 25, 0.36 * radius)
    pen.path([arrowhead(*tip, _ARROW[-1] + 100, 0.2 * radius)], fill=BLACK)


def locate_rank(rank: float, radius: float) -> tuple[float, float]:
    """Finds a rank's point on the clock. The king is at the top, so 1 to 3 lie as on a watch."""
    return _locate_angle(360 * rank / CLOCK - 90, radius)


def _locate_angle(degrees: float, radius: float) -> tuple[float, float]:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))
