"""How a page's lines bend: one smooth surface, fitted to the middles of all of them."""

from typing import NamedTuple

import numpy as np

from propgen.books.scans.flattening.arrays import Array, convolve, patches

SHORTEST_TRACE = 4  # x-heights
MOST_POINTS = 2500
SPANS_ACROSS, SPANS_DOWN = 12, 5  # how finely the surface may bend
STIFF_ACROSS, STIFF_DOWN = 0.05, 1.0


class Traces(NamedTuple):
    """Points along the middles of the lines of text. A line may be in several pieces."""

    x: Array
    y: Array
    piece: Array  # numbered from 0, in order

    def means(self, values: Array, weights: Array | None = None) -> Array:
        """Each piece's mean of a value, or a row of values, that each point has."""
        weights = np.ones(len(values)) if weights is None else weights
        starts = np.flatnonzero(np.diff(self.piece, prepend=-1))
        sums = np.add.reduceat((values.T * weights).T, starts)
        means: Array = (sums.T / np.add.reduceat(weights, starts)).T
        return means

    def ends(self) -> tuple[Array, Array]:
        starts = np.flatnonzero(np.diff(self.piece, prepend=-1))
        return np.minimum.reduceat(self.x, starts), np.maximum.reduceat(self.x, starts)


def ridges_of(darkness: Array, x_height: float) -> tuple[Array, Array]:
    """Smeared along its length, each line of text is a ridge. Gives the smear and its ridges."""
    smear = convolve(darkness, _make_bell(x_height), _make_bell(0.4 * x_height))
    above, below = np.roll(smear, 1, axis=0), np.roll(smear, -1, axis=0)
    return smear, (smear > above) & (smear >= below) & (smear > 0.05)


def _make_bell(deviation: float) -> Array:
    reach = round(3 * deviation)
    bell: Array = np.exp(-0.5 * (np.arange(-reach, reach + 1) / deviation) ** 2)
    return bell / float(bell.sum())


def traces_of(darkness: Array, x_height: float) -> Traces:
    smear, is_ridge = ridges_of(darkness, x_height)
    if is_ridge.any():
        is_ridge &= smear > 0.5 * np.median(smear[is_ridge])
    labels, stats = patches(is_ridge)
    y, x = np.nonzero(is_ridge & (stats[:, 2] > SHORTEST_TRACE * x_height)[labels])
    order = np.lexsort((x, labels[y, x]))[:: 2 + len(x) // MOST_POINTS]
    y, x = y[order], x[order]
    rise, fall = (smear[y, x] - smear[(y + step) % len(smear), x] for step in (-1, 1))
    piece = np.unique(labels[y, x], return_inverse=True)[1]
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

    def level(self, x: Array, y: Array) -> Array:
        across, down = self._splines(x, y)
        level: Array = y + ((across @ self._weights) * down).sum(axis=-1)
        return level

    def height(self, x: Array, level: Array) -> Array:
        """The y at which a point has this level."""
        y = level
        for _ in range(5):
            y = y + level - self.level(x, y)
        return y

    def _splines(self, x: Array, y: Array) -> tuple[Array, Array]:
        return (
            _cubic_splines((x - self._corner[0]) / self._extent[0], SPANS_ACROSS),
            _cubic_splines((y - self._corner[1]) / self._extent[1], SPANS_DOWN),
        )

    def _fit(self, traces: Traces, x_height: float) -> None:
        """Least squares, so that the points of each piece share a level. Strays count for less."""
        across, down = self._splines(traces.x, traces.y)
        terms = (across[:, :, np.newaxis] * down[:, np.newaxis]).reshape(len(across), -1)
        trust, penalty = np.ones(len(terms)), _penalty()
        for tolerance in (1, 0.4, 0.25, 0.25):
            centred = terms - traces.means(terms, trust)[traces.piece]
            heights = traces.y - traces.means(traces.y, trust)[traces.piece]
            weighted = centred.T * trust
            weights = np.linalg.solve(weighted @ centred + penalty, -weighted @ heights)
            trust = 1 / (1 + ((heights + centred @ weights) / (tolerance * x_height)) ** 2) ** 2
        self._weights = weights.reshape(self._weights.shape)


def _cubic_splines(share: Array, spans: int) -> Array:
    away = abs(spans * share.clip(0, 1)[..., np.newaxis] - np.arange(-1, spans + 2))
    outer, inner = (2 - away).clip(0), (1 - away).clip(0)
    splines: Array = (outer * outer * outer - 4 * inner * inner * inner) / 6
    return splines


def _penalty() -> Array:
    """Keeps the surface smooth, and the middle of the page where it is."""
    across, down = np.eye(SPANS_ACROSS + 3), np.eye(SPANS_DOWN + 3)
    rules = np.vstack(
        [
            STIFF_ACROSS**0.5 * np.kron(np.diff(across, 2, axis=0), down),
            STIFF_DOWN**0.5 * np.kron(across, np.diff(down, 2, axis=0)),
            0.1 * np.kron(np.diff(across, axis=0), np.diff(down, axis=0)),
            0.01 * np.kron(np.diff(across, axis=0), down),
            30 * np.kron(_cubic_splines(np.array([0.5]), SPANS_ACROSS), down),
        ]
    )
    penalty: Array = rules.T @ rules
    return penalty
