"""The pupils' worksheets, each in as many copies as the class needs."""

from collections.abc import Sequence
from functools import partial
from itertools import product
from typing import Any

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.lessons.parts import Worksheet
from propgen.paper.blocks import Columns, Figure, Gap, Panel, Paragraph, Ruled
from propgen.paper.document import Document
from propgen.paper.flow import Block, Strip, draw_strips, lay_out_blocks, measure_strips
from propgen.paper.fonts import Type
from propgen.paper.ink import HAIRLINE, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import Box
from propgen.props.lesson.lesson import Handout, Lesson, PupilsSheet
from propgen.props.lesson.pages import (
    LABEL,
    TITLE,
    Together,
    draw_footer,
    paginate_tightly,
    text_area,
)

_MOST_PAGES = 10 * limits.PUPILS
_BADGE_WIDTH, _BADGE_HEIGHT = 24, 14
_EMBLEM_WIDTH, _EMBLEM_HEIGHT, _GUTTER = 42, 24, 3
_FRAME = Stroke(0.35)
_LINE_PITCH = 9.5
_MOST_EXTRA_LINES = 2  # for one task


def draw_worksheets(
    document: Document,
    lesson: Lesson[Any],
    sheets: Sequence[PupilsSheet],
    badges: Sequence[int | None],
    how_many: str,
) -> list[Handout]:
    """Draws a copy of each sheet for each of the `badges`, which are groups' numbers or None."""
    area, copies = text_area(document.size), 1
    if lesson.options.worksheets == "master":
        badges, copies = [None], len(badges)
    paged = [(sheet.title, _paginate_sheet(lesson, sheet, area)) for sheet in sheets]
    if (total := len(badges) * sum(len(pages) for _, pages in paged)) > _MOST_PAGES:
        raise PropgenError(
            "The worksheets would take {total:,} pages, over the limit of {most_pages:,}. Use "
            "{--worksheets master}, and photocopy those.",
            total=total,
            most_pages=_MOST_PAGES,
        )

    def draw_page(title: str, strips: list[Strip], pen: Pen) -> None:
        draw_strips(pen, area, strips)
        draw_footer(pen, area, f"{lesson.title} · {title}")

    handouts, whole_page = [], Box(0, 0, *document.size)
    for title, pages in paged:
        first = document.pages + 1
        for group, (number, strips) in product(badges, enumerate(pages)):
            pen = document.start_page(title if document.pages < first else "").adapt_to_copier()
            pen.stamp(f"page{first + number}", whole_page, partial(draw_page, title, strips))
            if number == 0:
                lesson.draw_badge(pen, place_badge(area), group)
        handouts.append(Handout(title, first, document.pages, how_many, copies))
    return handouts


def pupils_type(lesson: Lesson[Any]) -> Type:
    return Type(size=12 if lesson.options.level == "arithmetic" else 11.5)


def make_name_line(label: str) -> Block:
    def draw(pen: Pen, box: Box) -> None:
        text = LABEL.shorten(label, box.width / 2)
        pen.text(0, 6.5, text, LABEL)
        pen.line(LABEL.width(text) + 2, 7, box.width, 7, HAIRLINE)

    return Figure(10, draw)


def frame_intro(intro: str, type: Type) -> Block:
    return Together([Panel([Paragraph(intro, type)], fill=None, stroke=_FRAME, padding=2)])


def make_sheet_head(lesson: Lesson[Any], kind: str, title: str, width: float) -> Block:
    """Makes the title and a line for names, with the lesson's emblem at the right."""
    emblem = lesson.make_emblem()
    scale = min(_EMBLEM_WIDTH / emblem.width, _EMBLEM_HEIGHT / emblem.height)

    def draw_emblem(pen: Pen, box: Box) -> None:
        emblem.draw(pen.move_to(box.right - scale * emblem.width, 0, scale=scale))

    room = width - _EMBLEM_WIDTH - _GUTTER
    badge = _BADGE_WIDTH if lesson.has_badges else 0
    words = [Paragraph(kind, LABEL, after=0), Paragraph(title, TITLE)]
    names = make_name_line(lesson.wording.labels.names)
    left = [Columns([words, []], (room - badge, badge)), names]
    picture = Figure(_EMBLEM_HEIGHT + 1.5, draw_emblem)
    return Columns([left, [picture]], (room, _EMBLEM_WIDTH), _GUTTER)


def place_badge(area: Box) -> Box:
    left = area.right - _EMBLEM_WIDTH - _GUTTER - _BADGE_WIDTH
    return Box(left, area.y, _BADGE_WIDTH, _BADGE_HEIGHT)


def set_tasks(lesson: Lesson[Any], sheet: Worksheet, type: Type) -> list[Block]:
    """Sets the sheet's introduction and its numbered tasks, with room for the answers."""
    blocks: list[Block] = []
    if intro := lesson.say(sheet.intro):
        blocks.append(frame_intro(intro, type))
    for number, task in enumerate(sheet.tasks, 1):
        ask = Paragraph(lesson.say(task.ask), type, marker=str(number), after=0, ringed=True)
        figure = [Gap(2), lesson.make_figure(task.figure, worked=False)] if task.figure else []
        blocks.append(Together([ask, *figure, Ruled(task.lines, pitch=_LINE_PITCH)], after=4.5))
    return blocks


def _paginate_sheet(lesson: Lesson[Any], sheet: PupilsSheet, area: Box) -> list[list[Strip]]:
    """Breaks a sheet into pages. Any room to spare on a single page becomes lines to write on."""
    head = make_sheet_head(lesson, sheet.kind, sheet.words.title, area.width)
    type = pupils_type(lesson)
    height = measure_strips(
        lay_out_blocks([head, *set_tasks(lesson, sheet.words, type)], area.width)
    )
    roomier = _add_lines(sheet.words, int((area.height - height) / _LINE_PITCH))
    return paginate_tightly(area, [head, *set_tasks(lesson, roomier, type)])


def _add_lines(sheet: Worksheet, count: int) -> Worksheet:
    """Shares more lines among the tasks that have any, starting with those that have fewest."""
    tasks = list(sheet.tasks)
    written = sorted((task.lines, place) for place, task in enumerate(tasks) if task.lines)
    for _, place in (written * _MOST_EXTRA_LINES)[: max(0, count)]:
        tasks[place] = tasks[place].model_copy(update={"lines": tasks[place].lines + 1})
    return sheet.model_copy(update={"tasks": tasks})
