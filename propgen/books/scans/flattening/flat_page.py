"""Redraws each page of a picture flat, square and evenly lit."""

from dataclasses import dataclass

import cv2
import numpy as np

from propgen.books.lines import Bounds
from propgen.books.scans.flattening import lighting
from propgen.books.scans.flattening.arrays import Array, spread
from propgen.books.scans.flattening.bend import Bend, traces_of
from propgen.books.scans.flattening.keystone import Keystone, keystone_of
from propgen.books.scans.flattening.sketch import X_HEIGHT, Sketch, Survey
from propgen.books.scans.flattening.spine import pages_in

MARGINS = (7, 9)  # x-heights kept beside the text, and above and below it
GRID = 24  # pixels between the points for which the bend is worked out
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
    # A ring of cells more is worked out than is kept, as enlarging distorts the outermost.
    across, down = np.meshgrid(
        *(corner[n] + (np.arange(-1, cells[n] + 1) + 0.5) * GRID / zoom for n in (0, 1))
    )
    x, level = keystone.seen(across, down)
    in_sketch = np.dstack([x, bend.height(x, level)]).astype(np.float32)

    def enlarged(grid: Array, times: int) -> Array:
        return cv2.resize(grid, None, fx=times, fy=times)[times:-times, times:-times]

    def from_sketch(layer: Array) -> Array:
        small = cv2.remap(layer, enlarged(in_sketch, GRID // 4), None, cv2.INTER_NEAREST)
        return cv2.resize(small, None, fx=4, fy=4, interpolation=cv2.INTER_NEAREST)

    in_picture = enlarged(cv2.transform(in_sketch, sketch.to_picture), GRID)
    darkness = cv2.remap(found.darkness, in_picture, None, cv2.INTER_LINEAR)
    darkness *= from_sketch(side.view(np.uint8))
    text = from_sketch((sketch.text & side).view(np.uint8)).view(bool)
    left, top = ((corner + keystone.middle - X_HEIGHT) / sketch.scale).tolist()
    return FlatPage(
        lighting.stretched(darkness, text),
        from_sketch(sketch.paper),
        text,
        from_sketch((sketch.in_frame & spread(side, X_HEIGHT, 0)).view(np.uint8)).view(bool),
        found.x_height * zoom * sketch.scale,
        Bounds(left, top, left + darkness.shape[1], top + darkness.shape[0]),
        sketch.picture_size,
    )
