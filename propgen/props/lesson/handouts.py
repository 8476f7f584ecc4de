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
    labels, copies_for = lesson.wording.labels, lesson.options.worksheets
    groups = _groups_of_the_copies(lesson)
    extras = ceil(len(groups) / _SHARE_FOR_EXTRAS)
    is_master = copies_for == "master"
    how_many = {"group": labels.each_group, "pupil": labels.each_pupil, "master": labels.one_copy}
    some = labels.one_copy if is_master else labels.as_needed
    tickets = 1 if is_master else lesson.options.students
    hint_sets = 1 if is_master else ceil(len(lesson.group_sizes) / _SHARE_FOR_EXTRAS)
    return [
        *lesson.draw_before_sheets(document),
        *draw_worksheets(document, lesson, lesson.sheets, groups, how_many[copies_for]),
        *lesson.draw_after_sheets(document),
        *draw_hints(document, lesson, hint_sets),
        *draw_worksheets(document, lesson, lesson.extra_sheets, [None] * extras, some),
        *(draw_exit_ticket(document, lesson, each, tickets) for each in lesson.exit_tickets),
    ]


def _groups_of_the_copies(lesson: Lesson[Any]) -> list[int | None]:
    """For each copy of a worksheet, the group that gets it. A master copy has none."""
    if lesson.options.worksheets == "master":
        return [None]
    return [
        group
        for group, pupils in enumerate(lesson.group_sizes)
        for _ in range(pupils if lesson.options.worksheets == "pupil" else 1)
    ]
