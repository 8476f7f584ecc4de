"""The plate of tiles, and the sheet that sorts them."""

import re

import pytest
import trimesh

from propgen import limits
from propgen.inputs.dice_sets import load_set
from propgen.paper.stock import PAPERS
from propgen.props.dice.solid.tile_sheet import make_tile_sheet
from tests.support.commands import build
from tests.support.pdfs import print_faults, text_of
from tests.support.solids import (
    UP,
    closed_solids,
    floors,
    layout_of,
    read_side,
)


@pytest.fixture(scope="module")
def heath():
    return build("dice model", tiles=True, format=["stl"], paper="a4")


def rows_of(pdf):
    return re.findall(r"\b" + r"\s+".join([r"(\d{3})"] * 6) + r"\b", text_of(pdf))


def test_the_sheet_and_the_plate_have_a_row_for_each_die(heath):
    dice = [tuple(map(str, die)) for die in load_set("heath").dice]
    assert rows_of(heath["tiles.pdf"]) == dice
    assert "File > Open Project" in " ".join(text_of(heath["tiles.pdf"]).split())
    tiles, cores = closed_solids(heath["tiles.stl"]), closed_solids(heath["cores.stl"])
    assert [read_side(tile, UP, 0) for tile in tiles] == [face for die in dice for face in die]
    assert len({round(tile.bounds[0, 1]) for tile in tiles}) == len(cores) == 5
    assert heath.warnings == []
    volume = sum(part.volume for part in tiles + cores) / 1000
    assert heath.facts["volume_cm3"] == pytest.approx(volume, abs=0.01)


def test_one_swap_colours_every_digit_and_nothing_else(heath):
    swap = heath.facts["swap_height_mm"]
    plate = trimesh.util.concatenate(closed_solids(heath["tiles.stl"]))
    heights = plate.vertices[:, 2]
    assert set(heights[heights > swap + 1e-4].round(4)) == {heath.facts["tile_thickness_mm"]}
    assert len(floors(plate, UP, heights.max())) == 30 * 4  # three digits and their line


@pytest.mark.parametrize("size", [16, 25.4, 200])
def test_the_sheet_takes_any_set_at_any_size(size):
    dice = [tuple(str(100 + 6 * die + face) for face in range(6)) for die in range(limits.DICE)]
    pdf = make_tile_sheet(layout_of(*dice, size=size, clearance=0.15), "Ours", "letter").finish()
    assert rows_of(pdf) == dice
    assert print_faults(pdf, PAPERS["letter"]) == []
