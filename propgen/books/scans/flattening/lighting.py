"""Parts ink from paper, however unevenly the page is lit."""

import numpy as np
from PIL import Image

from propgen.books.scans.flattening.arrays import (
    Array,
    Patches,
    find_percentile,
    resize,
    shrink,
    spread,
)

THICKEST_STROKE = 1 / 50  # of the picture's long side: anything broader is a shadow
SHOW_THROUGH = 0.33  # of the darkness of print: anything fainter is on the back of the leaf
FAINTEST_PRINT, GRAIN = 30, 6  # of 255
DUST, BAND = 3, 60  # pixels: the height of a speck, and of the rows that are worked on at once


def part_ink_from_paper(picture: Image.Image) -> tuple[Array, Array]:
    """How much light each pixel takes away, from 0 to 255, and a small copy of the bare paper."""
    lightest = spread(np.asarray(picture.reduce(2)), 1, 1)[::2, ::2]
    reach = round(THICKEST_STROKE * max(lightest.shape) / 2) + 1
    small_paper = shrink(spread(lightest, reach, reach), reach, reach)
    greys = np.asarray(picture)
    paper = resize(np.maximum(small_paper, 1), like=greys)
    light = np.minimum(greys, paper)
    for top in range(0, len(light), BAND):  # a whole picture of floats would be slower
        rows = slice(top, top + BAND)
        light[rows] = np.float32(255) * light[rows] / paper[rows]
    return np.subtract(255, light, out=light), small_paper


def measure_print(darkness: Array, text: Array) -> float:
    """How dark the letters are."""
    return max(FAINTEST_PRINT, find_percentile(darkness[::3, ::3][text[::3, ::3]], 96, 255))


def stretch_contrast(darkness: Array, text: Array) -> Array:
    """Put the grain of the paper at 0, and the print at 255."""
    of_print = measure_print(darkness, text)
    grain = min(GRAIN + find_percentile(darkness[::4, ::4][text[::4, ::4]], 25), of_print / 4)
    levels = np.interp(np.arange(256), (grain, of_print), (0, 255))
    return np.asarray(Image.fromarray(darkness).point(levels.astype(int).tolist()))


def find_ink(darkness: Array, of_print: float, reach: float) -> Array:
    """The pixels nearly half as dark as the darkest within reach, so that blur fattens none."""
    ink = darkness > int(SHOW_THROUGH * of_print)
    dark = np.flatnonzero(ink)
    least = spread(darkness, reach, reach).take(dark) * np.uint16(9) // 20
    ink.put(dark[darkness.take(dark) <= least], False)
    return np.asarray(ink)


def measure_x_height(darkness: Array, text: Array, of_print: float) -> float | None:
    """The height of the shorter letters, or None if there are no letters."""
    rows = np.cumsum(text[:, ::8].sum(axis=1))
    top, bottom = np.searchsorted(rows, rows[-1] * np.array([0.3, 0.7]))  # a sample is quicker
    band = slice(max(0, top - BAND), bottom + BAND)
    ink = find_ink(np.ascontiguousarray(darkness[band]), of_print, reach=max(darkness.shape) / 200)
    patches = Patches(ink & text[band])
    if not (is_letter := patches.height > DUST).any():
        return None
    # Weighted, so that full stops count for little.
    weights = np.cumsum(np.bincount(patches.height[is_letter], np.sqrt(patches.area[is_letter])))
    return float(np.searchsorted(weights, 0.25 * weights[-1]))
