"""A depth-buffer rasteriser in numpy, so that a picture needs no GPU and no display."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.intp]  # what NumPy counts and indexes with: in a browser, only 32 bits

NOTHING = -1
_NUMBER_BITS = 24  # a pixel's key is its nearness above the number of its triangle


def find_nearest_triangles(corners: Floats, width: int, height: int) -> Integers:
    """Return for each pixel the number of the nearest triangle over its centre, or NOTHING.

    `corners` holds each triangle's three (x, y, nearness), with nearness between 0 and 1.
    """
    in_order = np.take_along_axis(corners, corners[:, :, 1:2].argsort(axis=1), axis=1)
    top, middle, bottom = in_order.transpose(1, 0, 2)
    owner, row = _list_pixels(top[:, 1], bottom[:, 1], height)
    top, middle, bottom = top[owner], middle[owner], bottom[owner]
    y = row.astype(np.float64) + 0.5
    upper = (y < middle[:, 1])[:, None]
    one = _find_crossings(top, bottom, y)
    other = _find_crossings(np.where(upper, top, middle), np.where(upper, middle, bottom), y)

    span, column = _list_pixels(np.fmin(one, other)[:, 0], np.fmax(one, other)[:, 0], width)
    run = other - one
    slope = run[:, 2] / np.where(run[:, 0] == 0, 1, run[:, 0])
    nearness = one[span, 2] + slope[span] * (column + 0.5 - one[span, 0])
    keys = (nearness * 2.0**36).astype(np.int64) << _NUMBER_BITS | owner[span].astype(np.int64)

    best = np.full(height * width, NOTHING, np.int64)
    np.maximum.at(best, row[span] * width + column, keys)
    numbers = np.where(best == NOTHING, NOTHING, best % 2**_NUMBER_BITS)
    return numbers.astype(np.intp).reshape(height, width)


def _list_pixels(starts: Floats, ends: Floats, limit: int) -> tuple[Integers, Integers]:
    """List every pixel whose centre lies in an interval, as which interval and which pixel."""
    first, last = (np.ceil(edge - 0.5).clip(0, limit).astype(np.intp) for edge in (starts, ends))
    counts = last - first
    interval = np.repeat(np.arange(len(counts)), counts)
    return interval, np.arange(len(interval)) + (last - np.cumsum(counts))[interval]


def _find_crossings(upper: Floats, lower: Floats, y: Floats) -> Floats:
    """Return where edges cross `y`, always working down, so that neighbours leave no gap."""
    share = (y - upper[:, 1]) / (lower[:, 1] - upper[:, 1])
    return upper + share[:, None] * (lower - upper)
