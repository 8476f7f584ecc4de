"""A hand of cards, held in a fan."""

from collections.abc import Sequence

from propgen.paper.ink import Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size
from propgen.props.faces.drawing import ASPECT, draw_back, draw_face
from propgen.tricks.cards import Card

FAN = Size(66, 38)  # holds five cards
_CARD_WIDTH, _GRIP, _TURN = 22, 22, 11  # the fan turns about a point that far below the cards
_EDGE = Stroke(0.3)


def draw_fan(pen: Pen, cards: Sequence[Card | None]) -> None:
    """None is face down."""
    height = ASPECT * _CARD_WIDTH
    box = Box(-_CARD_WIDTH / 2, -_GRIP - height, _CARD_WIDTH, height)
    for place, card in enumerate(cards):
        turn = _TURN * (place - (len(cards) - 1) / 2)
        turned = pen.for_picture().moved(FAN.width / 2, _GRIP + height + 1.5, turn=turn)
        if card:
            draw_face(turned, box, card, edge=_EDGE)
        else:
            draw_back(turned, box, edge=_EDGE)
