"""Tiles and cores, read from their STLs and put together as the printed sheet says."""

from itertools import combinations

import numpy as np
import pytest
import trimesh

from propgen.solids.cube import SIDES
from propgen.solids.jobs import job_for
from tests.support.solids import (
    EVERY_DIGIT,
    UP,
    as_manifold,
    closed_solids,
    floors,
    hull_of,
    layer,
    layout_of,
    read_die,
    steepest_overhang,
)

TURNS = [side.axes for side in SIDES]
STYLES = [
    {"clearance": 0.15},
    {"clearance": 0.5, "size": 16.5},
    {"clearance": 0.05, "size": 30, "edges": "round", "fillet": 2.5, "depth": 1},
]


@pytest.fixture(scope="module", params=STYLES, ids=str)
def one_die(request):
    layout = layout_of(**request.param)
    files = job_for(layout, "", "mesh").make(["stl"])
    (core,) = closed_solids(files["cores.stl"])
    return layout, closed_solids(files["tiles.stl"]), core


def glued(tiles, core):
    """Each tile's back on the middle of a side of the core, which is about the origin."""
    seated = []
    for tile, turn in zip(tiles, TURNS, strict=True):
        on_top = tile.vertices - tile.bounds.mean(axis=0) * (1, 1, 0) + UP * core.extents / 2
        seated.append(trimesh.Trimesh(on_top @ turn.T, tile.faces, process=False))
    return seated


def test_tiles_and_core_make_the_die_with_the_stated_clearance(one_die):
    layout, tiles, core = one_die
    seated = glued(tiles, core)
    die = trimesh.util.concatenate(seated)
    assert die.extents == pytest.approx([layout.size] * 3, abs=1e-3)
    assert sorted(read_die(die, layout.depth)) == sorted(EVERY_DIGIT)
    assert hull_of(die).volume == pytest.approx(layout.cube.volume, rel=0.002)
    hulls = [as_manifold(tile).hull() for tile in seated]
    gaps = sorted(one.min_gap(other, 1) for one, other in combinations(hulls, 2))
    assert gaps == pytest.approx([layout.clearance] * 12 + [1] * 3, abs=1e-3)


def test_no_wall_is_under_the_nozzles_limit(one_die):
    layout, tiles, _ = one_die
    for tile in tiles:
        solid, top = as_manifold(tile), tile.bounds[1, 2]
        floor = top - layout.depth
        assert floor >= 0.8
        for height in (floor + 0.001, top - 0.001):
            face = max(layer(solid, height), key=lambda island: island.area())
            wells = [well for well in (face.hull() - face).decompose() if well.area() > 0.01]
            for one, other in combinations(wells, 2):
                assert (one.offset(0.79) ^ other).is_empty()
            assert all((well.offset(0.79) - face.hull()).is_empty() for well in wells)
        # The thinnest wall runs aslant, from the floor of a digit to the mitre.
        digits = np.vstack(
            [ring for piece in floors(tile, UP, floor) for ring in piece.to_polygons()]
        )
        is_mitre = abs(tile.face_normals[:, 2] + 0.5**0.5) < 0.01
        normals, origins = tile.face_normals[is_mitre], tile.triangles[is_mitre, 0]
        reach = np.c_[digits, np.full(len(digits), floor)] @ normals.T
        assert ((normals * origins).sum(axis=1) - reach).min() > 0.799


def test_all_lies_on_the_bed_with_no_bridge_or_steep_overhang(one_die):
    _, tiles, core = one_die
    for part in [*tiles, core]:
        assert part.bounds[0, 2] == pytest.approx(0, abs=1e-6)
        assert steepest_overhang(part) < 45.5  # an STL's rounding tips the smallest triangles
