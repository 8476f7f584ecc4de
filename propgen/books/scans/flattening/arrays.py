"""Pictures as arrays, and the few things that every step does with them."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def resized(array: Array, like: Array) -> Array:
    return cv2.resize(array, like.shape[::-1], interpolation=cv2.INTER_LINEAR)


def spread(array: Array, across: float, down: float) -> Array:
    """Each pixel's greatest neighbour within this reach: a mask grows by so much."""
    kernel = np.ones((2 * round(down) + 1, 2 * round(across) + 1), np.uint8)
    if array.dtype == bool:
        return cv2.dilate(array.view(np.uint8), kernel).view(bool)
    return cv2.dilate(array, kernel)


def bridged(mask: Array, across: float, down: float) -> Array:
    """The mask with its gaps filled, up to this size."""
    rows, columns = round(down / 2) + 1, round(across / 2) + 1  # the edge is nothing to bridge to
    grown = spread(np.pad(mask, [(rows, rows), (columns, columns)]), across / 2, down / 2)
    return ~spread(~grown, across / 2, down / 2)[rows:-rows, columns:-columns]


def patches(mask: Array) -> tuple[Array, Array]:
    """Each pixel's patch, from 1, and each patch's left, top, width, height and area, from 0."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.view(np.uint8))
    return labels, stats


def runs(mask: Array) -> Array:
    """The start and the end of each unbroken run in a row of booleans."""
    return np.flatnonzero(np.diff(mask, prepend=False, append=False)).reshape(-1, 2)
