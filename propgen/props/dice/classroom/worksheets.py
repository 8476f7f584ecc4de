"""The pupils' worksheets, each in as many copies as the class needs."""

from collections.abc import Sequence
from functools import partial
from typing import Literal, NamedTuple

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.lessons import Worksheet
from propgen.paper.blocks import Columns, Figure, Gap, Paragraph, Ruled
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, MUTED, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.dice.classroom.figures import Figures
from propgen.props.dice.classroom.lesson import Lesson
from propgen.props.dice.nets.marks import Mark
from propgen.props.lesson.pages import TITLE, Together, draw_footer, fewest_pages, text_area

CopiesFor = Literal["group", "pupil", "master"]

MOST_PAGES = 10 * limits.PUPILS
_BADGE_WIDTH = 28
_LABEL = Type(size=9.5, colour=MUTED)


class Handout(NamedTuple):
    """A run of pages in lesson.pdf."""

    title: str
    first: int
    last: int


def sheet_title(lesson: Lesson, number: int, sheet: Worksheet) -> str:
    return f"{lesson.wording.labels.sheet} {number}: {sheet.title}"


def draw_worksheets(document: Document, lesson: Lesson, copies_for: CopiesFor) -> list[Handout]:
    area, marks = text_area(document.size), _marks(lesson, copies_for)
    sheets = [
        (sheet_title(lesson, number, sheet), fewest_pages(area, _blocks(lesson, number, sheet)))
        for number, sheet in enumerate(lesson.sheets, 1)
    ]
    if (total := len(marks) * sum(len(pages) for _, pages in sheets)) > MOST_PAGES:
        raise PropgenError(
            "The worksheets would take {total:,} pages, over the limit of {most_pages:,}. Use "
            "{--worksheets master}, and photocopy those.",
            total=total,
            most_pages=MOST_PAGES,
        )
    return [_draw_copies(document, lesson, title, pages, marks) for title, pages in sheets]


def _marks(lesson: Lesson, copies_for: CopiesFor) -> list[Mark | None]:
    """One for each copy. A master leaves its mark to be written in."""
    if copies_for == "master":
        return [None]
    return [
        Mark(group.number)
        for group in lesson.groups
        for _ in range(group.pupils if copies_for == "pupil" else 1)
    ]


def _draw_copies(
    document: Document,
    lesson: Lesson,
    title: str,
    pages: Sequence[list[Strip]],
    marks: Sequence[Mark | None],
) -> Handout:
    area, first = text_area(document.size), document.pages + 1

    def draw_page(strips: list[Strip], pen: Pen) -> None:
        draw_strips(pen, area, strips)
        draw_footer(pen, area, f"{lesson.wording.plan.title} · {title}")

    for mark in marks:
        for number, strips in enumerate(pages):
            pen = document.page(title if document.pages < first else "")
            pen.stamp(
                f"page{first + number}", Box(0, 0, *document.size), partial(draw_page, strips)
            )
            if number == 0:
                _draw_badge(pen, area, lesson.wording.labels.group, mark)
    return Handout(title, first, document.pages)


def _draw_badge(pen: Pen, area: Box, label: str, mark: Mark | None) -> None:
    badge = Box(area.right - _BADGE_WIDTH, area.y, _BADGE_WIDTH, 14)
    pen.rect(badge, stroke=Stroke(0.3), radius=2)
    type, middle = _LABEL.fitted(label, badge.width - 2), badge.centre[0]
    pen.centred(middle, badge.y + 3.2, type.shortened(label, badge.width - 2), type)
    if mark:
        large = Type("sans-bold", 16)
        mark.draw(pen, middle - mark.width(large) / 2, badge.y + 9.4, large)


def _blocks(lesson: Lesson, number: int, sheet: Worksheet) -> list[Block]:
    labels, figures = lesson.wording.labels, Figures(lesson, worked=False)
    text = Type(size=12 if lesson.level == "arithmetic" else 11.5)
    heading = [
        Paragraph(f"{labels.sheet} {number}", _LABEL, after=0),
        Paragraph(sheet.title, TITLE),
    ]
    blocks: list[Block] = [
        Columns([heading, []], shares=(4.6, 1)),
        Figure(11, partial(_draw_line_for_names, labels.names)),
        Paragraph(lesson.say(sheet.intro), text.but(font="sans-italic"), after=0.9),
    ]
    for place, task in enumerate(sheet.tasks, 1):
        parts: list[Block] = [Paragraph(lesson.say(task.ask), text, marker=str(place), after=0)]
        if task.figure:
            parts += [Gap(2), figures.named(task.figure)]
        blocks.append(Together([*parts, Ruled(task.lines, pitch=9.5)], after=5))
    return blocks


def _draw_line_for_names(label: str, pen: Pen, box: Box) -> None:
    label = _LABEL.shortened(label, box.width / 2)
    pen.text(0, 7.5, label, _LABEL)
    pen.line(_LABEL.width(label) + 2, 8, box.width, 8, HAIRLINE)
