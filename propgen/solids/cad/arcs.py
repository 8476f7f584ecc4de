"""Redraws a polygon as lines and arcs, whose walls are planes and cylinders to a CAD program.

Splines would need fewer faces, but OpenCASCADE meshes their walls into twenty times the
triangles, and gets a die's volume wrong by several per cent.
"""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
Span = tuple[complex, ...]  # the two ends of a line, or the start, middle and end of an arc

_SHARP = np.radians(35)
_WIDEST_ARC = np.radians(170)


def lines_and_arcs(outline: NDArray[np.float64], error: float) -> list[Span]:
    """Spans that keep the outline's corners and direction, and stay within `error` of it."""
    x, y = outline.T
    ring = x + 1j * y
    corners = np.flatnonzero(np.abs(_turns(np.r_[ring[-1], ring, ring[0]])) > _SHARP).tolist()
    corners = corners or [0]
    twice_round = np.tile(ring, 2)
    return [
        span
        for start, end in pairwise([*corners, corners[0] + len(ring)])
        for span in _spans(twice_round[start : end + 1], error)
    ]


def _spans(points: Points, error: float) -> Iterator[Span]:
    """Along a run without corners, take the longest arc that fits, again and again."""
    while len(points) > 1:
        span: Span = (points[0], points[1])
        reach = 1
        while reach + 1 < len(points) and (arc := _arc(points[: reach + 2], error)):
            span, reach = arc, reach + 1
        yield span
        points = points[reach:]


def _arc(points: Points, error: float) -> Span | None:
    """The arc through the first, middle and last points, if it stays close to the polygon."""
    start, middle, end = points[0], points[len(points) // 2], points[-1]
    half_sweep = abs(np.angle((end - middle) / (middle - start)))
    if not 1e-3 < half_sweep < _WIDEST_ARC / 2:
        return None
    ratio = (end - start) / (middle - start)
    centre = start + (middle - start) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)
    probes = np.r_[points, (points[1:] + points[:-1]) / 2]
    strays = np.abs(np.abs(probes - centre) - abs(start - centre))
    return (start, middle, end) if strays.max() <= error else None


def _turns(points: Points) -> NDArray[np.float64]:
    runs = np.diff(points)
    return np.angle(runs[1:] / runs[:-1])
