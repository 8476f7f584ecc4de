"""lesson.pdf: all that the pupils get, in the order in which they get it."""

from math import ceil
from typing import Any

from propgen.paper.document import Document
from propgen.props.lesson.lesson import Handout, Lesson
from propgen.props.lesson.slips import draw_exit_ticket, draw_hints
from propgen.props.lesson.worksheets import draw_worksheets

# Hints, support and extension are printed for one group or pupil in this many.
_SHARE_FOR_EXTRAS = 3


def draw_handouts(document: Document, lesson: Lesson[Any]) -> list[Handout]:
    """Either every copy that the class needs, or one master of each and how often to copy it."""
    labels, copies_for = lesson.wording.labels, lesson.options.worksheets
    groups = _groups_of_the_copies(lesson)
    extras: list[int | None] = [None] * ceil(len(groups) / _SHARE_FOR_EXTRAS)
    how_many = labels.each_pupil if copies_for == "pupil" else labels.each_group
    return [
        *lesson.draw_before_sheets(document),
        *draw_worksheets(document, lesson, lesson.sheets, groups, how_many),
        *lesson.draw_after_sheets(document),
        *draw_hints(document, lesson, ceil(len(lesson.group_sizes) / _SHARE_FOR_EXTRAS)),
        *draw_worksheets(document, lesson, lesson.extra_sheets, extras, labels.as_needed),
        *(draw_exit_ticket(document, lesson, each) for each in lesson.exit_tickets),
    ]


def _groups_of_the_copies(lesson: Lesson[Any]) -> list[int | None]:
    """For each copy of a worksheet, the group that gets it."""
    return [
        group
        for group, pupils in enumerate(lesson.group_sizes)
        for _ in range(pupils if lesson.options.worksheets == "pupil" else 1)
    ]
