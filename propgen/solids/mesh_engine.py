"""Builds dice as triangle meshes, with manifold3d."""

from collections.abc import Iterable
from math import acos, ceil, pi

import numpy as np
from manifold3d import Manifold, Mesh64, OpType
from numpy.typing import ArrayLike

from propgen.progress import checkpoint
from propgen.solids.cube import CORNERS, Cube, Side
from propgen.solids.layout import Labels, Layout
from propgen.solids.lettering import Lettering, PlacedShape
from propgen.solids.mesh import Mesh

SLIVER = 1e-4  # mm: an STL cannot keep corners apart that are much closer
_PROUD = 0.5  # mm that a cutter stands out of the surface, so that no faces coincide


class MeshEngine:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._blank = blank(layout.cube)
        self._punches = Punches(layout.lettering)

    def body(self, die: Labels) -> Mesh:
        """The die with its numbers engraved."""
        return to_mesh(self._blank - self._numbers(die, _PROUD))

    def inlay(self, die: Labels) -> Mesh:
        """The numbers as solids that fill the body's pockets flush."""
        return to_mesh(self._numbers(die, 0))

    def _numbers(self, die: Labels, proud: float) -> Manifold:
        checkpoint()
        cube, depth = self._layout.cube, self._layout.depth
        return union(
            self._punches.sunk(marks, side, cube.middle_of(side), depth, proud)
            for side, marks in self._layout.marks_on(die)
        )


class Punches:
    """The lettering's shapes, each extruded once and then stretched into place."""

    def __init__(self, lettering: Lettering) -> None:
        self._solids = {name: shape.extrude(1) for name, shape in lettering.shapes.items()}

    def sunk(
        self,
        marks: list[PlacedShape],
        side: Side,
        middle: ArrayLike,
        depth: float,
        proud: float = _PROUD,
    ) -> Manifold:
        """The marks on a side whose middle is given, from `depth` below it to `proud` above."""
        axes, middle = side.axes, np.asarray(middle)
        return union(
            self._solids[shape].transform(
                np.column_stack([axes * (1, 1, depth + proud), axes @ (x, y, -depth) + middle])
            )
            for shape, x, y in marks
        )


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def to_mesh(solid: Manifold) -> Mesh:
    mesh = solid.to_mesh64()
    return Mesh(np.array(mesh.vert_properties), np.array(mesh.tri_verts, dtype=np.int64))


def from_mesh(mesh: Mesh) -> Manifold:
    return Manifold(Mesh64(np.ascontiguousarray(mesh.vertices), mesh.triangles.astype(np.uint64)))


def blank(cube: Cube) -> Manifold:
    if cube.bevelled:
        return Manifold.hull_points(np.vstack(cube.bevelled_faces()))
    octant = _octant(cube) if cube.is_rounded else np.zeros((1, 3))
    corners = [(octant + cube.flat / 2) * signs for signs in CORNERS]
    return Manifold.hull_points(np.vstack(corners) + cube.centre)


def _octant(cube: Cube) -> np.ndarray:
    """Points on an eighth of a ball, evenly spaced along each of its three arcs."""
    steps = ceil(pi / 4 / acos(1 - cube.chord_error / cube.edge))
    shares = [(i, j, steps - i - j) for i in range(steps + 1) for j in range(steps + 1 - i)]
    directions = np.sin(np.array(shares) * pi / 2 / steps)
    return np.asarray(cube.edge * directions / np.linalg.norm(directions, axis=1, keepdims=True))
