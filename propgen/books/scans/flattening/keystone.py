"""Undoes perspective, by which a page's margins lean and its far end is smaller."""

from typing import NamedTuple

import numpy as np

from propgen.books.scans.flattening.arrays import Array

LEANS = np.linspace(-0.3, 0.3, 51)  # of a margin: pixels across for each down
FEWEST_LINES, MOST_LINES = 6, 100
MOST_TAPER = 0.6  # how much wider one end of the page is than the other, as a share of its middle


class Keystone(NamedTuple):
    middle: tuple[float, float]
    lean: float = 0  # of the middle of the page
    taper: float = 0  # how much wider it grows for each pixel down

    def to_square(self, x: Array, level: Array) -> tuple[Array, Array]:
        """Where a point is on the square page, from its middle."""
        x, level = x - self.middle[0], level - self.middle[1]
        nearness = (1 + self.taper * level).clip(0.4)
        return (x - self.lean * level) / nearness, level / nearness

    def from_square(self, across: Array, down: Array) -> tuple[Array, Array]:
        """The reverse of `to_square`."""
        level = down / (1 - self.taper * down).clip(0.4)
        x = across * (1 + self.taper * level) + self.lean * level
        return x + self.middle[0], level + self.middle[1]


def fit_keystone(starts: Array, ends: Array, levels: Array, x_height: float) -> Keystone:
    """The keystone that brings the most starts of lines, and the most ends, one above another."""
    left, right, height = starts.min(), ends.max(), np.ptp(levels)
    middle = ((left + right) / 2, levels.min() + height / 2)
    if len(levels) < FEWEST_LINES or height < 8 * x_height:
        return Keystone(middle)
    at_left, at_right = (leans.reshape(-1, 1) for leans in np.meshgrid(LEANS, LEANS))
    lean, taper = (at_left + at_right) / 2, (at_right - at_left) / (right - left)
    is_possible = abs(taper[:, 0]) * height < MOST_TAPER
    lean, taper = lean[is_possible], taper[is_possible]
    longest = np.argsort(starts - ends)[:MOST_LINES]
    down = levels[longest] - middle[1]
    score = sum(
        _score_alignment((x[longest] - middle[0] - lean * down) / (1 + taper * down), x_height)
        for x in (starts, ends)
    )
    # Ragged lines fix one margin only, so the spacing of the lines has a say too.
    surprise = (taper[:, 0] - _estimate_taper(starts, ends, levels, x_height)) * height
    best = np.argmax(score / (1 + 4 * surprise**2 + lean[:, 0] ** 2))
    return Keystone(middle, float(lean[best, 0]), float(taper[best, 0]))


def _score_alignment(places: Array, x_height: float) -> Array:
    """For each row of places, a score that grows with the square of how many coincide."""
    bins = ((places - places.min()) / (0.6 * x_height)).astype(int)
    width = int(bins.max()) + 1
    bins += width * np.arange(len(bins))[:, np.newaxis]
    counts = np.bincount(bins.ravel(), minlength=width * len(bins)).reshape(-1, width)
    near = counts[:, :-2] + 2 * counts[:, 1:-1] + counts[:, 2:]
    return np.asarray(np.einsum("ij,ij->i", near, near))


def _estimate_taper(starts: Array, ends: Array, levels: Array, x_height: float) -> float:
    """The taper that the lines' spacing shows, which grows with the square of their width."""
    below = levels - levels[:, np.newaxis]
    is_under = (starts < ends[:, np.newaxis]) & (ends > starts[:, np.newaxis]) & (below > x_height)
    steps = np.where(is_under, below, np.inf).min(axis=1)
    is_usual = (steps < 1.4 * np.median(steps)) & (steps > 0.7 * np.median(steps))
    sizes, levels = np.log(steps[is_usual]), levels[is_usual]
    apart = levels - levels[:, np.newaxis]
    is_far = apart > 12 * x_height
    if is_far.sum() < FEWEST_LINES:
        return 0
    return float(np.median((sizes - sizes[:, np.newaxis])[is_far] / apart[is_far])) / 2
