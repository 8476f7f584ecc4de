"""Small prints that settle a value before the dice are made: the depth, and the clearance."""

from dataclasses import replace

from manifold3d import Manifold

from propgen.solids.cube import BOTTOM, FRONT, TOP
from propgen.solids.layout import Layout
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import Punches, to_mesh, union
from propgen.solids.printers import CLEARANCE
from propgen.solids.tiles import Tiling

DEPTHS = (0.2, 0.4, 0.6, 0.8, 1.0)
CLEARANCES = (0.05, 0.1, 0.15, 0.2, 0.3)
_FLOOR = 3.0  # mm: the deepest pockets above and below leave 1 mm between them
_WALL = 2.0
_MARGIN = 1.5  # mm round each number
_STRIP, _SEAT = 1.2, 1.8  # mm thick: the fit gauge, and each side of a core on it
_LABEL_HEIGHT = 6.8


def make_depth_tile(layout: Layout) -> Mesh:
    """Return an L-shaped strip, with a column for each depth.

    The top of the floor gives the depth in digits that deep. The wall behind and the underside
    carry the set's widest number, because those print as a die's sides and bottom do.
    """
    lettering = layout.lettering
    sample = max(sorted(lettering.labels), key=lettering.width_of)
    column = max(map(lettering.width_of, [sample, *map(str, DEPTHS)])) + 2 * _MARGIN
    row, length = lettering.block_height + 2 * _MARGIN, column * len(DEPTHS)
    floor = Manifold.cube((length, row + _WALL, _FLOOR))
    wall = Manifold.cube((length, _WALL, _FLOOR + row)).translate((0, row, 0))

    cutters = []
    for number, depth in enumerate(DEPTHS):
        x, punches = (number + 0.5) * column, Punches(lettering, depth, layout.is_roofed)
        for side, marks, middle in (
            (TOP, lettering.set_line(str(depth), -lettering.height / 2), (x, row / 2, _FLOOR)),
            (FRONT, lettering.set_label(sample), (x, row, _FLOOR + row / 2)),
            (BOTTOM, lettering.set_label(sample), (x, row / 2, 0)),
        ):
            cutters.append(punches.place(marks, side, middle))
    return to_mesh(floor + wall - union(cutters))


def make_fit_gauge(layout: Layout) -> Mesh:
    """Return a loose tile, and a strip with the top of a core for each labelled clearance."""
    labels = replace(layout.lettering, height=_LABEL_HEIGHT)
    pitch, row = layout.size, _LABEL_HEIGHT + 2 * _MARGIN
    parts = [Manifold.cube((pitch * len(CLEARANCES), row + pitch, _STRIP))]
    raised = Punches(labels, _STRIP / 2, proud=layout.depth)
    for number, clearance in enumerate(CLEARANCES):
        x, core = (number + 0.5) * pitch, Tiling(replace(layout, clearance=clearance)).core
        seat = core.translate((x, row + pitch / 2, _STRIP + _SEAT - core.bounding_box()[5]))
        label = labels.set_line(str(clearance), -labels.height / 2)
        parts += [
            seat.trim_by_plane((0, 0, 1), _STRIP / 2),
            raised.place(label, TOP, (x, row / 2 + _MARGIN / 2, _STRIP)),
        ]
    tile = Tiling(replace(layout, clearance=CLEARANCE)).make_tile(layout.dice[0][0])
    beside = tile.translate((pitch / 2, row + 1.5 * pitch + _WALL, 0))
    return Mesh.from_parts([to_mesh(union(parts)), to_mesh(beside)])
