"""teacher.pdf: the plan, the lesson minute by minute, the secret and every answer."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import Any

from propgen.inputs.lessons.parts import LessonStep
from propgen.language import format_labelled
from propgen.paper.blocks import Columns, Gap, Heading, Panel, Paragraph, number_paragraphs
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_strips
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.paper.stock import PAPERS
from propgen.paper.table import Table
from propgen.props.lesson.lesson import Handout, Lesson, TeachersPart
from propgen.props.lesson.pages import (
    HEADING,
    TEACHERS_TEXT,
    TITLE,
    Together,
    draw_footer,
    paginate_tightly,
    text_area,
)

_SLIDES = TEACHERS_TEXT.vary(size=8.5, colour=MUTED)
_QUESTION = Type(size=9, colour=MUTED)


def draw_teachers_pages(lesson: Lesson[Any], handouts: Sequence[Handout]) -> Document:
    words = lesson.wording
    parts: list[TeachersPart] = [
        (lesson.title, _set_overview(lesson, handouts)),
        (words.plan.steps_heading, _set_timetable(lesson)),
        (words.secret.title, _set_secret(lesson)),
        (words.labels.answers, _set_answers(lesson)),
        *lesson.appendices(),
    ]
    document = Document(
        format_labelled(lesson.title, words.labels.answers), PAPERS[lesson.options.paper]
    )
    area = text_area(document.size)
    for title, blocks in parts:
        for number, strips in enumerate(paginate_tightly(area, blocks)):
            pen = document.start_page("" if number else title).adapt_to_copier()
            draw_strips(pen, area, strips)
            draw_footer(pen, area, f"{title} · {document.pages}")
    return document


def _set_overview(lesson: Lesson[Any], handouts: Sequence[Handout]) -> list[Block]:
    """Sets out what is learnt, and what to bring and print."""
    words, labels = lesson.wording.plan, lesson.wording.labels
    notes, learning, curriculum = (
        [note.text for note in lesson.options.select(part)]
        for part in (words.notes, words.learning, words.curriculum)
    )
    header = [labels.pages, "", labels.copies, ""]
    rows = [
        [_format_range(each.first, each.last), each.title, str(each.copies), each.how_many]
        for each in handouts
    ]
    master = [labels.one_copy] if lesson.options.worksheets == "master" else []
    return [
        Paragraph(lesson.title, TITLE, after=0.3),
        Panel([Paragraph(lesson.say(note), TEACHERS_TEXT) for note in notes], padding=3),
        *_set_bullets(lesson, words.learning_heading, learning),
        *_set_bullets(lesson, words.curriculum_heading, curriculum),
        *_set_bullets(lesson, words.materials_heading, lesson.materials()),
        Heading(words.printing_heading, HEADING, rule=True),
        Paragraph(" ".join([lesson.say(words.printing), *master]), TEACHERS_TEXT),
        Table(rows, header, TEACHERS_TEXT, "left", shares=(1, 5, 1.1, 4.2), elastic=True),
    ]


def _set_timetable(lesson: Lesson[Any]) -> list[Block]:
    blocks: list[Block] = [Paragraph(lesson.wording.plan.steps_heading, TITLE, after=0.5)]
    ends = accumulate(step.minutes for step in lesson.steps)
    for step, end in zip(lesson.steps, ends, strict=True):
        time = f"{end - step.minutes}–{end} {lesson.wording.labels.minutes}"
        when = [Paragraph(time, TEACHERS_TEXT, after=0), *_name_slides(lesson, step)]
        what = [
            Paragraph(lesson.say(step.title), TEACHERS_TEXT.bold, after=0),
            Paragraph(lesson.say(step.text), TEACHERS_TEXT),
        ]
        blocks.append(Together([Columns([when, what], shares=(1, 6))]))
        if step.pause:
            blocks += [Panel([Paragraph(lesson.say(step.pause), TEACHERS_TEXT)], padding=3), Gap(1)]
    return blocks


def _name_slides(lesson: Lesson[Any], step: LessonStep) -> list[Block]:
    numbers = [number for number, slide in enumerate(lesson.slides, 1) if slide.part == step.slides]
    if not (step.slides and numbers):
        return []
    label = lesson.wording.labels.slides if len(numbers) > 1 else lesson.wording.labels.slide
    return [Paragraph(f"{label} {_format_range(numbers[0], numbers[-1])}", _SLIDES)]


def _set_bullets(lesson: Lesson[Any], heading: str, texts: Iterable[str]) -> list[Block]:
    bullets = [Paragraph(lesson.say(text), TEACHERS_TEXT, marker="•") for text in texts if text]
    return [Heading(heading, HEADING, rule=True), *bullets, Gap(1)] if bullets else []


def _format_range(first: int, last: int) -> str:
    return f"{first}–{last}" if last > first else str(first)


def _set_secret(lesson: Lesson[Any]) -> list[Block]:
    words = lesson.wording.secret
    steps = number_paragraphs(map(lesson.say, words.steps), TEACHERS_TEXT.vary(size=11), after=0.6)
    notes = []
    for note in lesson.options.select(words.notes):
        heading = Heading(note.heading, HEADING, rule=True)
        text = Paragraph(lesson.say(note.text), TEACHERS_TEXT)
        figure = _show_worked(lesson, note.figure)
        notes.append(Together([heading, text, Gap(0.5), *figure], after=2.5))
    title = Paragraph(words.title, TITLE, after=0.3)
    return [title, Panel(steps, padding=3), *lesson.more_secrets(), *notes]


def _set_answers(lesson: Lesson[Any]) -> list[Block]:
    blocks: list[Block] = [
        Paragraph(lesson.wording.labels.answers, TITLE, after=0.2),
        Paragraph(lesson.say(lesson.wording.secret.key_note), TEACHERS_TEXT),
    ]
    for sheet in (*lesson.sheets, *lesson.extra_sheets, *lesson.exit_tickets):
        blocks.append(Heading(sheet.title, HEADING, rule=True))
        for number, task in enumerate(sheet.words.tasks, 1):
            question = Paragraph(lesson.say(task.ask), _QUESTION, marker=str(number), after=0.3)
            answer = [Paragraph(lesson.say(task.answer), TEACHERS_TEXT)] if task.answer else []
            figure = _show_worked(lesson, task.figure)
            blocks.append(Together([question, *figure, *answer], after=2.5))
    return blocks


def _show_worked(lesson: Lesson[Any], figure: str | None) -> list[Block]:
    return [lesson.make_figure(figure, worked=True), Gap(1)] if figure else []
