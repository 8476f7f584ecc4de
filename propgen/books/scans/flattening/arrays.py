"""Pictures as arrays, and the few things that every step does with them."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Array = NDArray[Any]


def resize(greys: Array, like: Array) -> Array:
    return np.asarray(Image.fromarray(greys).resize(like.shape[::-1], Image.Resampling.BILINEAR))


def spread(array: Array, across: float, down: float, choose: np.ufunc = np.maximum) -> Array:
    """Give each pixel the greatest value within this reach, so that a mask grows by so much."""
    rows, columns = round(down), round(across)
    array = np.pad(array, [(rows, rows), (columns, columns)], "edge")
    for view, reach in ((np.asarray, rows), (np.transpose, columns)):
        lines, covered = view(array), 1
        while step := min(covered, 2 * reach + 1 - covered):  # each pass doubles the window
            lines, covered = choose(lines[:-step], lines[step:]), covered + step
        array = view(lines)
    return array


def shrink(array: Array, across: float, down: float) -> Array:
    """Give each pixel the least value within this reach."""
    return spread(array, across, down, np.minimum)


def bridge(mask: Array, across: float, down: float) -> Array:
    """Fill the mask's gaps, up to this size."""
    rows, columns = round(down / 2) + 1, round(across / 2) + 1  # the edge is nothing to bridge to
    grown = spread(np.pad(mask, [(rows, rows), (columns, columns)]), across / 2, down / 2)
    return shrink(grown, across / 2, down / 2)[rows:-rows, columns:-columns]


def convolve(array: Array, across: Array, down: Array) -> Array:
    """Sum each pixel's neighbours with these weights, of which each way has an odd number."""
    height, width = array.shape
    padded = np.pad(array, [(len(down) // 2,) * 2, (len(across) // 2,) * 2], "reflect")
    row = padded.shape[1]
    values = np.pad(padded.ravel(), (0, len(across) - 1))  # one long row is quicker than many
    for weights, step in ((down, row), (across, 1)):
        total = np.zeros(len(values) - (len(weights) - 1) * step, np.float32)
        for n, weight in enumerate(weights.astype(np.float32)):
            total += weight * values[n * step :][: len(total)]
        values = total
    return values.reshape(height, row)[:, :width]


def count_nearby(mask: Array, side: int) -> Array:
    """How many of the mask's pixels lie in the square round each pixel. Its side must be even."""
    sums = np.pad(mask, side // 2, "reflect").astype(np.uint16)  # an overflow cancels out
    sums = sums.cumsum(axis=0, out=sums)
    sums = (sums[side:] - sums[:-side]).cumsum(axis=1, dtype=np.uint16)
    return np.asarray(sums[:, side:] - sums[:, :-side])


def find_percentile(values: ArrayLike, percent: float, if_empty: float = 0) -> float:
    """The same as NumPy's, which is ten times slower on the few values of one line."""
    ordered = np.sort(values, axis=None, kind="stable")
    if not len(ordered):
        return if_empty
    place, share = divmod((len(ordered) - 1) * (percent / 100), 1)
    nearest = ordered[int(place) : int(place) + 2].tolist()
    return float(nearest[0] + share * (nearest[-1] - nearest[0]))


def find_runs(mask: Array) -> Array:
    """The start and the end of each unbroken run in a row of booleans."""
    closed = np.concatenate(([False], mask, [False]))
    return np.flatnonzero(closed[1:] != closed[:-1]).reshape(-1, 2)


class Patches:
    """The separate patches of a mask. Pixels that touch at a corner are in one patch.

    Each measure, such as `left` or `area`, is an array with a place for every patch.
    """

    def __init__(self, mask: Array) -> None:
        self.mask = mask
        stride = mask.shape[1] + 1  # a blank column keeps each run to its own row
        starts, ends = find_runs(np.pad(mask, [(0, 0), (0, 1)]).ravel()).T
        self._lengths, self._patch_of_run = ends - starts, _join_runs(starts, ends, stride)
        count = self._patch_of_run.max(initial=-1) + 1

        def gather(combine: np.ufunc, of_runs: Array, start: int = 0) -> Array:
            of_patches = np.full(count, start)
            combine.at(of_patches, self._patch_of_run, of_runs)
            return of_patches

        y, x = np.divmod(starts, stride)
        self.left, self.right = gather(np.minimum, x, stride), gather(np.maximum, x + ends - starts)
        self.top, self.bottom = gather(np.minimum, y, len(mask)), gather(np.maximum, y + 1)
        self.width, self.height = self.right - self.left, self.bottom - self.top
        self.area = gather(np.add, self._lengths)

    @cached_property
    def pixels(self) -> Array:
        """The flat index of each of the mask's pixels."""
        return np.flatnonzero(self.mask)

    @cached_property
    def owners(self) -> Array:
        """The patch that each of those pixels is in."""
        return np.repeat(self._patch_of_run, self._lengths)

    def add_up(self, layer: Array) -> Array:
        """Each patch's sum of a layer that is the size of the mask."""
        return np.bincount(self.owners, layer.take(self.pixels))

    def paint(self, values: Array) -> Array:
        """A layer in which each patch has its own value, and the ground is zero."""
        layer = np.zeros(self.mask.size, values.dtype)
        layer[self.pixels] = values[self.owners]
        return layer.reshape(self.mask.shape)


def _join_runs(starts: Array, ends: Array, stride: int) -> Array:
    """Number the runs from 0, so that those which touch from row to row share a number."""
    first = np.searchsorted(ends, starts - stride)  # of the runs above that each touches
    counts = (np.searchsorted(starts, ends - stride, "right") - first).clip(0)
    lower = np.repeat(np.arange(len(starts)), counts)
    upper = np.arange(len(lower)) + np.repeat(first + counts - counts.cumsum(), counts)
    root = np.arange(len(starts))
    while len(lower):
        root[np.maximum(lower, upper)] = np.minimum(lower, upper)
        while not np.array_equal(root, higher := root[root]):
            root = higher
        is_apart = root[lower] != root[upper]
        lower, upper = root[lower[is_apart]], root[upper[is_apart]]
    return np.asarray(np.cumsum(root == np.arange(len(root)))[root] - 1)
