"""Redraws each page of a picture flat, square and evenly lit."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from propgen.books.lines import Bounds
from propgen.books.scans.flattening import lighting
from propgen.books.scans.flattening.arrays import Array, spread
from propgen.books.scans.flattening.bend import Bend, trace_lines
from propgen.books.scans.flattening.keystone import Keystone, fit_keystone
from propgen.books.scans.flattening.sketch import X_HEIGHT, Sketch, Survey
from propgen.books.scans.flattening.spine import find_pages

MARGINS = (7, 9)  # x-heights kept beside the text, and above and below it
GRID = 32  # pixels between the points for which the bend is worked out
COARSE = 4  # pixels of the page to each that is taken from the sketch
FAINTEST_MARK = 0.1  # of the darkness of print: a cell with nothing darker is left blank
LONGEST_SIDE = 3600


@dataclass(frozen=True)
class FlatPage:
    """A page laid flat. Its arrays all have one size, and about the picture's scale."""

    darkness: Array  # 255 for the darkest print
    paper: Array  # its brightness in the picture
    text: Array  # where the OCR model sees text
    in_frame: Array  # False outside the picture, and beyond the spine
    x_height: float  # roughly
    place: Bounds  # roughly where it lies in the picture, once that is upright
    picture_size: tuple[float, float]


def flatten_pages(found: Survey, angle: float) -> list[FlatPage]:
    """The pages of a picture whose lines run at this angle, from left to right."""
    sketch = Sketch(found, angle)
    return [_flatten(found, sketch, side) for side in find_pages(sketch)]


def _flatten(found: Survey, sketch: Sketch, side: Array) -> FlatPage:
    """Redraw the page that lies within this mask of the sketch."""
    ink = sketch.ink & side
    y, x = np.divmod(np.flatnonzero(ink)[::7], ink.shape[1])  # a sample is enough
    bend, keystone = _fit_shape(sketch.darkness * spread(ink, 1, 1), middle=(x.mean(), y.mean()))
    squared = np.array(keystone.to_square(x, bend.find_level(x, y)))
    margins = X_HEIGHT * np.array(MARGINS)
    corner, extent = squared.min(axis=1) - margins, np.ptp(squared, axis=1) + 2 * margins
    zoom = min(1 / sketch.scale, LONGEST_SIDE / extent.max())
    cells = np.ceil(extent * zoom / GRID).astype(int)
    across, down = np.meshgrid(*(corner[n] + np.arange(cells[n] + 1) * GRID / zoom for n in (0, 1)))
    x, level = keystone.from_square(across, down)
    # Where each corner of the grid lies in the sketch, whose first pixel has its middle at a half.
    in_sketch = np.array([x, bend.find_y(x, level)]) + 0.5
    columns, rows = (
        _interpolate(places).clip(0, size - 1).astype(int)
        for places, size in zip(in_sketch, side.shape[::-1], strict=True)
    )
    pixels = np.ascontiguousarray(rows * side.shape[1] + columns)

    def lay_flat(layer: Array) -> Array:
        return layer.take(pixels).repeat(COARSE, axis=1).repeat(COARSE, axis=0)

    in_picture = np.dstack([*in_sketch, np.ones_like(x)]) @ sketch.to_picture.T
    is_marked = (sketch.text | (sketch.darkness + sketch.creases > FAINTEST_MARK)) & side
    by_cell = spread(is_marked, 1, 1).take(pixels).reshape(cells[1], -1, cells[0], GRID // COARSE)
    darkness = _redraw(found.darkness, in_picture, by_cell.max(axis=1).max(axis=2))
    darkness = darkness * lay_flat(side)
    text = lay_flat(sketch.text & side)
    left, top = ((corner + keystone.middle - X_HEIGHT) / sketch.scale).tolist()
    return FlatPage(
        lighting.stretch_contrast(darkness, text),
        lay_flat(sketch.paper),
        text,
        lay_flat(sketch.in_frame & spread(side, X_HEIGHT, 0)),
        found.x_height * zoom * sketch.scale,
        Bounds(left, top, left + darkness.shape[1], top + darkness.shape[0]),
        sketch.picture_size,
    )


def _fit_shape(darkness: Array, middle: tuple[float, float]) -> tuple[Bend, Keystone]:
    """How the page curves and leans, going by its lines. With none, it is taken to be flat."""
    traces = trace_lines(darkness, X_HEIGHT)
    bend = Bend(traces, X_HEIGHT)
    if not len(traces.x):
        return bend, Keystone(middle)
    levels = traces.average(bend.find_level(traces.x, traces.y))
    starts, ends = traces.gather(np.minimum, traces.x), traces.gather(np.maximum, traces.x)
    return bend, fit_keystone(starts, ends, levels, X_HEIGHT)


def _interpolate(grid: Array) -> Array:
    """Turn a value at each corner of the grid into one for every few pixels of the page."""
    times = GRID // COARSE
    shares = (np.arange(times)[:, np.newaxis] + 0.5) / times
    for _ in grid.shape:
        between = grid[:-1, np.newaxis] + shares * np.diff(grid, axis=0)[:, np.newaxis]
        grid = between.reshape(-1, grid.shape[1]).T
    return grid


def _redraw(greys: Array, corners: Array, wanted: Array) -> Array:
    """Draw the grid's wanted cells square. `corners` has the x and y of each in the picture."""
    quads = np.dstack([corners[:-1, :-1], corners[1:, :-1], corners[1:, 1:], corners[:-1, 1:]])
    mesh = [
        ((GRID * column, GRID * row, GRID * (column + 1), GRID * (row + 1)), quad)
        for (row, column), quad in zip(
            np.argwhere(wanted).tolist(), quads[wanted].tolist(), strict=True
        )
    ]
    size, picture = (GRID * quads.shape[1], GRID * len(quads)), Image.fromarray(greys)
    return np.asarray(
        picture.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)
    )
