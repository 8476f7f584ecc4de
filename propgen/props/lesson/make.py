"""Prints a lesson as three files: one to hand out, one for the teacher, one for the projector."""

from math import ceil
from typing import Any

from propgen.errors import blaming
from propgen.framework.prop import Artefact, Result
from propgen.inputs.lessons.loading import LoadedWording
from propgen.paper.document import Document
from propgen.paper.stock import PAPERS
from propgen.props.lesson.lesson import Handout, Lesson
from propgen.props.lesson.slides import draw_slides
from propgen.props.lesson.slips import draw_exit_ticket, draw_hints
from propgen.props.lesson.teacher import draw_teachers_pages
from propgen.props.lesson.worksheets import draw_worksheets

# Hints, support and extension are printed for one group or pupil in this many.
_SHARE_FOR_EXTRAS = 3


def make_lesson(lesson: Lesson[Any], loaded: LoadedWording[Any]) -> Result:
    pupils = Document(lesson.title or "Lesson", PAPERS[lesson.options.paper])
    with blaming("wording"):
        handouts = _draw_handouts(pupils, lesson)
        teacher = draw_teachers_pages(lesson, handouts)
        slides = draw_slides(lesson)
    minutes, groups = lesson.facts["minutes"], lesson.group_sizes
    sheets = sum((each.last - each.first + 1) * each.copies for each in handouts)
    return Result(
        files=[
            Artefact.pdf("lesson.pdf", pupils, "all that the pupils get, in handing-out order"),
            Artefact.pdf("teacher.pdf", teacher, "the plan, the secret and the answers"),
            Artefact.pdf("slides.pdf", slides, "for the projector: opening, questions and reveal"),
        ],
        warnings=[*loaded.warnings, *loaded.lesson_warnings],
        facts={
            "pages": pupils.pages,
            "slides": slides.pages,
            "minutes": minutes,
            "groups": [{"pupils": size} for size in groups],
            "handouts": [
                {
                    "title": each.title,
                    "first_page": each.first,
                    "last_page": each.last,
                    "copies": each.copies,
                }
                for each in handouts
            ],
        },
        notes=[f"Groups: {len(groups)}. Minutes: {minutes}. Sheets in all: {sheets}."],
    )


def _draw_handouts(document: Document, lesson: Lesson[Any]) -> list[Handout]:
    """Draws all that the pupils get, in order: every copy, or one master of each to photocopy."""
    labels, for_each_pupil = lesson.wording.labels, lesson.options.worksheets == "pupil"
    badges: list[int | None] = [
        group
        for group, pupils in enumerate(lesson.group_sizes)
        for _ in range(pupils if for_each_pupil else 1)
    ]
    no_badges: list[int | None] = [None] * ceil(len(badges) / _SHARE_FOR_EXTRAS)
    how_many = labels.each_pupil if for_each_pupil else labels.each_group
    return [
        *lesson.draw_before_sheets(document),
        *draw_worksheets(document, lesson, lesson.sheets, badges, how_many),
        *lesson.draw_after_sheets(document),
        *draw_hints(document, lesson, ceil(len(lesson.group_sizes) / _SHARE_FOR_EXTRAS)),
        *draw_worksheets(document, lesson, lesson.extra_sheets, no_badges, labels.as_needed),
        *(draw_exit_ticket(document, lesson, each) for each in lesson.exit_tickets),
    ]
