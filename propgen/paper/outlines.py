"""Lettering as outlines, for cutting machines and for pictures whose digits are not text."""

from functools import cache
from typing import Any

from propgen.paper.fonts import FontName, Type, measure_run, split_by_font
from propgen.paper.shapes import Contour, map_points
from propgen.paper.suits import SUIT_LETTERS
from propgen.resources import font_path


def trace_text(x: float, baseline: float, text: str, type: Type) -> list[Contour]:
    """The outlines of a line of text that starts at this point."""
    contours: list[Contour] = []

    def place_point(right: float, up: float) -> tuple[float, float]:
        return x + type.em * right, baseline - type.em * up

    for run in split_by_font(text, type.font):
        font = type.font if run.font in ("suit", "missing") else run.font
        for sign in run.text:
            outline = _read_outline(SUIT_LETTERS.get(sign, sign), font)
            contours += [map_points(contour, place_point) for contour in outline]
            x += measure_run(run._replace(text=sign), type.font) * type.em
    return contours


@cache
def _read_outline(sign: str, font: FontName) -> list[Contour]:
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
