"""What the real PrusaSlicer makes of the files."""

import re
import subprocess

import pytest

from tests.support.commands import run_json, system_program

# The least that still shows the digits, since slicing is slow.
DRAFT = ["--layer-height", "0.35", "--fill-density", "0%", "--perimeters", "1", "--skirts", "0"]


@pytest.fixture(scope="module")
def slicer(tmp_path_factory):
    program, folder = system_program("prusa-slicer"), tmp_path_factory.mktemp("sliced")
    run_json("dice", "model", "--format", "stl", "--format", "3mf", "-o", folder)
    run_json("dice", "model", "--format", "stl", "--engine", "mesh", "-o", folder / "mesh")
    run_json("calibrate", "-o", folder)

    def prusa_slicer(*arguments):
        command = [program, "--datadir", folder / "settings", *arguments]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
        return done.stdout + done.stderr

    prusa_slicer.folder = folder
    return prusa_slicer


def gcode_of(slicer, *arguments):
    log = slicer("--export-gcode", *DRAFT, "--output", "out.gcode", *arguments)
    assert not re.search("repair|empty layer|error", log, re.IGNORECASE), log
    return (slicer.folder / "out.gcode").read_text()


def test_nothing_needs_repair(slicer):
    stls = sorted(slicer.folder.rglob("*.stl"))
    report = slicer("--info", *stls, "dice-prusa.3mf")
    assert len(stls) == 11
    assert report.count("manifold = yes") == len(stls) + 5
    assert len(re.findall(r"number_of_parts = +1\n", report)) == len(stls)
    assert not re.search("degenerate|fixed|removed|added|reversed|backwards|open_edges", report)


@pytest.mark.parametrize("stl", ["die-1.stl", "mesh/die-5.stl"])
def test_an_stl_slices_to_its_full_height(slicer, stl):
    heights = re.findall(r"^;Z:([\d.]+)", gcode_of(slicer, stl), re.MULTILINE)
    assert float(heights[-1]) == pytest.approx(20, abs=0.35)


def test_the_plate_slices_where_it_lies_with_both_extruders(slicer):
    small_bed = ["--bed-shape", "0x0,180x0,180x180,0x180", "--dont-arrange"]
    gcode = gcode_of(slicer, "dice-prusa.3mf", "--nozzle-diameter", "0.4,0.4", *small_bed)
    body, digits = map(float, re.search(r"filament used \[cm3\] = (.*), (.*)", gcode).groups())
    assert body > digits > 0.5
    assert re.search(r"^T1\b", gcode, re.MULTILINE)
