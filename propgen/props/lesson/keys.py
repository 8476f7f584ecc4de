"""What only the teacher sees: how the trick is done, and every answer."""

from typing import Any

from propgen.paper.blocks import Gap, Heading, Panel, Paragraph, numbered
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.props.lesson.lesson import Lesson
from propgen.props.lesson.pages import HEADING, TEACHERS_TEXT, TITLE, Together

_QUESTION = Type(size=9, colour=MUTED)


def secret(lesson: Lesson[Any]) -> list[Block]:
    words = lesson.wording.secret
    steps = numbered(map(lesson.say, words.steps), TEACHERS_TEXT.but(size=11), after=0.6)
    notes = [
        Together(
            [
                Heading(note.heading, HEADING, rule=True),
                Paragraph(lesson.say(note.text), TEACHERS_TEXT),
                Gap(0.5),
                *_worked(lesson, note.figure),
            ],
            after=2.5,
        )
        for note in lesson.options.select(words.notes)
    ]
    title = Paragraph(words.title, TITLE, after=0.3)
    return [title, Panel(steps, padding=3), *lesson.more_secrets(), *notes]


def answers(lesson: Lesson[Any]) -> list[Block]:
    blocks: list[Block] = [
        Paragraph(lesson.wording.labels.answers, TITLE, after=0.2),
        Paragraph(lesson.say(lesson.wording.secret.key_note), TEACHERS_TEXT),
    ]
    for sheet in (*lesson.sheets, *lesson.extra_sheets, *lesson.exit_tickets):
        blocks.append(Heading(sheet.title, HEADING, rule=True))
        for number, task in enumerate(sheet.words.tasks, 1):
            question = Paragraph(lesson.say(task.ask), _QUESTION, marker=str(number), after=0.3)
            answer = [Paragraph(lesson.say(task.answer), TEACHERS_TEXT)] if task.answer else []
            blocks.append(Together([question, *_worked(lesson, task.figure), *answer], after=2.5))
    return blocks


def _worked(lesson: Lesson[Any], figure: str | None) -> list[Block]:
    return [lesson.figure(figure, worked=True), Gap(1)] if figure else []
