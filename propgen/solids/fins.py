"""Stands a die on a corner, on three fins and a raft.

Only the three edges that rise from the lowest corner overhang. With each on a fin, every layer
of a face grows from the layer below, and no support touches a face.
"""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

import numpy as np
from manifold3d import CrossSection, Manifold
from numpy.typing import NDArray

from propgen.solids.cube import Cube
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import SLIVER, from_mesh, to_mesh, union

RAFT = 1.0  # mm thick
_LIFT = 3.0  # mm from the raft to the die: clear of the long-exposed layers, with room for cutters
_NECK, _TAPER = 0.3, 0.6  # mm down a fin: its thin top, where it snaps, and its thickening
_SLOPE = 1 / sqrt(2)  # of the lower edges
_FIN_TURNS = (0, 120, 240)  # degrees

# Turns a cube's long diagonal upright, with one of its lower edges above the x axis.
ON_A_CORNER = np.array([(2, -1, -1), (0, 1, -1), (1, 1, 1)]) / np.sqrt([[6], [2], [3]])


@dataclass(frozen=True)
class FinStand:
    cube: Cube
    contact: float  # the width of a fin where it meets the die

    @property
    def centre(self) -> NDArray[np.float64]:
        """The middle of the die, as it stands."""
        half_diagonal = sqrt(3) * (self.cube.size / 2 - self.cube.corner_depth)
        return np.array([0, 0, RAFT + _LIFT + half_diagonal])

    @cached_property
    def supports(self) -> Manifold:
        fin = self._make_fin()
        fins = [fin.rotate((0, 0, turn)) for turn in _FIN_TURNS]
        return union([self._make_raft(), self._make_post(), *fins])

    def stand_up(self, body: Mesh) -> Mesh:
        return body.translate(-self.cube.centre).rotate(ON_A_CORNER).translate(self.centre)

    def mount(self, body: Mesh) -> Mesh:
        """Return the die and its supports as one solid."""
        return to_mesh((from_mesh(self.stand_up(body)) + self.supports).simplify(SLIVER))

    @property
    def _thickness(self) -> float:
        return max(0.8, self.cube.size / 25)

    @property
    def _fin_top(self) -> NDArray[np.float64]:
        """The middle of the first lower edge, just short of the far end of its straight part."""
        along, beside = self.cube.flat / 2 - self.contact, self.cube.edge_depth - self.cube.size / 2
        return np.asarray(ON_A_CORNER @ (along, beside, beside) + self.centre)

    def _make_fin(self) -> Manifold:
        """Draw one cross-section out along an edge. It bites into the die, so they fuse."""
        reach, _, height = self._fin_top
        half = [
            (self._thickness / 2, -height),
            (self._thickness / 2, -_NECK - _TAPER),
            (self.contact / 2, -_NECK),
            (self.contact / 2, self.contact / 2),
        ]
        section = CrossSection([[*half, *((-across, up) for across, up in reversed(half))]])
        along_edge = [(0, 0, 1, 0), (1, 0, 0, 0), (0, 1, _SLOPE, height - _SLOPE * reach)]
        fin = section.extrude(reach).transform(np.array(along_edge))
        return fin.trim_by_plane((0, 0, 1), RAFT / 2)

    def _make_post(self) -> Manifold:
        """Return a post for the lowest corner, which prints first and needs holding."""
        height = RAFT / 2 + _LIFT + self.contact
        post = Manifold.cylinder(height, 1.5 * self._thickness, self.contact, 12)
        return post.rotate((0, 0, 15)).translate((0, 0, RAFT / 2))

    def _make_raft(self) -> Manifold:
        """Return the raft, whose rim leans out so that a scraper gets under it."""
        radius = 1.5 * self._thickness
        pad = Manifold.cylinder(RAFT, radius, radius + 0.8 * RAFT, 12)
        under_fin = pad.translate((self._fin_top[0] - radius / 2, 0, 0))
        return Manifold.batch_hull([under_fin.rotate((0, 0, turn)) for turn in _FIN_TURNS])
