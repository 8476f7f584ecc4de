"""Redraws each page of a picture flat, square and evenly lit."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from propgen.books.lines import Bounds
from propgen.books.scans.flattening import lighting
from propgen.books.scans.flattening.arrays import Array, spread
from propgen.books.scans.flattening.bend import Bend, traces_of
from propgen.books.scans.flattening.keystone import Keystone, keystone_of
from propgen.books.scans.flattening.sketch import X_HEIGHT, Sketch, Survey
from propgen.books.scans.flattening.spine import pages_in

MARGINS = (7, 9)  # x-heights kept beside the text, and above and below it
GRID = 32  # pixels between the points for which the bend is worked out
COARSE = 4  # pixels of the page to each that is taken from the sketch
FAINTEST_MARK = 0.1  # of the darkness of print: a cell with nothing darker is left blank
LONGEST_SIDE = 3600


@dataclass(frozen=True)
class FlatPage:
    """Its arrays all have one size, and about the picture's scale."""

    darkness: Array  # 255 for the darkest print
    paper: Array  # its brightness in the picture
    text: Array  # where the OCR model sees text
    in_frame: Array  # False outside the picture, and beyond the spine
    x_height: float  # roughly
    place: Bounds  # roughly where it lies in the picture, once that is upright
    picture_size: tuple[float, float]


def flat_pages(found: Survey, angle: float) -> list[FlatPage]:
    """The pages of a picture whose lines run at this angle, from left to right."""
    sketch = Sketch(found, angle)
    return [_flattened(found, sketch, side) for side in pages_in(sketch)]


def _flattened(found: Survey, sketch: Sketch, side: Array) -> FlatPage:
    ink = sketch.ink & side
    traces = traces_of(sketch.darkness * spread(ink, 1, 1), X_HEIGHT)
    bend = Bend(traces, X_HEIGHT)
    y, x = (places[::7].astype(float) for places in np.nonzero(ink))
    keystone = Keystone((x.mean(), y.mean()))
    if len(traces.x):
        levels = traces.means(bend.level(traces.x, traces.y))
        keystone = keystone_of(*traces.ends(), levels, X_HEIGHT)

    squared = np.array(keystone.squared(x, bend.level(x, y)))
    margins = X_HEIGHT * np.array(MARGINS)
    corner, extent = squared.min(axis=1) - margins, np.ptp(squared, axis=1) + 2 * margins
    zoom = min(1 / sketch.scale, LONGEST_SIDE / extent.max())
    cells = np.ceil(extent * zoom / GRID).astype(int)
    across, down = np.meshgrid(*(corner[n] + np.arange(cells[n] + 1) * GRID / zoom for n in (0, 1)))
    x, level = keystone.seen(across, down)
    # Where each corner of the grid lies in the sketch, whose first pixel has its middle at a half.
    in_sketch = np.array([x, bend.height(x, level)]) + 0.5
    columns, rows = (
        _interpolate(places).clip(0, size - 1).astype(int)
        for places, size in zip(in_sketch, side.shape[::-1], strict=True)
    )

    def from_sketch(layer: Array) -> Array:
        return np.repeat(np.repeat(layer[rows, columns], COARSE, axis=1), COARSE, axis=0)

    in_picture = np.dstack([*in_sketch, np.ones_like(x)]) @ sketch.to_picture.T
    is_marked = (sketch.text | (sketch.darkness + sketch.creases > FAINTEST_MARK)) & side
    by_cell = spread(is_marked, 1, 1)[rows, columns].reshape(cells[1], -1, cells[0], GRID // COARSE)
    darkness = _redraw(found.darkness, in_picture, by_cell.any(axis=(1, 3))) * from_sketch(side)
    text = from_sketch(sketch.text & side)
    left, top = ((corner + keystone.middle - X_HEIGHT) / sketch.scale).tolist()
    return FlatPage(
        lighting.stretched(darkness, text),
        from_sketch(sketch.paper),
        text,
        from_sketch(sketch.in_frame & spread(side, X_HEIGHT, 0)),
        found.x_height * zoom * sketch.scale,
        Bounds(left, top, left + darkness.shape[1], top + darkness.shape[0]),
        sketch.picture_size,
    )


def _interpolate(grid: Array) -> Array:
    """From a value at each corner of the grid to one for every few pixels of the page."""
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
