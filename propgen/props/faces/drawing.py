"""Draws a card's face or back into a box of any size."""

from collections.abc import Callable

from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK, LINE, WHITE, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import POINT, STOCKS, Box
from propgen.props.faces import backs, courts
from propgen.props.faces.names import rank_corner
from propgen.props.faces.palettes import (
    BackColour,
    Palette,
    back_palette,
    face_palette,
    paint,
    suit_colour,
)
from propgen.props.faces.pips import pips
from propgen.props.faces.shapes import Shape
from propgen.tricks.cards import SUIT_SIGNS, Card

_POKER = STOCKS["poker"].size
ASPECT = _POKER.height / _POKER.width
_SMALLEST_IN_FULL = 20.0  # mm wide; on a narrower face the corner index would be under 6 pt
_INDEX = Type("narrow-bold", 26)
_INDEX_INSET = 6.0  # from the card's edge to the middle of its index


def draw_face(pen: Pen, box: Box, card: Card | int, *, edge: Stroke | None = LINE) -> None:
    """A playing card, or one of Kleber's numbers. A small one shows only its rank and suit."""
    _draw_blank(pen, box, edge)
    if box.width < _SMALLEST_IN_FULL:
        _draw_small(pen, box, card)
        return
    middle, width = _as_poker_card(pen, box)
    for end in (middle, middle.moved(0, 0, turn=180)):
        corner = end.moved(-width / 2, -_POKER.height / 2)
        if isinstance(card, Card):
            _draw_index(corner.moved(_INDEX_INSET, 0), card)
        else:
            _draw_underlined(corner.moved(4.5 + _INDEX.width(str(card)) / 2, 8), card, _INDEX)
    if not isinstance(card, Card):
        _draw_underlined(middle, card, _INDEX.but(size=96))
    elif card.rank < courts.JACK:
        paint(middle.moved(0, 0, scale=width / _POKER.width), pips(card), face_palette(card))
    else:
        _draw_court(middle.moved(0, 0, scale=width / _POKER.width), card)


def draw_back(
    pen: Pen,
    box: Box,
    colour: BackColour = "blue",
    *,
    odd: bool = False,
    edge: Stroke | None = LINE,
) -> None:
    _draw_blank(pen, box, edge)
    middle, width = _as_poker_card(pen, box)
    design = backs.odd_back if odd else backs.usual_back
    if box.width < _SMALLEST_IN_FULL:
        design = backs.small_back
    name = f"{design.__name__}_{colour}_{round(width * 10)}"
    _stamp(middle, name, lambda: design(width, _POKER.height), back_palette(colour))


def _as_poker_card(pen: Pen, box: Box) -> tuple[Pen, float]:
    """A pen at the box's middle, to which it is as tall as a poker card; and its width then."""
    scale = box.height / _POKER.height
    return pen.moved(*box.centre, scale=scale), box.width / scale


def _draw_blank(pen: Pen, box: Box, edge: Stroke | None) -> None:
    if edge:
        pen.rect(box, stroke=edge, fill=WHITE, radius=min(box.width / 9, 0.5 + box.width / 24))


def _draw_index(pen: Pen, card: Card) -> None:
    type = _INDEX.but(colour=suit_colour(card))
    corner = rank_corner(card.rank)
    pen.centred(0, 7.6, corner, type.fitted(corner, 6))
    pen.centred(0, 15.4, SUIT_SIGNS[card.suit], type.but(size=22))


def _draw_underlined(pen: Pen, number: int, type: Type) -> None:
    """The line tells 68 from 89."""
    pen.centred(0, 0, str(number), type)
    half, y = type.width(str(number)) / 2, 0.47 * type.em
    pen.line(-half, y, half, y, Stroke(0.05 * type.em))


def _draw_court(pen: Pen, card: Card) -> None:
    palette = face_palette(card)
    for end in (pen, pen.moved(0, 0, turn=180)):
        _stamp(end, f"court_{card}", lambda: courts.figure(card), palette)
    _stamp(pen, f"belt_{card.suit}", courts.belt_and_frame, palette)


def _stamp(pen: Pen, name: str, shapes: Callable[[], list[Shape]], palette: Palette) -> None:
    reach = _POKER.height
    area = Box(-reach, -reach / 2, 2 * reach, reach)
    pen.stamp(name, area, lambda stamp: paint(stamp, shapes(), palette))


def _draw_small(pen: Pen, box: Box, card: Card | int) -> None:
    x, y = box.centre
    if not isinstance(card, Card):
        pen.centred(x, y, str(card), _small_type(0.55 * box.width, BLACK))
        return
    type = _small_type(0.48 * box.height, suit_colour(card))
    corner = rank_corner(card.rank)
    # Photocopied at this size, the narrow Q is too like a 0.
    corner_type = type if corner.isdigit() else type.but(font="sans-bold")
    pen.centred(x, y - 0.21 * box.height, corner, corner_type)
    pen.centred(x, y + 0.21 * box.height, SUIT_SIGNS[card.suit], type)


def _small_type(em: float, colour: Colour) -> Type:
    return _INDEX.but(size=max(SMALLEST, em / POINT), colour=colour)
