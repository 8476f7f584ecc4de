"""A pen that draws plain SVG paths, lettering included, since cutting machines have no fonts."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from propgen.paper.fonts import FontName, Type, run_width_in_ems, runs
from propgen.paper.ink import Colour
from propgen.paper.pen import Pen
from propgen.paper.shapes import Contour, rectangle
from propgen.paper.stock import Box
from propgen.paper.suits import SUIT_LETTERS
from propgen.resources import font_path


class SvgPen:
    """The part of `Pen` that a die's lettering needs. Colour is left to the paths' group."""

    def __init__(self) -> None:
        self.paths: list[str] = []  # each is the `d` of a path

    def path(
        self, contours: Sequence[Contour], *, fill: Colour | None = None, closed: bool = True
    ) -> None:
        if contours:
            self.paths.append(" ".join(_traced(contour, closed) for contour in contours))

    def rect(self, box: Box, *, fill: Colour | None = None) -> None:
        self.path([rectangle(box)])

    def text(self, x: float, baseline: float, text: str, type: Type) -> None:
        contours: list[Contour] = []
        for run in runs(text, type.font):
            font = type.font if run.font in ("suit", "missing") else run.font
            for sign in run.text:
                outline = _outline(SUIT_LETTERS.get(sign, sign), font)
                contours += [_placed(contour, x, baseline, type.em) for contour in outline]
                x += run_width_in_ems(run._replace(text=sign), type.font) * type.em
        self.path(contours)

    def centred(self, x: float, y: float, text: str, type: Type) -> None:
        self.text(x - type.width(text) / 2, y + type.cap_height / 2, text, type)


AnyPen = Pen | SvgPen


def _traced(contour: Contour, closed: bool) -> str:
    commands = ["M", *("L" if len(step) == 2 else "C" for step in contour[1:])]
    steps = (
        " ".join([command, *(f"{round(value, 3):g}" for value in step)])
        for command, step in zip(commands, contour, strict=True)
    )
    return " ".join(steps) + (" Z" if closed else "")


def _placed(contour: Contour, x: float, baseline: float, em: float) -> Contour:
    return [
        tuple(baseline - em * value if n % 2 else x + em * value for n, value in enumerate(step))
        for step in contour
    ]


@cache
def _outline(sign: str, font: FontName) -> list[Contour]:
    """In ems, with y running up."""
    from fontTools.pens.basePen import BasePen
    from fontTools.ttLib import TTFont

    contours: list[list[tuple[float, ...]]] = []

    class Tracer(BasePen):  # type: ignore[misc]
        def _moveTo(self, point: Any) -> None:  # noqa: N802
            contours.append([])
            self._lineTo(point)

        def _lineTo(self, *points: Any) -> None:  # noqa: N802
            contours[-1].append(tuple(value / units for point in points for value in point))

        _curveToOne = _lineTo  # noqa: N815

    with TTFont(font_path(font), lazy=True) as file:
        glyphs, units = file.getGlyphSet(), file["head"].unitsPerEm
        glyphs[file.getBestCmap().get(ord(sign), "question")].draw(Tracer(glyphs))
    return [*contours]
