"""Measures the fine detail of a glyph: its thinnest stroke and its smallest counter."""

from collections.abc import Callable
from math import cos, inf, radians

import numpy as np
from manifold3d import CrossSection
from numpy.typing import NDArray

from propgen.solids.fonts.outlines import CHORD_ERROR

Points = NDArray[np.complex128]

# A stroke has two walls that face each other. A corner or a tapering tip has not.
_FACING = cos(radians(20))
# Both are fractions of the digits' height.
_SAMPLE_STEP = 0.04
_SHORTEST_STROKE = 0.1
_RAYS_AT_ONCE = 128  # bounds the memory for an intricate glyph


def measure_thinnest_stroke(ink: CrossSection) -> float:
    """Return the least width that the ink keeps for some way, so a nick does not count."""
    starts, walls = _list_segments(ink)
    sample_starts, samples = _subdivide(starts, walls)
    origins, inward = sample_starts + samples / 2, 1j * samples / np.abs(samples)
    batches = (slice(at, at + _RAYS_AT_ONCE) for at in range(0, len(origins), _RAYS_AT_ONCE))
    widths = np.concatenate([_cast_rays(origins[b], inward[b], starts, walls) for b in batches])
    thinnest_first = widths.argsort()
    length = np.abs(samples[thinnest_first]).cumsum() / 2  # a stroke is sampled on both its walls
    kept = float(widths[thinnest_first][length >= _SHORTEST_STROKE].min(initial=inf))
    # A dot may have no walls that face each other for so long.
    dots = [piece for piece in ink.decompose() if kept == inf or not _holds_circle(piece, kept)]
    return min([kept, *map(_fit_circle, dots)])


def measure_smallest_counter(ink: CrossSection) -> float:
    """Return the width of the smallest island, such as the eye of a 9; infinite without one."""
    # A ring encloses ink if it runs anticlockwise, and a counter if it runs the other way.
    rings = ink.to_polygons()
    patches = [CrossSection([ring]) for ring in rings]
    counters = [CrossSection([ring[::-1]]) for ring in rings]
    counters = [counter for counter in counters if not counter.is_empty()]
    rings_round_dots = (
        _measure_margin(dot, counter)
        for counter in counters
        for dot in patches
        if not dot.is_empty() and (dot - counter).is_empty()
    )
    return min([inf, *map(_fit_circle, counters), *rings_round_dots])


def _holds_circle(shape: CrossSection, diameter: float) -> bool:
    return not shape.offset(-diameter / 2).is_empty()


def _fit_circle(shape: CrossSection) -> float:
    return _bisect(lambda diameter: _holds_circle(shape, diameter))


def _measure_margin(dot: CrossSection, counter: CrossSection) -> float:
    return _bisect(lambda margin: (dot.offset(margin) - counter).is_empty())


def _bisect(fits: Callable[[float], bool]) -> float:
    """Return the greatest width that fits, up to the digits' height."""
    low, high = 0.0, 1.0
    while high - low > CHORD_ERROR:
        middle = (low + high) / 2
        low, high = (middle, high) if fits(middle) else (low, middle)
    return (low + high) / 2


def _list_segments(ink: CrossSection) -> tuple[Points, Points]:
    """Return where each straight piece of the outline starts, and its run, as complex numbers."""
    loops = [ring[:, 0] + 1j * ring[:, 1] for ring in ink.to_polygons()]
    return np.concatenate(loops), np.concatenate([np.roll(loop, -1) - loop for loop in loops])


def _subdivide(starts: Points, runs: Points) -> tuple[Points, Points]:
    counts = np.ceil(np.abs(runs) / _SAMPLE_STEP).astype(np.intp)
    steps = np.repeat(runs / counts, counts)
    taken = np.arange(len(steps)) - np.repeat(counts.cumsum() - counts, counts)
    return np.repeat(starts, counts) + taken * steps, steps


def _cast_rays(
    origins: Points, directions: Points, starts: Points, walls: Points
) -> NDArray[np.float64]:
    """Return how far each ray goes to the opposite wall: infinite unless that wall faces it."""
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
