"""Parts ink from paper, however unevenly the page is lit."""

import cv2
import numpy as np

from propgen.books.scans.flattening.arrays import Array, patches, resized, spread

THICKEST_STROKE = 1 / 50  # of the picture's long side: anything broader is a shadow
COARSE = 4  # the paper's brightness is kept for every fourth pixel
SHOW_THROUGH = 0.33  # of the darkness of print: anything fainter is on the back of the leaf
FAINTEST_PRINT, GRAIN = 30, 6  # of 255


def paper_of(greys: Array) -> Array:
    """A small picture of how the paper would look with nothing printed on it."""
    lightest = spread(cv2.blur(greys, (3, 3)), 1, 1)[::COARSE, ::COARSE]
    width = 2 * round(THICKEST_STROKE * max(lightest.shape) / 2) + 3
    return cv2.morphologyEx(lightest, cv2.MORPH_CLOSE, np.ones((width, width), np.uint8))


def darkness_of(greys: Array, paper: Array) -> Array:
    """How much of the light each pixel takes away, from 0 to 255."""
    return 255 - cv2.divide(greys, resized(np.maximum(paper, 1), like=greys), scale=255)


def darkness_of_print(darkness: Array, text: Array) -> float:
    sample = darkness[::2, ::2][text[::2, ::2]]
    return max(FAINTEST_PRINT, float(np.percentile(sample, 96)) if sample.size else 255)


def stretched(darkness: Array, text: Array) -> Array:
    """With the grain of the paper at 0, and the print at 255."""
    grain = (
        float(np.percentile(darkness[::4, ::4][text[::4, ::4]], 25)) if text[::4, ::4].any() else 0
    )
    of_print = darkness_of_print(darkness, text)
    grain = min(GRAIN + grain, of_print / 4)
    levels = np.interp(np.arange(256), (grain, of_print), (0, 255))
    return cv2.LUT(darkness, levels.astype(np.uint8))


def ink_of(darkness: Array, of_print: float, reach: float) -> Array:
    """The pixels nearly half as dark as the darkest within reach, so that blur fattens none."""
    least = cv2.convertScaleAbs(spread(darkness, reach, reach), alpha=0.45)
    ink: Array = (darkness > least) & (darkness > int(SHOW_THROUGH * of_print))
    return ink


def x_height_of(letters: Array) -> float | None:
    """From the heights of the shorter letters, or None if there are none."""
    rows = np.cumsum(letters[:, ::8].sum(axis=1))
    top, bottom = np.searchsorted(rows, rows[-1] * np.array([0.3, 0.7]))  # a sample is quicker
    *_, heights, areas = patches(letters[max(0, top - 60) : bottom + 60])[1][1:].T
    if not (heights > 3).any():
        return None
    # Weighted, so that dust and full stops count for little.
    weights = np.cumsum(np.bincount(heights, np.sqrt(areas) * (heights > 3)))
    return float(np.searchsorted(weights, 0.25 * weights[-1]))
