"""Finds the arcs in a polygon's outline, whose walls are cylinders to a CAD program.

Splines would need fewer faces, but OpenCASCADE meshes their walls into twenty times the
triangles, and gets a die's volume wrong by several per cent.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]

_SHARP = np.radians(35)
_WIDEST_ARC = np.radians(170)


def find_arcs(points: Points, error: float) -> Iterator[slice]:
    """Yield the runs of points along an open line that are arcs, each as long as it can be."""
    start = 0
    while start < len(points) - 2:
        end = start + 1
        while end + 1 < len(points) and _is_arc(points[start : end + 2], error):
            end += 1
        if end > start + 1:
            yield slice(start, end + 1)
        start = end


def _is_arc(points: Points, error: float) -> bool:
    """Whether the arc through the first, middle and last points stays close and cuts no corner."""
    start, middle, end = points[0], points[len(points) // 2], points[-1]
    half_sweep = abs(np.angle((end - middle) / (middle - start)))
    runs = np.diff(points)
    sharpest_turn = np.abs(np.angle(runs[1:] / runs[:-1])).max()
    if not 1e-3 < half_sweep < _WIDEST_ARC / 2 or sharpest_turn > _SHARP:
        return False
    ratio = (end - start) / (middle - start)
    centre = start + (middle - start) * (ratio - abs(ratio) ** 2) / (2j * ratio.imag)
    probes = np.r_[points, (points[1:] + points[:-1]) / 2]
    strays = np.abs(np.abs(probes - centre) - abs(start - centre))
    return bool(strays.max() <= error)
