"""Builds dice as triangle meshes, with manifold3d."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from math import acos, ceil, pi

import numpy as np
from manifold3d import CrossSection, Manifold, Mesh64, OpType
from numpy.typing import ArrayLike

from propgen.progress import checkpoint
from propgen.solids.cube import CORNERS, Cube, Side
from propgen.solids.fonts.outlines import Ring
from propgen.solids.layout import Labels, Layout
from propgen.solids.lettering import Lettering, PlacedShape
from propgen.solids.mesh import Mesh

SLIVER = 1e-4  # mm: an STL cannot keep corners apart that are much closer
PROUD = 0.5  # mm that a cutter stands out of the surface, so that no faces coincide


class MeshEngine:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._blank = make_blank(layout.cube)
        self.engraving = Punches(layout.lettering, layout.depth, layout.is_roofed)
        self._inlay_pockets = Punches(layout.lettering, layout.inlay)
        self._inlays = Punches(layout.lettering, layout.inlay, proud=0)

    def make_body(self, die: Labels) -> Mesh:
        """Return the die with its numbers engraved."""
        return to_mesh(self._blank - self._place_numbers(die, self.engraving))

    def make_inlaid(self, die: Labels) -> tuple[Mesh, Mesh]:
        """Return the die with deeper pockets, and the inlays that fill them and need no roofs."""
        body = self._blank - self._place_numbers(die, self._inlay_pockets)
        return to_mesh(body), to_mesh(self._place_numbers(die, self._inlays))

    def measure_volume(self, die: Labels) -> float:
        """Work out the engraved die's volume, which is quicker than building it."""
        marks = (mark for _, marks in self._layout.place_marks(die) for mark in marks)
        return self._layout.cube.volume - sum(self.engraving.measure_volume(m.shape) for m in marks)

    def _place_numbers(self, die: Labels, punches: "Punches") -> Manifold:
        checkpoint()
        return union(
            punches.place(marks, side, self._layout.cube.middle_of(side))
            for side, marks in self._layout.place_marks(die)
        )


@dataclass(frozen=True)
class Punches:
    """The lettering's shapes as solids, from `depth` below a face to `proud` above it.

    In an upright wall, a pocket's flat ceiling would leave the outer bead hanging in the air.
    A roof fills the corner under it at 45°, and leaves the mouth just as the font draws it.
    """

    lettering: Lettering
    depth: float
    roofed: bool = False
    proud: float = PROUD
    _made: dict[str, Manifold] = field(default_factory=dict)

    def make(self, shape: str) -> Manifold:
        """Return a shape's solid, which is built once, however many copies are placed."""
        if shape not in self._made:
            ink, depth = self.lettering.shapes[shape], self.depth
            solid = ink.extrude(1).scale((1, 1, depth + self.proud)).translate((0, 0, -depth))
            if self.roofed:
                ceilings = (each for ring in ink.to_polygons() for each in _find_ceilings(ring))
                roofs = [_make_roof(ceiling, depth) for ceiling in ceilings]
                solid = Manifold.batch_boolean([solid, *roofs], OpType.Subtract).simplify(SLIVER)
            self._made[shape] = solid
        return self._made[shape]

    def measure_volume(self, shape: str) -> float:
        """Return how much a shape takes out from below the face."""
        return float(self.make(shape).volume() - self.proud * self.lettering.shapes[shape].area())

    def place(self, marks: list[PlacedShape], side: Side, middle: ArrayLike) -> Manifold:
        """Return these marks as one solid, on a side whose middle is given."""
        axes, middle = side.axes, np.asarray(middle)
        return union(
            self.make(shape).transform(np.column_stack([axes, axes @ (x, y, 0) + middle]))
            for shape, x, y in marks
        )


def _find_ceilings(ring: Ring) -> Iterator[Ring]:
    """Yield each stretch of an outline that has the ink below it, from left to right."""
    ring = np.roll(ring, -ring[:, 0].argmin(), axis=0)  # no stretch passes the leftmost point
    loop = np.vstack([ring, ring[:1]])
    leads_left = np.diff(loop[:, 0]) < -SLIVER
    for is_ceiling, stretch in groupby(range(len(ring)), leads_left.__getitem__):
        edges = list(stretch)
        if is_ceiling:
            yield loop[edges[0] : edges[-1] + 2][::-1]


def _make_roof(ceiling: Ring, depth: float) -> Manifold:
    """Sweep a right triangle along the ceiling from its tip at the mouth to below the floor."""
    reach, edges = depth + PROUD, len(ceiling) - 1
    straight = CrossSection([[(0, 0), (-reach, -reach), (0, -reach)]]).extrude(edges, edges - 1)

    def follow_ceiling(points: np.ndarray) -> np.ndarray:
        x, y = ceiling[np.rint(points[:, 2]).astype(np.intp)].T
        return np.column_stack([x, y + points[:, 0], points[:, 1]])

    return straight.warp_batch(follow_ceiling)


def union(solids: Iterable[Manifold]) -> Manifold:
    return Manifold.batch_boolean(list(solids), OpType.Add)


def loft(levels: Iterable[tuple[CrossSection, float]]) -> Manifold:
    """Return the convex solid round these outlines, each at its height."""
    rings = [np.insert(ring, 2, z, axis=1) for shape, z in levels for ring in shape.to_polygons()]
    return Manifold.hull_points(np.vstack(rings))


def to_mesh(solid: Manifold) -> Mesh:
    mesh = solid.to_mesh64()
    return Mesh(np.array(mesh.vert_properties), np.array(mesh.tri_verts, dtype=np.int64))


def from_mesh(mesh: Mesh) -> Manifold:
    return Manifold(Mesh64(np.ascontiguousarray(mesh.vertices), mesh.triangles.astype(np.uint64)))


def make_blank(cube: Cube) -> Manifold:
    """Return a die with no numbers."""
    if cube.bevelled:
        return Manifold.hull_points(np.vstack(cube.list_bevelled_faces()))
    octant = _sample_octant(cube) if cube.is_rounded else np.zeros((1, 3))
    corners = [(octant + cube.flat / 2) * signs for signs in CORNERS]
    return Manifold.hull_points(np.vstack(corners) + cube.centre)


def _sample_octant(cube: Cube) -> np.ndarray:
    """Return points on an eighth of a ball, evenly spaced along each of its three arcs."""
    steps = ceil(pi / 4 / acos(1 - cube.chord_error / cube.edge))
    shares = [(i, j, steps - i - j) for i in range(steps + 1) for j in range(steps + 1 - i)]
    directions = np.sin(np.array(shares) * pi / 2 / steps)
    return np.asarray(cube.edge * directions / np.linalg.norm(directions, axis=1, keepdims=True))
