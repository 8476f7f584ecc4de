"""Turns the curves of a glyph into clean polygons that both engines can extrude."""

from math import ceil, sqrt
from typing import Any

import numpy as np
from fontTools.pens.basePen import BasePen
from manifold3d import CrossSection, JoinType
from numpy.typing import NDArray

Ring = NDArray[np.float64]
_Point = tuple[float, float]

CHORD_ERROR = 0.001  # of the digits' height: 0.008 mm on a 20 mm die
_MOST_POINTS = 5000  # in one glyph; an ordinary digit has about a hundred


class TooIntricateError(Exception):
    """A glyph has far more detail than a printer could show."""


class _PolygonPen(BasePen):  # type: ignore[misc]
    def __init__(self, glyph_set: Any, chord_error: float) -> None:
        super().__init__(glyph_set)
        self.chord_error = chord_error
        self.contours: list[list[_Point]] = []
        self.points = 0

    def _moveTo(self, point: _Point) -> None:  # noqa: N802
        self.contours.append([])
        self._lineTo(point)

    def _lineTo(self, point: _Point) -> None:  # noqa: N802
        self.points += 1
        if self.points > _MOST_POINTS:
            raise TooIntricateError
        self.contours[-1].append(point)

    def _curveToOne(self, *controls: _Point) -> None:  # noqa: N802
        a, b, c, d = (complex(*point) for point in (self._getCurrentPoint(), *controls))
        bend = 6 * max(abs(a - 2 * b + c), abs(b - 2 * c + d))
        steps = max(1, ceil(sqrt(bend / (8 * self.chord_error))))
        for step in range(1, steps + 1):
            t = step / steps
            point = (1 - t) ** 3 * a + 3 * (1 - t) * t * ((1 - t) * b + t * c) + t**3 * d
            self._lineTo((point.real, point.imag))


def trace_glyph(glyph_set: Any, name: str, height: float) -> CrossSection:
    """Return a glyph's ink, in units of `height`, with overlapping contours merged."""
    pen = _PolygonPen(glyph_set, CHORD_ERROR * height)
    glyph_set[name].draw(pen)
    contours = [np.array(points) / height for points in pen.contours if len(points) > 2]
    ink = CrossSection.non_zero(contours)
    fatter = ink.offset(CHORD_ERROR, JoinType.Miter)
    if _count_parts(fatter) != _count_parts(ink.offset(-CHORD_ERROR, JoinType.Miter)):
        # Parts that touch at a point, as in a pixel font, would give an edge with four faces.
        ink = fatter
    return ink.simplify(CHORD_ERROR / 4)


def _count_parts(ink: CrossSection) -> tuple[int, int]:
    return len(ink.decompose()), ink.num_contour()
