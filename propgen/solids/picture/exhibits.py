"""What stands on the table in a picture: a die's triangles, and what each is made of."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from propgen.solids.cube import SIDES, Cube
from propgen.solids.fins import ON_A_CORNER, FinStand
from propgen.solids.layout import TILE_BODY, Labels
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import to_mesh
from propgen.solids.picture.raster import Floats, Integers
from propgen.solids.tiles import Tiling


class Surface(IntEnum):
    BODY = 0
    ROUND_EDGE = 1
    DIGIT = 2
    POCKET_WALL = 3
    SUPPORT = 4
    SEAM = 5  # in the shade between two tiles
    BEVEL = 6
    CASE = 7
    CASE_RECESS = 8


@dataclass(frozen=True)
class Exhibit:
    mesh: Mesh  # about the z axis, resting on z = 0
    surfaces: Integers  # of each triangle
    # The true way out at points on a round edge, which hides its facets.
    outward: Callable[[Floats], Floats] | None = None


def show_engraved(body: Mesh, cube: Cube) -> Exhibit:
    """Show a die with paint in its pockets."""
    middles = body.corners.mean(axis=1)
    from_centre = np.abs(middles - cube.centre)
    is_on_edge = (np.abs(cube.point_outward(middles)) > 1e-6).sum(axis=1) > 1
    is_on_side = cube.size / 2 - from_centre.max(axis=1) < 1e-6
    axis = from_centre.argmax(axis=1, keepdims=True)
    is_in_view = np.take_along_axis(np.abs(body.normals), axis, axis=1)[:, 0] > 0.1  # floor or roof
    surfaces = np.select(
        [is_on_edge, is_on_side, is_in_view],
        [Surface.ROUND_EDGE if cube.is_rounded else Surface.BEVEL, Surface.BODY, Surface.DIGIT],
        Surface.POCKET_WALL,
    )
    return Exhibit(body, surfaces, cube.point_outward)


def show_on_fins(body: Mesh, stand: FinStand) -> Exhibit:
    cube, supports = stand.cube, to_mesh(stand.supports)

    def outward(points: Floats) -> Floats:
        lying_flat = (points - stand.centre) @ ON_A_CORNER + cube.centre
        return np.asarray(cube.point_outward(lying_flat) @ ON_A_CORNER.T)

    surfaces = np.r_[show_engraved(body, cube).surfaces, _coat(supports, Surface.SUPPORT)]
    return Exhibit(Mesh.from_parts([stand.stand_up(body), supports]), surfaces, outward)


def show_tiled(die: Labels, tiling: Tiling, gap: float = 0) -> Exhibit:
    """Show a die in its two filaments, with each tile `gap` away from the core."""
    core = to_mesh(tiling.core)
    parts = [core.translate(-core.vertices.mean(axis=0))]
    surfaces = [_coat(core, Surface.SUPPORT if gap else Surface.SEAM)]
    for side, label in zip(SIDES, die, strict=True):
        # Just above the swap, or the face would be cut along its own plane.
        halves = tiling.make_tile(label).split_by_plane((0, 0, 1), TILE_BODY + 1e-3)
        for part, colour in zip(map(to_mesh, halves), (Surface.DIGIT, Surface.BODY), strict=True):
            parts.append(tiling.seat(part, side, gap))
            is_in_a_seam = (part.normals[:, 2] < -0.5) & (gap == 0)
            surfaces.append(np.where(is_in_a_seam, Surface.SEAM, colour))
    mesh = Mesh.from_parts(parts)
    on_the_table = mesh.translate((0, 0, -mesh.vertices[:, 2].min()))
    return Exhibit(on_the_table, np.concatenate(surfaces))


def _coat(mesh: Mesh, surface: Surface) -> Integers:
    return np.full(len(mesh.triangles), surface, np.intp)
