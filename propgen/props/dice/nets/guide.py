"""The strip of pictures that shows how to make a die."""

from collections.abc import Sequence
from functools import partial

from propgen.errors import PropgenError
from propgen.inputs.lessons.dice import Nets
from propgen.paper.blocks import Figure, Gap, Paragraph
from propgen.paper.flow import Block, DoesNotFitError, boxed
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED, WHITE, Stroke, grey
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box
from propgen.props.dice.nets.pictures import Facet, pictures
from propgen.props.dice.nets.piece import Polyline, bounds, centre
from propgen.props.dice.nets.styles import StyleName

HIDDEN = grey(0.86)
_OUTLINE = Stroke(0.15, MUTED)  # never to be taken for a line to cut
_CAPTION = Type(size=7)
_PICTURE_HEIGHTS = (18, 16, 14, 12)  # long captions take room from the pictures


def guide(style: StyleName, words: Nets, box: Box, type_size: float) -> Drawing:
    type = _CAPTION.but(size=type_size)
    for height in _PICTURE_HEIGHTS:
        blocks: list[Block] = []
        steps = zip(pictures(style), getattr(words, style), strict=True)
        for number, (picture, caption) in enumerate(steps, 1):
            blocks += [
                Figure(height, partial(_draw_picture, picture)),
                Gap(1),
                Paragraph(caption, type, marker=str(number), after=1.1),
            ]
        try:
            return boxed(box, blocks)
        except DoesNotFitError:
            continue
    raise PropgenError(
        "The {style} captions under [nets] are too long for their pictures. Keep each to about 80 "
        "characters.",
        style=style,
        option="wording",
    )


def _draw_picture(panels: Sequence[Facet], pen: Pen, box: Box) -> None:
    left, top, right, bottom = bounds(point for panel in panels for point in panel.outline)
    scale = min((box.width - 2) / (right - left), (box.height - 0.4) / (bottom - top))
    x, y = box.centre[0] - scale * (left + right) / 2, box.centre[1] - scale * (top + bottom) / 2

    def placed(path: Polyline) -> Polyline:
        return tuple((x + scale * across, y + scale * down) for across, down in path)

    for panel in panels:
        outline = placed(panel.outline)
        pen.path([outline], stroke=_OUTLINE, fill=HIDDEN if panel.hidden else WHITE)
        if panel.strokes:
            pen.path([*map(placed, panel.strokes)], stroke=Stroke(0.35, MUTED), closed=False)
        if panel.letter:
            pen.centred(*centre(outline), panel.letter, _CAPTION.bold)
