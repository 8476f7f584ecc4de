"""A die as six tiles, mitred like a picture frame, and a core that they key to.

A tile prints face up, and its digits stand proud, so that one change of filament colours them
all round and they read from any side. Its back is a dish with a peg in it, and the core has
sockets: neither part can have a boss underneath, since it would not lie flat on the bed.
The pegs are squares set on a corner, so that the sockets in the core's walls have 45° roofs.
"""

from itertools import product
from math import ceil, sqrt

import numpy as np
from manifold3d import CrossSection, Manifold

from propgen.progress import checkpoint
from propgen.solids.cube import SIDES, TOP, Cube, Side
from propgen.solids.layout import TILE_BODY, Layout
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import PROUD, SLIVER, Punches, loft, make_blank, union

# All in mm.
_LAYER = 0.2  # the thickest that the clearance allows for
_PEG = 1.2  # long, which is the depth of the dish
_LEAD_IN = 0.2  # at a peg's tip, which also makes room for a first layer that has spread
_GLUE = 0.2  # between the dish and the core, so that only the pegs' ends set the die's size
_RIM = 1.2  # from the dish to the middle of the seam, on the bed
_WIDEST_CELL = 10  # a larger tile has more pegs, so that no bridge is long


class Tiling:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._clearance = layout, layout.clearance or 0
        self._digits = Punches(layout.lettering, _GLUE, proud=layout.depth)
        self._between_backs = layout.cube.size - 2 * TILE_BODY
        dish = self._between_backs - 2 * _RIM
        self._flat = dish - 2 * _PEG - 2 * _GLUE
        size = self._between_backs + 2 * (_PEG - _GLUE)
        self._core = Cube(size, (size - self._flat) / 2, bevelled=True)
        # Sliced, a mitre is a staircase whose corners stand out by half a layer, so it gives
        # up that much as well as half the clearance.
        back = self._between_backs - sqrt(2) * self._clearance - _LAYER
        slab = _make_taper(back, back + 2 * (TILE_BODY + 1), TILE_BODY + 1)
        slab ^= make_blank(layout.cube).translate((0, 0, TILE_BODY - layout.cube.size))
        hollow = _make_taper(dish + 2, dish - 2 * _PEG, _PEG + 1).translate((0, 0, -1))
        pegs = union(
            loft([(peg.offset(-_LEAD_IN), 0), (peg, _LEAD_IN), (peg, _PEG + _GLUE)])
            for peg in self._outline_pegs(play=0)
        )
        self._blank = (slab - hollow + pegs).simplify(SLIVER)

    @property
    def core(self) -> Manifold:
        depth = _PEG - _GLUE
        outlines = self._outline_pegs(self._clearance)
        sockets = union(loft([(socket, -depth), (socket, PROUD)]) for socket in outlines)
        return make_blank(self._core) - union(
            sockets.transform(np.column_stack([side.axes, self._core.middle_of(side)]))
            for side in SIDES
        )

    def make_tile(self, label: str) -> Manifold:
        """Return a tile face up, centred on the z axis and resting on z = 0."""
        checkpoint()
        marks = self._layout.lettering.set_label(label)
        return self._blank + self._digits.place(marks, TOP, (0, 0, TILE_BODY))

    def seat(self, tile: Mesh, side: Side, gap: float = 0) -> Mesh:
        """Put a tile on this side of a core that is centred on the origin, or `gap` from it."""
        return tile.rotate(side.axes).translate(side.outward * (self._between_backs / 2 + gap))

    def _outline_pegs(self, play: float) -> list[CrossSection]:
        """Return the pegs' outlines. Only sockets have `play`, so one tile suits any of them."""
        count = ceil(self._flat / _WIDEST_CELL)
        cell = self._flat / count
        side = 0.75 * cell / sqrt(2) + play
        peg = CrossSection.square((side, side), center=True).rotate(45)
        places = (np.arange(count) - (count - 1) / 2) * cell
        return [peg.translate(place) for place in product(places, places)]


def _make_taper(bottom: float, top: float, height: float) -> Manifold:
    """Return a solid between two squares, of these widths, on the z axis."""
    square = CrossSection.square((1, 1), center=True)
    return loft([(square.scale(bottom), 0), (square.scale(top), height)])
