"""The teacher's plan: what is learnt, what to print and bring, and the lesson minute by minute."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from propgen.inputs.lessons.parts import LessonStep
from propgen.paper.blocks import Columns, Gap, Heading, Panel, Paragraph
from propgen.paper.flow import Block
from propgen.paper.ink import MUTED
from propgen.paper.table import Table
from propgen.props.lesson.lesson import Handout, Lesson
from propgen.props.lesson.pages import HEADING, TEACHERS_TEXT, TITLE, Together

_SLIDES = TEACHERS_TEXT.but(size=8.5, colour=MUTED)


def overview(lesson: Lesson[Any], handouts: Sequence[Handout]) -> list[Block]:
    words, labels, select = lesson.wording.plan, lesson.wording.labels, lesson.options.select
    notes = [lesson.say(note.text) for note in select(words.notes)]
    learning = [aim.text for aim in select(words.learning)]
    rows = [
        [_span(each.first, each.last), each.title, str(each.copies), each.how_many]
        for each in handouts
    ]
    header = [labels.pages, "", labels.copies, ""]
    master = [labels.one_copy] if lesson.options.worksheets == "master" else []
    return [
        Paragraph(words.title, TITLE, after=0.3),
        Panel([Paragraph(note, TEACHERS_TEXT) for note in notes], padding=3),
        *_bullets(lesson, words.learning_heading, learning),
        *_bullets(
            lesson, words.curriculum_heading, [each.text for each in select(words.curriculum)]
        ),
        *_bullets(lesson, words.materials_heading, lesson.materials()),
        Heading(words.printing_heading, HEADING, rule=True),
        Paragraph(" ".join([lesson.say(words.printing), *master]), TEACHERS_TEXT),
        Table(rows, header, TEACHERS_TEXT, "left", shares=(1, 5, 1.1, 4.2), elastic=True),
    ]


def timetable(lesson: Lesson[Any]) -> list[Block]:
    blocks: list[Block] = [Paragraph(lesson.wording.plan.steps_heading, TITLE, after=0.5)]
    ends = accumulate(step.minutes for step in lesson.steps)
    for step, end in zip(lesson.steps, ends, strict=True):
        time = f"{end - step.minutes}–{end} {lesson.wording.labels.minutes}"
        when = [Paragraph(time, TEACHERS_TEXT, after=0), *_slides_for(lesson, step)]
        what = [
            Paragraph(lesson.say(step.title), TEACHERS_TEXT.bold, after=0),
            Paragraph(lesson.say(step.text), TEACHERS_TEXT),
        ]
        blocks.append(Together([Columns([when, what], shares=(1, 6))], after=3.5))
        if step.pause:
            blocks += [Panel([Paragraph(lesson.say(step.pause), TEACHERS_TEXT)], padding=3), Gap(1)]
    return blocks


def _slides_for(lesson: Lesson[Any], step: LessonStep) -> list[Block]:
    numbers = [number for number, slide in enumerate(lesson.slides, 1) if slide.part == step.slides]
    if not (step.slides and numbers):
        return []
    label = lesson.wording.labels.slides if len(numbers) > 1 else lesson.wording.labels.slide
    return [Paragraph(f"{label} {_span(numbers[0], numbers[-1])}", _SLIDES)]


def _bullets(lesson: Lesson[Any], heading: str, texts: Iterable[str]) -> list[Block]:
    bullets = [Paragraph(lesson.say(text), TEACHERS_TEXT, marker="•") for text in texts if text]
    return [Heading(heading, HEADING, rule=True), *bullets, Gap(1)] if bullets else []


def _span(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)
