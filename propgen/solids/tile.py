"""A test piece: a set's own digits at several depths, facing up, sideways and down."""

from manifold3d import Manifold

from propgen.solids.cube import BOTTOM, FRONT, TOP
from propgen.solids.layout import Layout
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import Punches, to_mesh, union

DEPTHS = (0.2, 0.4, 0.6, 0.8, 1.0)
_FLOOR = 3.0  # mm: the deepest pockets above and below leave 1 mm between them
_WALL = 2.0
_MARGIN = 1.5  # mm round each number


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
