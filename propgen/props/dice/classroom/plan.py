"""The teacher's first page: what to print, what to bring, and the lesson minute by minute."""

from collections.abc import Sequence
from itertools import accumulate

from propgen.inputs.lessons import at_level
from propgen.paper.blocks import Columns, Gap, Heading, Panel, Paragraph
from propgen.paper.flow import Block
from propgen.paper.table import Table
from propgen.props.dice.classroom.lesson import Lesson
from propgen.props.dice.classroom.worksheets import CopiesFor, Handout
from propgen.props.lesson.pages import HEADING, TEACHERS_TEXT, TITLE, Together


def plan(
    lesson: Lesson, nets: Handout, sheets: Sequence[Handout], copies: CopiesFor
) -> list[Block]:
    words = lesson.wording.plan
    notes = [note.text for note in at_level(lesson.level, words.notes)]
    materials = getattr(words.materials, lesson.style), words.materials.always
    return [
        Paragraph(words.title, TITLE, after=0.3),
        Panel([Paragraph(lesson.say(note), TEACHERS_TEXT) for note in notes], padding=3),
        Heading(words.printing_heading, HEADING, rule=True),
        Paragraph(lesson.say(words.printing), TEACHERS_TEXT),
        _print_list(lesson, nets, sheets, copies),
        Heading(words.materials_heading, HEADING, rule=True),
        *(Paragraph(lesson.say(text), TEACHERS_TEXT, marker="•") for text in materials if text),
        Gap(1),
        Heading(words.steps_heading, HEADING, rule=True),
        *_timetable(lesson),
    ]


def _print_list(
    lesson: Lesson, nets: Handout, sheets: Sequence[Handout], copies: CopiesFor
) -> Block:
    labels = lesson.wording.labels
    how_many = {"group": labels.each_group, "pupil": labels.each_pupil, "master": labels.one_copy}
    rows = [_row(nets, labels.each_set), *(_row(sheet, how_many[copies]) for sheet in sheets)]
    return Table(rows, [labels.pages, "", ""], TEACHERS_TEXT, align="left")


def _row(handout: Handout, how_many: str) -> list[str]:
    title, first, last = handout
    return [f"{first}–{last}" if last > first else str(first), title, how_many]


def _timetable(lesson: Lesson) -> list[Block]:
    blocks: list[Block] = []
    ends = accumulate(step.minutes for step in lesson.steps)
    for step, end in zip(lesson.steps, ends, strict=True):
        time = f"{end - step.minutes}–{end} {lesson.wording.labels.minutes}"
        what = [
            Paragraph(lesson.say(step.title), TEACHERS_TEXT.bold, after=0),
            Paragraph(lesson.say(step.text), TEACHERS_TEXT),
        ]
        row = Columns([[Paragraph(time, TEACHERS_TEXT)], what], shares=(1, 7.5))
        blocks.append(Together([row], after=2))
    return blocks
