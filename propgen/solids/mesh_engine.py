"""Builds dice as triangle meshes, with manifold3d."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import acos, ceil, pi

import numpy as np
from manifold3d import CrossSection, Manifold, Mesh64, OpType
from numpy.typing import ArrayLike

from propgen.progress import checkpoint
from propgen.solids.cube import CORNERS, Cube, Side
from propgen.solids.layout import Labels, Layout
from propgen.solids.lettering import Lettering, PlacedShape
from propgen.solids.mesh import Mesh
from propgen.solids.pockets import PROUD, make_pocket


class MeshEngine:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._blank = blank(layout.cube)
        self.engraving = Punches(layout.lettering, layout.depth, layout.is_roofed)
        self._inlay_pockets = Punches(layout.lettering, layout.inlay)
        self._inlays = Punches(layout.lettering, layout.inlay, proud=0)

    def body(self, die: Labels) -> Mesh:
        """The die with its numbers engraved."""
        return to_mesh(self._blank - self._numbers(die, self.engraving))

    def inlay(self, die: Labels) -> tuple[Mesh, Mesh]:
        """The die with deeper pockets, and the numbers that fill them flush and need no roofs."""
        body = self._blank - self._numbers(die, self._inlay_pockets)
        return to_mesh(body), to_mesh(self._numbers(die, self._inlays))

    def volume_of(self, die: Labels) -> float:
        """Of the engraved die with a perfect blank, which is quicker to work out than to build."""
        marks = (mark for _, marks in self._layout.marks_on(die) for mark in marks)
        return self._layout.cube.volume - sum(self.engraving.volume_of(m.shape) for m in marks)

    def _numbers(self, die: Labels, punches: "Punches") -> Manifold:
        checkpoint()
        return union(
            punches.place(marks, side, self._layout.cube.middle_of(side))
            for side, marks in self._layout.marks_on(die)
        )


@dataclass(frozen=True)
class Punches:
    """The lettering's shapes as solids, from `depth` below a face to `proud` above it."""

    lettering: Lettering
    depth: float
    roofed: bool = False
    proud: float = PROUD
    _made: dict[str, Manifold] = field(default_factory=dict)

    def make(self, shape: str) -> Manifold:
        """Each is built once, however many copies are placed."""
        if shape not in self._made:
            ink = self.lettering.shapes[shape]
            self._made[shape] = make_pocket(ink, self.depth, self.roofed, self.proud)
        return self._made[shape]

    def volume_of(self, shape: str) -> float:
        """Below the face."""
        return float(self.make(shape).volume() - self.proud * self.lettering.shapes[shape].area())

    def place(self, marks: list[PlacedShape], side: Side, middle: ArrayLike) -> Manifold:
        """The marks on a side whose middle is given."""
        axes, middle = side.axes, np.asarray(middle)
        return union(
            self.make(shape).transform(np.column_stack([axes, axes @ (x, y, 0) + middle]))
            for shape, x, y in marks
        )


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def loft(levels: Iterable[tuple[CrossSection, float]]) -> Manifold:
    """The convex solid round these outlines, each at its height."""
    rings = [np.insert(ring, 2, z, axis=1) for shape, z in levels for ring in shape.to_polygons()]
    return Manifold.hull_points(np.vstack(rings))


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
