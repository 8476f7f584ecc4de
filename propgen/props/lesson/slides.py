"""slides.pdf, for the projector: one idea to a slide, in type that the back row can read."""

from collections.abc import Sequence
from typing import Any

from propgen.inputs.lessons.parts import Slide
from propgen.language import format_labelled
from propgen.paper.blocks import Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import (
    Block,
    DoesNotFitError,
    Strip,
    draw_strips,
    fit_blocks,
    lay_out_blocks,
    measure_strips,
)
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED, Colour, Stroke
from propgen.paper.pen import Pen
from propgen.paper.stock import INCH, Box, Size
from propgen.props.lesson.figures import Diagram
from propgen.props.lesson.lesson import Lesson

SLIDE = Size(7.5 * INCH * 16 / 9, 7.5 * INCH)
_ACCENT: Colour = (0.08, 0.3, 0.5)

_TITLE_BOX = Box(18, 8, SLIDE.width - 36, 24)
_BODY = Box(18, 40, SLIDE.width - 36, SLIDE.height - 55)
_COVER_BOX, _EMBLEM_BOX = _BODY._replace(y=12, height=52), _BODY._replace(y=68, height=106)
_NOTE_BOX = Box(18, _BODY.bottom + 0.3, SLIDE.width - 44, 8.5)
_TITLE, _COVER = Type("sans-bold", 40, _ACCENT), Type("sans-bold", 64, _ACCENT)
_TEXT, _NUMBER = Type(size=30), Type(size=14, colour=MUTED)
_GUTTER = 7
_SMALLEST_SCALE = 0.65
_SHARE_FOR_TEXT = 0.45  # at most, where there is a figure too
_TALL = 0.7  # a diagram with more height than this for its width stands beside its text
_NARROWEST_TABLE = 105  # before it is magnified; any narrower, and its words would shrink
_MAGNIFICATIONS = [tenths / 10 for tenths in range(45, 7, -1)]  # of a worksheet's figure


def draw_slides(lesson: Lesson[Any]) -> Document:
    document = Document(format_labelled(lesson.title, lesson.wording.labels.slides), SLIDE)
    document.show_a_page_at_a_time()
    for number, slide in enumerate(lesson.slides, 1):
        title = lesson.say(slide.title)
        pen = (
            document.start_page()
        )  # no bookmarks: a list of the titles would show the class the secret
        try:
            _draw_slide(pen, lesson, slide, title)
            _draw_text(pen, _NOTE_BOX, [Paragraph(lesson.say(slide.note), _NUMBER)])
        except DoesNotFitError:
            raise DoesNotFitError(
                "The slide '{title:.60}' holds too much to read from the back of a room. Shorten "
                "it, or split it in two.",
                title=title,
            ) from None
        pen.text(SLIDE.width - 8, SLIDE.height - 8, str(number), _NUMBER, "right")
    return document


def _draw_slide(pen: Pen, lesson: Lesson[Any], slide: Slide, title: str) -> None:
    if not (slide.text or slide.figure):
        _draw_text(pen, _COVER_BOX, [Paragraph(title, _COVER, "centre")])
        _draw_magnified(pen, _EMBLEM_BOX, lesson.make_emblem())
        return
    _draw_text(pen, _TITLE_BOX, [Paragraph(title, _TITLE)])
    rule = _TITLE_BOX.bottom + 1
    pen.line(_BODY.x, rule, _BODY.right, rule, Stroke(0.8, _ACCENT))
    lines = [line for line in lesson.say(slide.text).split("\n") if line.strip()]
    text = [Paragraph(line, _TEXT, after=0.5 if slide.figure else 0.9) for line in lines]
    if not slide.figure:
        _draw_text(pen, _BODY, text, grow=1.25)
        return
    figure = lesson.make_figure(slide.figure, worked=slide.worked)
    if isinstance(figure, Diagram) and figure.height > _TALL * figure.width and text:
        words = _BODY._replace(width=_BODY.width / 2)
        _draw_text(pen, words, text)
        rest = _BODY._replace(x=words.right + _GUTTER, width=words.width - _GUTTER)
    else:
        room = _BODY._replace(height=_SHARE_FOR_TEXT * _BODY.height)
        top = draw_strips(pen, room, _fit_legibly(room, text)) + _GUTTER if text else _BODY.y
        rest = _BODY._replace(y=top, height=_BODY.bottom - top)
    _draw_magnified(pen, rest, figure)


def _fit_legibly(box: Box, blocks: Sequence[Block], grow: float = 1) -> list[Strip]:
    if measure_strips(lay_out_blocks(blocks, box.width, _SMALLEST_SCALE)) > box.height:
        raise DoesNotFitError("The text is too long for a slide.")
    return fit_blocks(box, blocks, grow)


def _draw_text(pen: Pen, box: Box, blocks: Sequence[Block], grow: float = 1) -> None:
    """Draws text halfway down the box."""
    strips = _fit_legibly(box, blocks, grow)
    draw_strips(pen, box._replace(y=box.centre[1] - measure_strips(strips) / 2), strips)


def _draw_magnified(pen: Pen, box: Box, figure: Block) -> None:
    """Draws a worksheet's figure as large as the box allows."""
    narrowest = 0 if isinstance(figure, Diagram) else _NARROWEST_TABLE
    for scale in (each for each in _MAGNIFICATIONS if box.width / each >= narrowest):
        strips = lay_out_blocks([figure], box.width / scale)
        if (height := scale * measure_strips(strips)) <= box.height:
            magnifier = pen.move_to(box.x, box.centre[1] - height / 2, scale=scale)
            draw_strips(magnifier, Box(0, 0, 0, 0), strips)
            return
    raise DoesNotFitError("The figure is too tall for a slide.")
