"""Draws a card's face or back into a box of any size."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from propgen.paper.fonts import SMALLEST, Type
from propgen.paper.ink import BLACK, LINE, RED, WHITE, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import POINT, STOCKS, Box
from propgen.props.faces.backs import BACKS
from propgen.props.faces.courts import JACK, make_belt_and_frame, make_court_half
from propgen.props.faces.names import rank_corner
from propgen.props.faces.pips import make_pips
from propgen.props.faces.shapes import Ink, Shape
from propgen.tricks.cards import SUIT_SIGNS, Card

_POKER = STOCKS["poker"].size
ASPECT = _POKER.height / _POKER.width
_SMALLEST_IN_FULL = 20.0  # mm wide; on a narrower face the corner index would be under 6 pt
_INDEX = Type("narrow-bold", 26)
_INDEX_INSET = 6.0  # from the card's edge to the middle of its index

BackColour = Literal["blue", "red"]
Palette = Mapping[Ink, Colour]

_BLUE: Colour = (0.11, 0.24, 0.48)
_LINE_WIDTH = 0.22


def draw_face(pen: Pen, box: Box, card: Card | int, *, edge: Stroke | None = LINE) -> None:
    """Draws a playing card, or one of Kleber's numbers. A small one has only rank and suit."""
    _draw_blank(pen, box, edge)
    if box.width < _SMALLEST_IN_FULL:
        _draw_small(pen, box, card)
        return
    middle, width = _scale_as_poker_card(pen, box)
    for end in (middle, middle.move_to(0, 0, turn=180)):
        corner = end.move_to(-width / 2, -_POKER.height / 2)
        if isinstance(card, Card):
            _draw_index(corner.move_to(_INDEX_INSET, 0), card)
        else:
            _draw_underlined(corner.move_to(4.5 + _INDEX.width(str(card)) / 2, 8), card, _INDEX)
    narrowed = middle.move_to(0, 0, scale=width / _POKER.width)  # as for a bridge card
    if not isinstance(card, Card):
        _draw_underlined(middle, card, _INDEX.vary(size=96))
    elif card.rank < JACK:
        _paint(narrowed, make_pips(card), _face_palette(card))
    else:
        _draw_court(narrowed, card)


def draw_back(
    pen: Pen,
    box: Box,
    colour: BackColour = "blue",
    *,
    odd: bool = False,
    edge: Stroke | None = LINE,
) -> None:
    _draw_blank(pen, box, edge)
    middle, width = _scale_as_poker_card(pen, box)
    design = "odd" if odd else "usual"
    if box.width < _SMALLEST_IN_FULL:
        design = "small"
    name = f"{design}_back_{colour}_{round(width * 10)}"
    palette = {Ink.PAPER: WHITE, Ink.MAIN: RED if colour == "red" else _BLUE}
    _stamp(middle, name, lambda: BACKS[design](width, _POKER.height), palette)


def _scale_as_poker_card(pen: Pen, box: Box) -> tuple[Pen, float]:
    """Returns a pen at the box's middle, scaled to a poker card's height, and the width to it."""
    scale = box.height / _POKER.height
    return pen.move_to(*box.centre, scale=scale), box.width / scale


def _draw_blank(pen: Pen, box: Box, edge: Stroke | None) -> None:
    if edge:
        pen.rect(box, stroke=edge, fill=WHITE, radius=min(box.width / 9, 0.5 + box.width / 24))


def _draw_index(pen: Pen, card: Card) -> None:
    type = _INDEX.vary(colour=_suit_colour(card))
    corner = rank_corner(card.rank)
    pen.write_centred(0, 7.6, corner, type.shrink_to_fit(corner, 6))
    pen.write_centred(0, 15.4, SUIT_SIGNS[card.suit], type.vary(size=22))


def _draw_underlined(pen: Pen, number: int, type: Type) -> None:
    """Draws a number with the line that tells 68 from 89."""
    pen.write_centred(0, 0, str(number), type)
    half, y = type.width(str(number)) / 2, 0.47 * type.em
    pen.line(-half, y, half, y, Stroke(0.05 * type.em))


def _draw_court(pen: Pen, card: Card) -> None:
    palette = _face_palette(card)
    for end in (pen, pen.move_to(0, 0, turn=180)):
        _stamp(end, f"court_{card}", lambda: make_court_half(card), palette)
    _stamp(pen, f"belt_{card.suit}", make_belt_and_frame, palette)


def _stamp(pen: Pen, name: str, shapes: Callable[[], list[Shape]], palette: Palette) -> None:
    """Paints shapes that the PDF holds only once, under this name, however often they recur."""
    reach = _POKER.height
    area = Box(-reach, -reach / 2, 2 * reach, reach)
    pen.stamp(name, area, lambda stamp: _paint(stamp, shapes(), palette))


def _draw_small(pen: Pen, box: Box, card: Card | int) -> None:
    x, y = box.centre
    if not isinstance(card, Card):
        pen.write_centred(x, y, str(card), _choose_small_type(0.55 * box.width, BLACK))
        return
    type = _choose_small_type(0.48 * box.height, _suit_colour(card))
    corner = rank_corner(card.rank)
    # Photocopied at this size, the narrow Q is too like a 0.
    corner_type = type if corner.isdigit() else type.vary(font="sans-bold")
    pen.write_centred(x, y - 0.21 * box.height, corner, corner_type)
    pen.write_centred(x, y + 0.21 * box.height, SUIT_SIGNS[card.suit], type)


def _choose_small_type(em: float, colour: Colour) -> Type:
    return _INDEX.vary(size=max(SMALLEST, em / POINT), colour=colour)


def _suit_colour(card: Card) -> Colour:
    return RED if card.is_red else BLACK


def _face_palette(card: Card) -> Palette:
    """Red courts wear red and black courts blue, so that the colour shows across a table."""
    return {
        Ink.PAPER: WHITE,
        Ink.LINE: BLACK,
        Ink.GOLD: (0.95, 0.75, 0.22),
        Ink.MAIN: RED if card.is_red else _BLUE,
        Ink.SECOND: _BLUE if card.is_red else RED,
        Ink.HAIR: (0.97, 0.88, 0.62) if card.suit in "HS" else (0.8, 0.56, 0.33),
        Ink.LIPS: RED,
        Ink.SUIT: _suit_colour(card),
    }


def _paint(pen: Pen, shapes: Iterable[Shape], palette: Palette) -> None:
    for shape in shapes:
        pen.path(
            [shape.scale(1, -1).contour],
            fill=shape.fill and palette[shape.fill],
            stroke=shape.stroke and Stroke(_LINE_WIDTH, palette[shape.stroke]),
            closed=shape.is_closed,
        )
