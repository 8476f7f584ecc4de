"""A die as six flat tiles, mitred like a picture frame, and a plain core to glue them to.

A tile prints face up. Its floor is in the digits' colour and all above is in the die's, so the
floor shows only through the digits. Pockets in the core would hold square tiles, but would
shrink the digits and leave the bottom pocket's roof to bridge the whole face.
"""

from math import sqrt

import numpy as np
from manifold3d import Manifold

from propgen.progress import checkpoint
from propgen.solids.cube import TOP, Cube, Side
from propgen.solids.layout import TILE_FLOOR, Layout
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import SLIVER, Punches, blank

_CORE_BEVEL = 0.6  # mm: room for spare glue, and for a first layer that has spread


class Tiling:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._punches = Punches(layout.lettering)
        self._core = Cube(layout.size - 2 * layout.tile_thickness, _CORE_BEVEL, bevelled=True)
        # Each mitre gives up half the clearance. The back gives up none, so that the core alone
        # sets the die's size, however hard the tiles are pressed.
        back = self._core.size - sqrt(2) * (layout.clearance or 0)
        top_of_die = blank(layout.cube).translate((0, 0, layout.tile_thickness - layout.size))
        self._blank = (top_of_die ^ mitred(back, layout.tile_thickness + 1)).simplify(SLIVER)

    @property
    def core(self) -> Manifold:
        return blank(self._core)

    @property
    def stripe(self) -> float:
        """How much of the floor's colour shows at a tile's rim, measured down it."""
        lowest = self._layout.cube.edge_depth - (self._layout.clearance or 0) / sqrt(8)
        return max(0, lowest - (self._layout.tile_thickness - TILE_FLOOR))

    def tile(self, label: str) -> Manifold:
        """Face up, centred on the z axis and resting on z = 0."""
        checkpoint()
        layout, face = self._layout, (0, 0, self._layout.tile_thickness)
        marks = layout.lettering.underlined(label)
        return self._blank - self._punches.sunk(marks, TOP, face, layout.depth)

    def seated(self, tile: Mesh, side: Side, gap: float = 0) -> Mesh:
        """A tile on this side of a core that is centred on the origin, or `gap` away from it."""
        return tile.turned(side.axes).moved(side.outward * (self._core.size / 2 + gap))


def mitred(width: float, height: float) -> Manifold:
    """A solid on a square base this wide, whose sides lean out at 45°."""
    square = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)])
    rims = [np.c_[square * (width / 2 + z), np.full(4, z)] for z in (0, height)]
    return Manifold.hull_points(np.vstack(rims))
