"""Pictures as arrays, and the few things that every step does with them."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Array = NDArray[Any]


def resize(greys: Array, like: Array) -> Array:
    size = (like.shape[1], like.shape[0])
    return np.asarray(Image.fromarray(greys).resize(size, Image.Resampling.BILINEAR))


def spread(array: Array, across: float, down: float) -> Array:
    """Give each pixel the greatest value within this reach, so that a mask grows by so much."""
    rows, columns = round(down), round(across)
    array = np.pad(array, [(rows, rows), (columns, columns)], "edge")
    for view, reach in ((np.asarray, rows), (np.transpose, columns)):
        lines, covered = view(array), 1
        while step := min(covered, 2 * reach + 1 - covered):  # each pass doubles the window
            lines, covered = np.maximum(lines[:-step], lines[step:]), covered + step
        array = view(lines)
    return array


def shrink(array: Array, across: float, down: float) -> Array:
    """Give each pixel the least value within this reach."""
    return (
        -spread(-array, across, down) if array.dtype.kind == "f" else ~spread(~array, across, down)
    )


def bridge(mask: Array, across: float, down: float) -> Array:
    """Fill the mask's gaps, up to this size."""
    rows, columns = round(down / 2) + 1, round(across / 2) + 1  # the edge is nothing to bridge to
    grown = spread(np.pad(mask, [(rows, rows), (columns, columns)]), across / 2, down / 2)
    return shrink(grown, across / 2, down / 2)[rows:-rows, columns:-columns]


def convolve(array: Array, across: Array, down: Array) -> Array:
    """Sum each pixel's neighbours with these weights, of which each way has an odd number."""
    height, width = array.shape
    padded = np.pad(array, [(len(down) // 2,) * 2, (len(across) // 2,) * 2], "reflect")
    tall: Any = sum(np.float32(weight) * padded[n : n + height] for n, weight in enumerate(down))
    total: Any = sum(np.float32(weight) * tall[:, n : n + width] for n, weight in enumerate(across))
    return np.asarray(total)


def find_share_nearby(mask: Array, reach: int) -> Array:
    """The share of the square round each pixel that the mask covers."""
    side = 2 * reach
    sums = np.pad(mask, reach, "reflect").cumsum(axis=0, dtype=np.int32)
    sums = (sums[side:] - sums[:-side]).cumsum(axis=1, dtype=np.int32)
    shares: Array = (sums[:, side:] - sums[:, :-side]) / np.float32(side**2)
    return shares


def patches(mask: Array) -> tuple[Array, Array]:
    """Each pixel's patch, from 1, and each patch's left, top, width, height and area, from 0.

    Pixels that touch at a corner are in one patch. Patch 0 is the ground, and has no size.
    """
    stride = mask.shape[1] + 1  # a blank column keeps each run to its own row
    starts, ends = runs(np.pad(mask, [(0, 0), (0, 1)]).ravel()).T
    patch_of_run = _join_runs(starts, ends, stride)
    labels = np.zeros(mask.shape, np.int32)
    labels[mask] = np.repeat(patch_of_run, ends - starts)

    stats = np.zeros((5, patch_of_run.max(initial=0) + 1), np.intp)
    left, top, right, bottom, area = stats
    left[1:], top[1:] = stride, len(mask)
    y, x = np.divmod(starts, stride)
    np.minimum.at(left, patch_of_run, x)
    np.minimum.at(top, patch_of_run, y)
    np.maximum.at(right, patch_of_run, x + ends - starts)
    np.maximum.at(bottom, patch_of_run, y + 1)
    np.add.at(area, patch_of_run, ends - starts)
    stats[2:4] -= stats[:2]
    return labels, stats.T


def _join_runs(starts: Array, ends: Array, stride: int) -> Array:
    """Number the runs from 1, so that those which touch from row to row share a number."""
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
    numbers: Array = np.cumsum(root == np.arange(len(root)))[root]
    return numbers


def runs(mask: Array) -> Array:
    """The start and the end of each unbroken run in a row of booleans."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)
