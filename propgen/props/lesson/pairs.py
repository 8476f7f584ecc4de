"""A lesson with playing cards, in which pupils work in pairs."""

from collections.abc import Sequence
from math import ceil

from propgen.inputs.lessons.parts import AnyWording
from propgen.paper.ink import Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size
from propgen.props.faces.drawing import ASPECT, draw_back, draw_face
from propgen.props.lesson.figures import Diagram
from propgen.props.lesson.lesson import Lesson
from propgen.props.lesson.options import LessonOptions
from propgen.tricks.cards import Card

_PAIRS_TO_A_PACK = 2
_FAN = Size(66, 38)  # holds five cards
_CARD_WIDTH = 22
_GRIP, _TURN = 22, 11  # each card turns by these degrees, about a point this far below it
_EDGE = Stroke(0.3)


class LessonInPairs(Lesson[AnyWording]):
    fan: Sequence[Card | None]  # the emblem's cards; None is face down

    def __init__(self, wording: AnyWording, options: LessonOptions) -> None:
        super().__init__(wording, options, pair_up(options.students))
        self.packs = ceil(len(self.group_sizes) / _PAIRS_TO_A_PACK)

    def make_emblem(self) -> Diagram:
        return Diagram(*_FAN, self._draw_fan)

    def _draw_fan(self, pen: Pen) -> None:
        height = ASPECT * _CARD_WIDTH
        box = Box(-_CARD_WIDTH / 2, -_GRIP - height, _CARD_WIDTH, height)
        for place, card in enumerate(self.fan):
            turn = _TURN * (place - (len(self.fan) - 1) / 2)
            turned = pen.adapt_to_picture().move_to(_FAN.width / 2, _GRIP + height + 1.5, turn=turn)
            if card:
                draw_face(turned, box, card, edge=_EDGE)
            else:
                draw_back(turned, box, edge=_EDGE)


def pair_up(students: int) -> list[int]:
    """Returns the sizes of the groups. An odd pupil joins a pair."""
    pairs = max(1, students // 2)
    return [*[2] * (pairs - 1), students - 2 * (pairs - 1)]
