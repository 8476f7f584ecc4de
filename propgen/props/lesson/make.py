"""Prints a lesson as three files: one to hand out, one for the teacher, one for the projector."""

from collections.abc import Sequence
from typing import Any

from propgen.errors import blaming
from propgen.framework.prop import Artefact, Result
from propgen.inputs.lessons.loading import LoadedWording
from propgen.language import labelled
from propgen.paper.document import Document
from propgen.paper.flow import draw_strips
from propgen.paper.stock import PAPERS
from propgen.props.lesson import keys, plan
from propgen.props.lesson.handouts import draw_handouts
from propgen.props.lesson.lesson import Handout, Lesson, TeachersPart
from propgen.props.lesson.pages import draw_footer, fewest_pages, text_area
from propgen.props.lesson.slides import draw_slides


def make_lesson(lesson: Lesson[Any], loaded: LoadedWording[Any]) -> Result:
    pupils = Document(lesson.wording.plan.title or "Lesson", PAPERS[lesson.options.paper])
    with blaming("wording"):
        handouts = draw_handouts(pupils, lesson)
        teacher = _teachers_pages(lesson, handouts)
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
        subject=handouts,
        notes=[f"Groups: {len(groups)}. Minutes: {minutes}. Sheets in all: {sheets}."],
    )


def _teachers_pages(lesson: Lesson[Any], handouts: Sequence[Handout]) -> Document:
    words = lesson.wording
    parts = [
        TeachersPart(words.plan.title, plan.overview(lesson, handouts)),
        TeachersPart(words.plan.steps_heading, plan.timetable(lesson)),
        TeachersPart(words.secret.title, keys.secret(lesson)),
        TeachersPart(words.labels.answers, keys.answers(lesson)),
        *lesson.appendices(),
    ]
    document = Document(
        labelled(words.plan.title, words.labels.answers), PAPERS[lesson.options.paper]
    )
    area = text_area(document.size)
    for title, blocks in parts:
        for number, strips in enumerate(fewest_pages(area, blocks)):
            pen = document.page("" if number else title).for_copier()
            draw_strips(pen, area, strips)
            draw_footer(pen, area, f"{title} · {document.pages}")
    return document
