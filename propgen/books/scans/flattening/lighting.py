"""Parts ink from paper, however unevenly the page is lit."""

import numpy as np
from PIL import Image

from propgen.books.scans.flattening.arrays import Array, patches, resize, shrink, spread

THICKEST_STROKE = 1 / 50  # of the picture's long side: anything broader is a shadow
SHOW_THROUGH = 0.33  # of the darkness of print: anything fainter is on the back of the leaf
FAINTEST_PRINT, GRAIN = 30, 6  # of 255


def paper_of(picture: Image.Image) -> Array:
    """How the paper would look with nothing printed on it, at a quarter of the size."""
    lightest = spread(np.asarray(picture.reduce(2)), 1, 1)[::2, ::2]
    reach = round(THICKEST_STROKE * max(lightest.shape) / 2) + 1
    return shrink(spread(lightest, reach, reach), reach, reach)


def darkness_of(greys: Array, paper: Array) -> Array:
    """How much of the light each pixel takes away, from 0 to 255."""
    light = np.float32(255) * greys
    light /= resize(np.maximum(paper, 1), like=greys)
    darkness: Array = 255 - light.clip(0, 255, out=light).astype(np.uint8)
    return darkness


def darkness_of_print(darkness: Array, text: Array) -> float:
    sample = darkness[::3, ::3][text[::3, ::3]]
    return max(FAINTEST_PRINT, float(np.percentile(sample, 96)) if sample.size else 255)


def stretched(darkness: Array, text: Array) -> Array:
    """With the grain of the paper at 0, and the print at 255."""
    grain = (
        float(np.percentile(darkness[::4, ::4][text[::4, ::4]], 25)) if text[::4, ::4].any() else 0
    )
    of_print = darkness_of_print(darkness, text)
    grain = min(GRAIN + grain, of_print / 4)
    levels = np.interp(np.arange(256), (grain, of_print), (0, 255))
    return np.asarray(Image.fromarray(darkness).point(levels.astype(int).tolist()))


def ink_of(darkness: Array, of_print: float, reach: float) -> Array:
    """The pixels nearly half as dark as the darkest within reach, so that blur fattens none."""
    least = spread(darkness, reach, reach) * np.uint16(9) // 20
    ink: Array = (darkness > least) & (darkness > int(SHOW_THROUGH * of_print))
    return ink


def x_height_of(darkness: Array, text: Array, of_print: float) -> float | None:
    """From the heights of the shorter letters, or None if there are none."""
    rows = np.cumsum(text[:, ::8].sum(axis=1))
    top, bottom = np.searchsorted(rows, rows[-1] * np.array([0.3, 0.7]))  # a sample is quicker
    band = slice(max(0, top - 60), bottom + 60)
    ink = ink_of(np.ascontiguousarray(darkness[band]), of_print, reach=max(darkness.shape) / 200)
    *_, heights, areas = patches(ink & text[band])[1][1:].T
    if not (heights > 3).any():
        return None
    # Weighted, so that dust and full stops count for little.
    weights = np.cumsum(np.bincount(heights, np.sqrt(areas) * (heights > 3)))
    return float(np.searchsorted(weights, 0.25 * weights[-1]))
