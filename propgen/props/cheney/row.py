"""A picture of cards lying in a row."""

from collections.abc import Sequence
from dataclasses import dataclass

from propgen.paper.flow import Strip
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.faces import ASPECT, draw_back, draw_face
from propgen.tricks.cards import Card

_PITCH = 1.12  # in card widths


@dataclass(frozen=True)
class CardRow:
    cards: Sequence[Card | int | None]  # None is face down
    card_width: float

    @property
    def span(self) -> float:
        """In card widths."""
        return _PITCH * (len(self.cards) - 1) + 1

    def strips(self, width: float, scale: float) -> list[Strip]:
        across = min(self.card_width * scale, width / self.span)
        left = (width - self.span * across) / 2

        def draw(pen: Pen) -> None:
            for place, card in enumerate(self.cards):
                box = Box(left + place * _PITCH * across, 0, across, ASPECT * across)
                if card is None:
                    draw_back(pen, box)
                else:
                    draw_face(pen, box, card)

        return [Strip(ASPECT * across, draw), Strip(0.5)]
