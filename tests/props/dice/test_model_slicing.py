"""What the real PrusaSlicer and Cura's own reader make of the files."""

import json
import os
import re
import subprocess
from io import BytesIO
from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

from tests.support.commands import run_json, system_program
from tests.support.samples import two_dice
from tests.support.slicing import (
    OVERHANG,
    SMALL_BED,
    WALLS_ONLY,
    Slicer,
    measure_lid_gap,
    measure_side_inlays,
    measure_wall_over_air,
)

# Debian builds Savitar for its own Python only.
SYSTEM_PYTHON = "/usr/bin/python3"
CURA_READER = """
import json, sys, zipfile, Savitar
scene = Savitar.ThreeMFParser().parse(zipfile.ZipFile(sys.argv[1]).read("3D/3dmodel.model"))
meshes = {node.getName(): node.getMeshData() for node in scene.getSceneNodes()}
corners = {name: mesh.getFlatVerticesAsBytes().hex() for name, mesh in meshes.items()}
print(json.dumps([scene.getUnit(), corners]))
"""


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sliced")
    (folder / "one.txt").write_text("107 206 305 404 503 602")
    model = ["dice", "model", "--format", "stl", "--format", "3mf", "--set"]
    one, two = [*model, folder / "one.txt"], [*model, two_dice(folder)]
    fins = ["--printer", "resin", "--supports", "fins"]
    answers = {
        "cad": run_json(*two, "-o", folder / "cad"),
        "mesh": run_json(*one, "--engine", "mesh", "--printer", "resin", "-o", folder / "mesh"),
        "fins": run_json(*one, *fins, "-o", folder / "fins"),
        "tiles": run_json(*one, "--tiles", "-o", folder / "tiles"),
        "trials": run_json("calibrate", "-o", folder / "trials"),
        "case": run_json(
            "dice", "case", "--set", folder / "one.txt", "--size=8", "-o", folder / "case"
        ),
    }
    return folder, answers


@pytest.fixture(scope="module")
def slicer(made):
    return Slicer(system_program("prusa-slicer"), made[0])


def heights_in(gcode):
    return [float(height) for height in re.findall(r"^;Z:([\d.]+)", gcode, re.MULTILINE)]


def test_nothing_needs_repair(slicer):
    stls = sorted(slicer.folder.glob("*/*.stl"))
    plates = [
        "cad/dice-plain.3mf",
        "cad/dice-prusa.3mf",
        "fins/dice-plain.3mf",
        "tiles/tiles.3mf",
        "case/case.3mf",
    ]
    report = slicer.run("--info", *stls, *plates)
    assert len(stls) == 10
    assert report.count("manifold = yes") == len(stls) + 2 + 2 + 1 + 6 + 2
    parts = re.findall(r"number_of_parts = +(\d+)", report)
    several = {
        stl.name: int(count) for stl, count in zip(stls, parts, strict=False) if count != "1"
    }
    assert several == {"tiles.stl": 6, "test-fit.stl": 2}
    assert not re.search("degenerate|fixed|removed|added|reversed|backwards|open_edges", report)


@pytest.mark.parametrize(
    ("file", "is_roofed"), [("cad/die-1.stl", True), ("mesh/die-1.stl", False)]
)
def test_no_outer_wall_overhangs_a_side_pocket_unless_the_die_is_for_resin(slicer, file, is_roofed):
    beads = slicer.slice_walls(file, 0.2)
    assert beads[-1].z == 20
    in_the_air = measure_wall_over_air(beads)
    assert in_the_air == 0 if is_roofed else in_the_air > 4 * 10  # four underlines


def test_the_plain_plate_slices_where_it_lies_with_its_digits(slicer):
    gcode = slicer.make_gcode("cad/dice-plain.3mf", *SMALL_BED)
    assert heights_in(gcode)[-1] == pytest.approx(20, abs=0.35)
    assert ";TYPE:Bridge infill" in gcode.split(";Z:1.4")[0]  # over the digits underneath
    assert not re.search(r"^T1\b", gcode, re.MULTILINE)


def test_the_inlays_in_the_sides_slice_into_loops_on_the_second_extruder(slicer):
    gcode = slicer.slice_in_two_colours("mesh/dice-prusa.3mf")
    body, digits = map(float, re.search(r"filament used \[cm3\] = (.*), (.*)", gcode).groups())
    assert body > digits > 0.1
    # At 0.6 mm deep, they are all open dashes, and half are under 1 mm long.
    median_length, share_of_loops = measure_side_inlays(gcode)
    assert median_length > 3
    assert share_of_loops > 0.9


@pytest.mark.parametrize("layer", [0.12, 0.2])
def test_as_sliced_the_tiles_clear_each_other_and_key_to_the_core(slicer, made, layer):
    core, top, front, right = slicer.slice_tiles("tiles", layer)
    clearance = made[1]["tiles"]["clearance_mm"]
    for one, other in ((top, front), (front, right)):
        assert clearance - 0.02 < one.min_gap(other, 1) < clearance + 0.12
    assert (top ^ core).is_empty()
    assert (front ^ core).volume() < 0.01  # the stairs of a socket in a wall may just touch
    assert not (top.translate((0.2, 0, 0)) ^ core).is_empty()


def test_as_sliced_the_lid_still_slides_and_neither_it_nor_its_groove_overhangs(slicer):
    case, lid = slicer.slice_case("case")
    assert {bead.z for bead in case + lid if bead.kind == OVERHANG} <= {0.8}  # the lid's pattern
    assert 0.15 < measure_lid_gap(case, lid) <= 0.25


def test_the_tiles_slice_with_one_change_of_filament_at_the_digits(slicer, made):
    layers = ["--layer-height=0.3", "--first-layer-height=0.35"]  # one ends just past the swap
    gcode = slicer.make_gcode("tiles/tiles.3mf", *layers, *WALLS_ONLY, *SMALL_BED)
    before, _ = re.split(r"^M600\b", gcode, flags=re.MULTILINE)
    # A layer is announced before the change that opens it, and has the shape of its middle.
    last_of_tile, first_of_digits = heights_in(before)[-2:]
    assert last_of_tile - 0.15 < made[1]["tiles"]["swap_height_mm"] < first_of_digits - 0.15


def test_a_finned_die_slices_for_resin_with_nothing_added(slicer):
    resin = ["--printer-technology", "SLA", "--no-supports-enable", "--no-pad-enable"]
    coarse = ["--layer-height", "0.3", "--display-pixels-x", "480", "--display-pixels-y", "272"]
    job = ZipFile(
        BytesIO(slicer.export("out.sl1", "--export-sla", *resin, *coarse, "fins/die-1.stl"))
    )
    names = sorted(name for name in job.namelist() if name.endswith(".png"))
    lit = [np.asarray(Image.open(BytesIO(job.read(name)))).sum() / 255 / 16 for name in names]
    assert 0.3 * len(lit) == pytest.approx(36.4, abs=0.4)
    assert lit[0] > 300 > 60 > lit[6] > 20  # mm²: the raft, then only fins


@pytest.mark.parametrize(("style", "names"), [("cad", ["die-1", "die-2"]), ("fins", ["die-1"])])
def test_curas_reader_opens_the_plain_plate(made, style, names):
    python, (folder, answers) = system_program(SYSTEM_PYTHON), made
    probe = [python, "-c", "import Savitar"]
    if os.name != "posix" or subprocess.run(probe, capture_output=True).returncode:
        pytest.skip("needs Cura's 3MF reader, Debian's python3-savitar")
    command = [python, "-c", CURA_READER, folder / style / "dice-plain.3mf"]
    unit, meshes = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (unit, list(meshes)) == ("millimeter", names)
    corners = np.frombuffer(bytes.fromhex("".join(meshes.values())), np.float32).reshape(-1, 3, 3)
    volume = np.linalg.det(corners.astype(float)).sum() / 6000
    assert volume == pytest.approx(answers[style]["volume_cm3"], abs=0.03)
