"""Measures the fine detail of a glyph: its thinnest stroke and its smallest counter."""

from math import cos, inf, radians

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import MultiPolygon, Polygon

from propgen.solids.fonts.outlines import CHORD_ERROR, rings

# A stroke has two walls that face each other. A corner or a tapering tip has not.
_FACING = cos(radians(20))
# Both are fractions of the digits' height.
_SAMPLE_STEP = 0.04
_SHORTEST_STROKE = 0.1
_RAYS_AT_ONCE = 128  # bounds the memory for an intricate glyph


def thinnest_stroke(ink: MultiPolygon) -> float:
    """The least width that the ink keeps for some way, so the nick at a join does not count."""
    starts, walls = _segments(ink)
    sample_starts, samples = _segments(shapely.segmentize(ink, _SAMPLE_STEP))
    origins, inward = sample_starts + samples / 2, 1j * samples / np.abs(samples)
    batches = (slice(at, at + _RAYS_AT_ONCE) for at in range(0, len(origins), _RAYS_AT_ONCE))
    widths = np.concatenate([_widths(origins[b], inward[b], starts, walls) for b in batches])
    thinnest_first = widths.argsort()
    length = np.abs(samples[thinnest_first]).cumsum() / 2  # a stroke is sampled on both its walls
    kept = widths[thinnest_first][length >= _SHORTEST_STROKE].min(initial=inf)
    return min(float(kept), *map(_widest_circle, ink.geoms))


def smallest_counter(ink: MultiPolygon) -> float:
    """The width of the smallest island, such as the eye of a 9; infinite without one."""
    counters = [Polygon(ring) for piece in ink.geoms for ring in piece.interiors]
    round_dots = (
        counter.exterior.distance(dot)
        for counter in counters
        for dot in ink.geoms
        if counter.contains(dot)
    )
    return min([inf, *map(_widest_circle, counters), *round_dots])


def _widest_circle(shape: Polygon) -> float:
    return 2 * float(shapely.maximum_inscribed_circle(shape, CHORD_ERROR).length)


def _segments(ink: MultiPolygon) -> tuple[NDArray[np.complex128], NDArray[np.complex128]]:
    """Where each straight piece of the outline starts, and its run, as complex numbers."""
    loops = [ring[:, 0] + 1j * ring[:, 1] for ring in rings(ink)]
    return np.concatenate(loops), np.concatenate([np.roll(loop, -1) - loop for loop in loops])


def _widths(
    origins: NDArray[np.complex128],
    directions: NDArray[np.complex128],
    starts: NDArray[np.complex128],
    walls: NDArray[np.complex128],
) -> NDArray[np.float64]:
    """How far each ray goes to the opposite wall; infinite where that wall does not face it."""
    # Turned so that each ray runs along the real axis, a wall ahead is one that rises through it.
    turn = directions.conj()[:, None]
    start, run = (starts - origins[:, None]) * turn, walls * turn
    crossed = (start.imag <= 0) & (start.imag + run.imag > 0)
    with np.errstate(divide="ignore", invalid="ignore"):
        distance = start.real - start.imag * run.real / run.imag
    distance = np.where(crossed & (distance > 0), distance, inf)
    nearest = np.arange(len(origins)), distance.argmin(axis=1)
    facing = run[nearest].imag > _FACING * np.abs(run[nearest])
    return np.where(facing, distance[nearest], inf)
