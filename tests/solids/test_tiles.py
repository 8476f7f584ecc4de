"""Tiles and cores, read from their STLs and put together as the printed sheet says."""

import re
from itertools import combinations

import numpy as np
import pytest
import shapely
import trimesh
from scipy.spatial.transform import Rotation

from propgen import limits
from propgen.inputs.dice_sets import load_set
from propgen.paper.stock import PAPERS
from propgen.props.dice.solid.tile_sheet import tile_sheet
from propgen.solids.jobs import job_for
from tests.support.commands import build
from tests.support.pdfs import print_faults, text_of
from tests.support.solids import (
    EVERY_DIGIT,
    UP,
    as_manifold,
    closed_solids,
    floors,
    layer,
    layout_of,
    read_die,
    read_side,
    steepest_overhang,
)

TURNS = Rotation.from_euler(
    "xy", [(0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, 270)], degrees=True
).as_matrix()
STYLES = [
    {"clearance": 0.15},
    {"clearance": 0.5, "size": 16.5},
    {"clearance": 0.05, "size": 30, "edges": "round", "fillet": 2.5, "depth": 1},
]


@pytest.fixture(scope="module")
def heath():
    return build("dice model", tiles=True, format=["stl"], paper="a4")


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


def rows_of(pdf):
    return re.findall(r"\b" + r"\s+".join([r"(\d{3})"] * 6) + r"\b", text_of(pdf))


def test_the_sheet_and_the_plate_have_a_row_for_each_die(heath):
    dice = [tuple(map(str, die)) for die in load_set("heath").dice]
    assert rows_of(heath["tiles.pdf"]) == dice
    tiles, cores = closed_solids(heath["tiles.stl"]), closed_solids(heath["cores.stl"])
    assert [read_side(tile, UP, 0.6) for tile in tiles] == [face for die in dice for face in die]
    assert len({round(tile.bounds[0, 1]) for tile in tiles}) == len(cores) == 5
    assert heath.warnings == []
    volume = sum(part.volume for part in tiles + cores) / 1000
    assert heath.facts["volume_cm3"] == pytest.approx(volume, abs=0.01)


def test_one_swap_colours_every_digit_and_nothing_else(heath):
    swap = heath.facts["swap_height_mm"]
    plate = trimesh.util.concatenate(closed_solids(heath["tiles.stl"]))
    seen_from_above = plate.triangles[plate.face_normals[:, 2] > 0.01][:, :, 2]
    in_first_colour = seen_from_above[seen_from_above.min(axis=1) < swap + 1e-4]
    assert in_first_colour == pytest.approx(swap, abs=1e-4)
    assert len(floors(plate, UP, swap)) == 30 * 4  # three digits and their line


def test_tiles_and_core_make_the_die_with_the_stated_clearance(one_die):
    layout, tiles, core = one_die
    seated = glued(tiles, core)
    die = trimesh.util.concatenate(seated)
    assert die.extents == pytest.approx([layout.size] * 3, abs=1e-3)
    assert sorted(read_die(die, layout.depth)) == sorted(EVERY_DIGIT)
    assert die.convex_hull.volume == pytest.approx(layout.cube.volume, rel=0.002)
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
            face = max(layer(solid, height), key=lambda island: island.area)
            outlines = shapely.get_rings(face)
            assert min(a.distance(b) for a, b in combinations(outlines, 2)) > 0.799
        # The thinnest wall runs aslant, from the floor of a digit to the mitre.
        digits = shapely.get_coordinates(floors(tile, UP, floor))
        is_mitre = abs(tile.face_normals[:, 2] + 0.5**0.5) < 0.01
        normals, origins = tile.face_normals[is_mitre], tile.triangles[is_mitre, 0]
        reach = np.c_[digits, np.full(len(digits), floor)] @ normals.T
        assert ((normals * origins).sum(axis=1) - reach).min() > 0.799


def test_all_lies_on_the_bed_with_no_bridge_or_steep_overhang(one_die):
    _, tiles, core = one_die
    for part in [*tiles, core]:
        assert part.bounds[0, 2] == pytest.approx(0, abs=1e-6)
        assert steepest_overhang(part) < 45.5  # an STL's rounding tips the smallest triangles


@pytest.mark.parametrize("size", [16, 25.4, 200])
def test_the_sheet_takes_any_set_at_any_size(size):
    dice = [tuple(str(100 + 6 * die + face) for face in range(6)) for die in range(limits.DICE)]
    pdf = tile_sheet(layout_of(*dice, size=size, clearance=0.15), "Ours", "letter").finish()
    assert rows_of(pdf) == dice
    assert print_faults(pdf, PAPERS["letter"]) == []
