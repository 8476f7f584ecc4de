"""Hint cards and exit tickets: several to a page, to be cut apart."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from propgen.inputs.lessons.parts import HINT_STEPS, HintLadder, Labels
from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import (
    Block,
    DoesNotFitError,
    Strip,
    draw_strips,
    lay_out_blocks,
    measure_strips,
)
from propgen.paper.ink import CUT
from propgen.paper.pen import Pen
from propgen.paper.stock import Box, Size
from propgen.props.lesson.lesson import Handout, Lesson, PupilsSheet
from propgen.props.lesson.pages import HEADING, LABEL, SCALES, draw_footer, text_area
from propgen.props.lesson.worksheets import make_name_line, pupils_type, set_tasks

_PADDING = 4.5


class _Slips(NamedTuple):
    """The different slips, set in type, and how a page is divided between them."""

    contents: list[list[Strip]]
    columns: int
    rows: int

    @property
    def per_page(self) -> int:
        return self.columns * self.rows


def draw_hints(document: Document, lesson: Lesson[Any], sets: int) -> list[Handout]:
    """Draws the hint cards. Each row is one ladder of hints, from gentlest to strongest."""
    labels = lesson.wording.labels
    cards: list[list[Block]] = [
        [
            Paragraph(_label_hint(labels, ladder, number), LABEL, after=0),
            Heading(ladder.title, HEADING, rule=True),
            Paragraph(lesson.say(hint), pupils_type(lesson)),
        ]
        for ladder in lesson.hints
        for number, hint in enumerate(ladder.steps, 1)
    ]
    if not cards:
        return []
    slips = _typeset(document, labels.hints, cards, HINT_STEPS)
    return [_draw_slips(document, lesson, labels.hints, slips, len(cards), sets)]


def draw_exit_ticket(document: Document, lesson: Lesson[Any], ticket: PupilsSheet) -> Handout:
    labels = lesson.wording.labels
    blocks = [
        Paragraph(ticket.kind, LABEL, after=0),
        Paragraph(ticket.words.title, HEADING.vary(size=14), after=0),
        make_name_line(labels.name),
        *set_tasks(lesson, ticket.words, pupils_type(lesson).vary(size=11)),
    ]
    try:
        slips = _typeset(document, ticket.title, [blocks], columns=2)
    except DoesNotFitError:
        slips = _typeset(document, ticket.title, [blocks], columns=1)
    pages = ceil(lesson.options.students / slips.per_page)
    handout = _draw_slips(document, lesson, ticket.title, slips, slips.per_page, pages)
    return handout._replace(how_many=f"{slips.per_page} {labels.to_a_page}, {labels.cut_up}")


def _label_hint(labels: Labels, ladder: HintLadder, step: int) -> str:
    """Names the hint's sheet too, since a hint for a later sheet would give this one away."""
    label = f"{labels.hint} {step}/{HINT_STEPS}"
    return f"{labels.sheet} {ladder.sheet} · {label}" if ladder.sheet else label


def _typeset(
    document: Document, title: str, slips: Sequence[Sequence[Block]], columns: int
) -> _Slips:
    """Sets the slips in the largest type that gets the most whole sets on to a page."""
    area, rows_in_a_set = text_area(document.size), ceil(len(slips) / columns)

    def typeset_at(scale: float) -> _Slips:
        contents = [
            lay_out_blocks(each, area.width / columns - 2 * _PADDING, scale) for each in slips
        ]
        tallest = max(map(measure_strips, contents)) + 2 * _PADDING
        rows = int(area.height / tallest)
        rows_of_whole_sets = rows - rows % rows_in_a_set
        return _Slips(contents, columns, rows_of_whole_sets or rows)

    best = max(map(typeset_at, SCALES), key=lambda each: each.rows)
    if not best.rows:
        raise DoesNotFitError("'{title:.60}' is taller than a page. Shorten it.", title=title)
    return best


def _draw_slips(
    document: Document, lesson: Lesson[Any], title: str, slips: _Slips, count: int, copies: int
) -> Handout:
    """Draws `copies` runs of `count` slips, or a single run as a master to photocopy."""
    if lesson.options.worksheets != "master":
        count, copies = count * copies, 1
    area, first = text_area(document.size), document.pages + 1
    size = Size(area.width / slips.columns, area.height / slips.rows)
    outline = Box(0, 0, *size)

    def draw_slip(strips: list[Strip], pen: Pen) -> None:
        pen.rect(outline, stroke=CUT)
        draw_strips(pen, outline.inset(_PADDING), strips)

    for start in range(0, count, slips.per_page):
        pen = document.start_page("" if start else title).adapt_to_copier()
        for place in range(min(slips.per_page, count - start)):
            row, column = divmod(place, slips.columns)
            which = (start + place) % len(slips.contents)
            corner = pen.move_to(area.x + column * size.width, area.y + row * size.height)
            drawing = partial(draw_slip, slips.contents[which])
            corner.stamp(f"slip{first}_{which}", outline.inset(-1), drawing)
        draw_footer(pen, area, f"{lesson.title} · {title}")
    return Handout(title, first, document.pages, lesson.wording.labels.cut_up, copies)
