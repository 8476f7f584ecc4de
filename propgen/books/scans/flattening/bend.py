"""How a page's lines bend: one smooth surface, fitted to the middles of all of them."""

from functools import cache
from typing import NamedTuple

import numpy as np

from propgen.books.scans.flattening.arrays import Array, Patches, convolve

SHORTEST_TRACE = 4  # x-heights
MOST_POINTS = 2500
SPANS_ACROSS, SPANS_DOWN = 12, 5  # how finely the surface may bend
STIFF_ACROSS, STIFF_DOWN = 0.05, 1.0


class Traces(NamedTuple):
    """Points along the middles of the lines of text. A line may be in several pieces."""

    x: Array
    y: Array
    piece: Array  # numbered from 0, in order

    def gather(self, combine: np.ufunc, values: Array) -> Array:
        """Each piece's sum, least or greatest of the values that its points have."""
        return combine.reduceat(values, np.flatnonzero(np.diff(self.piece, prepend=-1)))

    def average(self, values: Array, weights: Array | None = None) -> Array:
        """Each piece's mean of a value that its points have."""
        sums = np.bincount(self.piece, values if weights is None else values * weights)
        return sums / np.bincount(self.piece, weights)


def find_ridges(darkness: Array, x_height: float) -> tuple[Array, Array]:
    """The darkness smeared along the lines of text, and a mask of the ridge that each makes."""
    smear = convolve(darkness, _make_bell(x_height), _make_bell(0.4 * x_height))
    above, below = np.roll(smear, 1, axis=0), np.roll(smear, -1, axis=0)
    return smear, (smear > above) & (smear >= below) & (smear > 0.05)


def _make_bell(deviation: float) -> Array:
    reach = round(3 * deviation)
    bell: Array = np.exp(-0.5 * (np.arange(-reach, reach + 1) / deviation) ** 2)
    return bell / float(bell.sum())


def trace_lines(darkness: Array, x_height: float) -> Traces:
    smear, is_ridge = find_ridges(darkness, x_height)
    if is_ridge.any():
        is_ridge &= smear > 0.5 * np.median(smear[is_ridge])
    ridges = Patches(is_ridge)
    points = np.flatnonzero((ridges.width > SHORTEST_TRACE * x_height)[ridges.owners])
    (y, x), owners = np.divmod(ridges.pixels[points], smear.shape[1]), ridges.owners[points]
    order = np.lexsort((x, owners))[:: 2 + len(x) // MOST_POINTS]
    y, x = y[order], x[order]
    rise, fall = (smear[y, x] - smear[(y + step) % len(smear), x] for step in (-1, 1))
    piece = np.unique(owners[order], return_inverse=True)[1]
    return Traces(x.astype(float), y + (rise - fall) / (rise + fall) / 2, piece)


class Bend:
    """Gives each point its level: the height at which its line crosses the middle of the page."""

    def __init__(self, traces: Traces, x_height: float) -> None:
        self._weights = np.zeros((SPANS_ACROSS + 3, SPANS_DOWN + 3))
        self._corner, self._extent = np.zeros(2), np.ones(2)
        if len(traces.x):
            points = np.array([traces.x, traces.y])
            margin = np.array([8, 20]) * x_height
            self._corner, self._extent = points.min(1) - margin, np.ptp(points, axis=1) + 2 * margin
            self._fit(traces, x_height)

    def find_level(self, x: Array, y: Array) -> Array:
        across, down = self._place_on_splines(x, y)
        return np.asarray(y + ((across @ self._weights) * down).sum(axis=-1))

    def find_y(self, x: Array, level: Array) -> Array:
        """The y at which a point has this level."""
        y = level
        for _ in range(5):
            y = y + level - self.find_level(x, y)
        return y

    def _place_on_splines(self, x: Array, y: Array) -> tuple[Array, Array]:
        return (
            _make_splines((x - self._corner[0]) / self._extent[0], SPANS_ACROSS),
            _make_splines((y - self._corner[1]) / self._extent[1], SPANS_DOWN),
        )

    def _fit(self, traces: Traces, x_height: float) -> None:
        """Fit by least squares, so that each piece's points share a level. Strays count less."""
        across, down = self._place_on_splines(traces.x, traces.y)
        terms = (across[:, :, np.newaxis] * down[:, np.newaxis]).reshape(len(across), -1)
        trust = np.ones(len(terms))
        for tolerance in (1, 0.4, 0.25, 0.25):
            weighted = terms * trust[:, np.newaxis]
            sums = traces.gather(np.add, weighted)
            # Each piece's own level is free, which takes its mean out of the normal equations.
            normal = (
                _multiply_by_spans(weighted, terms)
                - sums.T / np.bincount(traces.piece, trust) @ sums
            )
            heights = traces.y - traces.average(traces.y, trust)[traces.piece]
            weights = np.linalg.solve(normal + _make_penalty(), -heights @ weighted)
            levels = traces.y + terms @ weights
            misses = levels - traces.average(levels, trust)[traces.piece]
            trust = 1 / (1 + (misses / (tolerance * x_height)) ** 2) ** 2
        self._weights = weights.reshape(self._weights.shape)


def _multiply_by_spans(weighted: Array, terms: Array) -> Array:
    """`weighted.T @ terms`, but quicker, as only four splines across reach any one point."""
    product, down = np.zeros((terms.shape[1],) * 2), SPANS_DOWN + 3
    first = (terms > 0).argmax(axis=1) // down
    for span in np.unique(first):
        points, near = first == span, slice(span * down, (span + 4) * down)
        product[near, near] += weighted[points, near].T @ terms[points, near]
    return product


def _make_splines(share: Array, spans: int) -> Array:
    """The value of each cubic B-spline at these places, which run from 0 to 1."""
    away = abs(spans * share.clip(0, 1)[..., np.newaxis] - np.arange(-1, spans + 2))
    outer, inner = (2 - away).clip(0), (1 - away).clip(0)
    return np.asarray((outer * outer * outer - 4 * inner * inner * inner) / 6)


@cache
def _make_penalty() -> Array:
    """The terms of the fit that keep the surface smooth, and the middle of the page where it is."""
    across, down = np.eye(SPANS_ACROSS + 3), np.eye(SPANS_DOWN + 3)
    rules = np.vstack(
        [
            STIFF_ACROSS**0.5 * np.kron(np.diff(across, 2, axis=0), down),
            STIFF_DOWN**0.5 * np.kron(across, np.diff(down, 2, axis=0)),
            0.1 * np.kron(np.diff(across, axis=0), np.diff(down, axis=0)),
            0.01 * np.kron(np.diff(across, axis=0), down),
            30 * np.kron(_make_splines(np.array([0.5]), SPANS_ACROSS), down),
        ]
    )
    return np.asarray(rules.T @ rules)
