"""Tiles and cores, read from their STLs and put together as the printed sheet says."""

from itertools import combinations, permutations

import numpy as np
import pytest
import trimesh

from propgen.solids.cube import SIDES
from propgen.solids.jobs import plan_job
from tests.support.solids import (
    EVERY_DIGIT,
    UP,
    as_manifold,
    closed_solids,
    floors,
    layout_of,
    merge,
    read_die,
)

TURNS = [side.axes for side in SIDES]
STYLES = [
    {"clearance": 0.15},
    {"clearance": 0.5, "size": 15, "fillet": 0},
    {"clearance": 0.05, "size": 40, "edges": "round", "fillet": 2.5, "depth": 1},
]


@pytest.fixture(scope="module", params=STYLES, ids=str)
def one_die(request):
    layout = layout_of(**request.param)
    files = plan_job(layout, "", "mesh").make(["stl"])
    (core,) = closed_solids(files["cores.stl"])
    return layout, closed_solids(files["tiles.stl"]), core


def glued(tiles, core):
    """The core about the origin, and a tile on each side with its pegs right home."""
    floor = core.triangles[core.face_normals[:, 2] > 0.999, :, 2].min()
    seated = []
    for tile, turn in zip(tiles, TURNS, strict=True):
        on_top = tile.vertices - tile.bounds.mean(axis=0) * (1, 1, 0)
        on_top += UP * (floor - core.extents[2] / 2)
        seated.append(trimesh.Trimesh(on_top @ turn.T, tile.faces, process=False))
    return seated, as_manifold(core).translate(-core.bounds.mean(axis=0))


def test_tiles_and_core_make_the_die_and_clear_each_other(one_die):
    layout, tiles, core = one_die
    seated, _ = glued(tiles, core)
    die = trimesh.util.concatenate(seated)
    assert die.extents == pytest.approx([layout.size] * 3, abs=1e-3)
    assert sorted(read_die(die, 0)) == sorted(EVERY_DIGIT)
    bodies = [as_manifold(tile) for tile in seated]
    gaps = sorted(one.min_gap(other, 1) for one, other in combinations(bodies, 2))
    for_stairs = 0.2 / 2**0.5
    assert gaps == pytest.approx([layout.clearance + for_stairs] * 12 + [1] * 3, abs=1e-3)


def test_on_every_side_a_tile_goes_home_any_way_up_and_can_neither_slide_nor_turn(one_die):
    layout, tiles, core = one_die
    (top, *_), core = glued(tiles, core)
    tile = as_manifold(top).translate(0.001 * UP)
    for turn in TURNS:
        side = core.transform(np.c_[turn.T, np.zeros(3)])
        assert (tile.rotate((0, 0, 90)) ^ side).is_empty()
    pegs = (
        tile.slice(core.bounding_box()[5] - 0.3) ^ core.slice(core.bounding_box()[5] - 0.01).hull()
    )
    walls = core.slice(core.bounding_box()[5] - 0.3)
    play = layout.clearance / 2
    assert (pegs.offset(play - 0.005) ^ walls).is_empty()
    for moved in (pegs.translate((2 * play, 0)), pegs.translate((0, 2 * play))):
        assert not (moved ^ walls).is_empty()
    assert not (pegs.rotate(45) ^ walls).is_empty()


def test_at_45_degrees_nothing_hides_a_digit_and_the_digits_stay_apart(one_die):
    layout, tiles, _ = one_die
    for tile in tiles:
        digits = floors(tile, UP, tile.bounds[1, 2])  # the highest part, so nothing is in front
        assert len(digits) == 4
        for way in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            # Seen aslant, a digit's side shows as its top, moved by its height.
            for one, other in permutations(digits, 2):
                assert (one.translate(np.multiply(way, layout.depth)) ^ other).is_empty()


def test_all_lies_on_the_bed_with_only_short_bridges(one_die):
    _, tiles, core = one_die
    for part in (tiles[0], core):
        assert part.bounds[0, 2] == pytest.approx(0, abs=1e-6)
        is_steep = (part.face_normals[:, 2] < -0.72) & (part.triangles[:, :, 2].max(axis=1) > 1e-4)
        (roof,) = set(part.triangles[is_steep, :, 2].round(3).ravel())
        assert merge(floors(part, -UP, -roof)).offset(-4.5).is_empty()  # 9 mm at most
