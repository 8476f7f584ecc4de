"""Small prints that settle a value before the dice are made: the depth, and the clearance."""

from dataclasses import replace
from math import sqrt

from manifold3d import Manifold

from propgen.solids.cube import BOTTOM, FRONT, TOP
from propgen.solids.layout import Layout
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import Punches, to_mesh, union
from propgen.solids.tiles import Tiling, mitred

DEPTHS = (0.2, 0.4, 0.6, 0.8, 1.0)
CLEARANCES = (0.05, 0.1, 0.15, 0.2, 0.3)
_FLOOR = 3.0  # mm: the deepest pockets above and below leave 1 mm between them
_WALL = 2.0
_MARGIN = 1.5  # mm round each number
_SEAT_FLOOR = 1.4  # mm: 0.8 is left under its label
_LABEL_HEIGHT = 6.8


def depth_tile(layout: Layout) -> Mesh:
    """An L-shaped strip, with a column for each depth.

    The top of the floor gives the depth in digits that deep. The wall behind and the underside
    carry the set's widest number, because those print as a die's sides and bottom do.
    """
    lettering = layout.lettering
    sample = max(sorted(lettering.labels), key=lettering.width_of)
    column = max(map(lettering.width_of, [sample, *map(str, DEPTHS)])) + 2 * _MARGIN
    row, length = lettering.block_height + 2 * _MARGIN, column * len(DEPTHS)
    floor = Manifold.cube((length, row + _WALL, _FLOOR))
    wall = Manifold.cube((length, _WALL, _FLOOR + row)).translate((0, row, 0))

    punches, cutters = Punches(lettering), []
    for number, depth in enumerate(DEPTHS):
        x = (number + 0.5) * column
        for side, marks, middle in (
            (TOP, lettering.line(str(depth), -lettering.height / 2), (x, row / 2, _FLOOR)),
            (FRONT, lettering.underlined(sample), (x, row, _FLOOR + row / 2)),
            (BOTTOM, lettering.underlined(sample), (x, row / 2, 0)),
        ):
            cutters.append(punches.sunk(marks, side, middle, depth))
    return to_mesh(floor + wall - union(cutters))


def fit_gauge(layout: Layout) -> Mesh:
    """A loose tile, and a strip with a seat for each clearance, whose floor says which.

    A seat's sloping walls stand where the tile's four neighbours would. In a seat with room
    enough, the tile rests on the floor and its face is level with the strip.
    """
    tight = replace(layout, clearance=0)
    thickness, labels = tight.tile_thickness, replace(tight.lettering, height=_LABEL_HEIGHT)
    pitch = layout.size + 2 * _WALL
    strip = Manifold.cube((pitch * len(CLEARANCES), pitch, _SEAT_FLOOR + thickness))

    punches, cutters = Punches(labels), []
    for number, clearance in enumerate(CLEARANCES):
        middle = ((number + 0.5) * pitch, pitch / 2, _SEAT_FLOOR)
        floor = layout.size - 2 * thickness + 2 * sqrt(2) * clearance
        label = labels.line(str(clearance), -labels.height / 2)
        cutters += [
            mitred(floor, thickness + 0.1).translate(middle),
            punches.sunk(label, TOP, middle, layout.depth),
        ]
    tile = Tiling(tight).tile(layout.dice[0][0]).translate((pitch / 2, 1.5 * pitch + _WALL, 0))
    return Mesh.of_parts([to_mesh(strip - union(cutters)), to_mesh(tile)])
