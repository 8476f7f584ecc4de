"""The colours of faces and backs, and the painting of shapes in them."""

from collections.abc import Iterable, Mapping
from typing import Literal

from propgen.paper.ink import BLACK, RED, WHITE, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.props.faces.shapes import Ink, Shape
from propgen.tricks.cards import Card

BackColour = Literal["blue", "red"]
Palette = Mapping[Ink, Colour]

_BLUE: Colour = (0.11, 0.24, 0.48)
_LINE_WIDTH = 0.22


def suit_colour(card: Card) -> Colour:
    return RED if card.is_red else BLACK


def face_palette(card: Card) -> Palette:
    """Red courts wear red and black courts blue, so that the colour shows across a table."""
    return {
        Ink.PAPER: WHITE,
        Ink.LINE: BLACK,
        Ink.GOLD: (0.95, 0.75, 0.22),
        Ink.MAIN: RED if card.is_red else _BLUE,
        Ink.SECOND: _BLUE if card.is_red else RED,
        Ink.HAIR: (0.97, 0.88, 0.62) if card.suit in "HS" else (0.8, 0.56, 0.33),
        Ink.LIPS: RED,
        Ink.SUIT: suit_colour(card),
    }


def back_palette(colour: BackColour) -> Palette:
    return {Ink.PAPER: WHITE, Ink.MAIN: RED if colour == "red" else _BLUE}


def paint(pen: Pen, shapes: Iterable[Shape], palette: Palette) -> None:
    for shape in shapes:
        pen.path(
            [shape.scaled(1, -1).contour],
            fill=shape.fill and palette[shape.fill],
            stroke=shape.stroke and Stroke(_LINE_WIDTH, palette[shape.stroke]),
            closed=shape.is_closed,
        )
