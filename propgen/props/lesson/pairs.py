"""A lesson with playing cards, in which pupils work in pairs."""

from collections.abc import Sequence
from math import ceil

from propgen.inputs.lessons.parts import AnyWording
from propgen.props.faces.fan import FAN, draw_fan
from propgen.props.lesson.figures import Diagram
from propgen.props.lesson.lesson import Lesson
from propgen.props.lesson.options import LessonOptions
from propgen.tricks.cards import Card

_PAIRS_TO_A_PACK = 2


class LessonInPairs(Lesson[AnyWording]):
    fan: Sequence[Card | None]  # the emblem's cards

    def __init__(self, wording: AnyWording, options: LessonOptions) -> None:
        super().__init__(wording, options, in_pairs(options.students))
        self.packs = ceil(len(self.group_sizes) / _PAIRS_TO_A_PACK)

    def emblem(self) -> Diagram:
        return Diagram(*FAN, lambda pen: draw_fan(pen, self.fan))


def in_pairs(students: int) -> list[int]:
    """The groups' sizes. An odd pupil joins a pair."""
    pairs = max(1, students // 2)
    return [*[2] * (pairs - 1), students - 2 * (pairs - 1)]
