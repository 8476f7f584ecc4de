"""The back of a flashcard: a card's position in a stack, and its neighbours there."""

from propgen.language import _, pgettext
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, MUTED, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size
from propgen.props.faces.drawing import ASPECT, draw_face
from propgen.tricks.cards import DECK
from propgen.tricks.decks import StackPlace

_QUIET_EDGE = 4.5
_NEIGHBOUR = Size(15, ASPECT * 15)
_POSITION, _FIGURE = Type("narrow-bold", 84), Type("narrow-bold", 11)
_LABEL = Type("sans", 8, MUTED)


def draw_stack_place(pen: Pen, box: Box, place: StackPlace, stack_name: str) -> None:
    area = box.inset(_QUIET_EDGE)
    middle = area.centre[0]
    pen.rect(area, stroke=Stroke(0.3), radius=2)
    _draw_label(pen, middle, area.y + 5, stack_name, area.width - 4)
    pen.centred(middle, area.y + 21.5, str(place.position), _POSITION)
    ends = {1: _("The top card"), len(DECK): _("The bottom card")}
    _draw_label(pen, middle, area.y + 36.5, ends.get(place.position, ""), area.width - 4)
    pen.line(area.x + 4, area.y + 40.5, area.right - 4, area.y + 40.5, HAIRLINE)
    neighbours = (
        # Translators: the card that comes before this one in the stack, and the one after it.
        (-1, pgettext("neighbour", "Before"), place.before),
        (1, pgettext("neighbour", "After"), place.after),
    )
    for step, label, card in neighbours:
        x = middle + step * area.width / 4.4
        face = Box(x - _NEIGHBOUR.width / 2, area.y + 49, *_NEIGHBOUR)
        _draw_label(pen, x, face.y - 3.5, label, area.width / 2.4)
        draw_face(pen, face, card)
        position = (place.position + step - 1) % len(DECK) + 1
        pen.centred(x, face.bottom + 4, str(position), _FIGURE)


def _draw_label(pen: Pen, x: float, y: float, text: str, width: float) -> None:
    type = _LABEL.fitted(text, width)
    pen.centred(x, y, type.shortened(text, width), type)
