import json
import os
import re
import subprocess
import sys
from importlib.util import find_spec

import numpy as np
import pytest

from propgen.errors import PropgenError
from propgen.inputs.dice_sets import load_set
from propgen.props.dice.model import DiceModelOptions
from propgen.resources import font_path
from tests.support.commands import build, cadquery_or_skip, run, run_json
from tests.support.solids import (
    UP,
    closed_solid,
    extents_of,
    merge,
    mouths,
    read_die,
    steepest_overhang,
)

HEATH = load_set("heath").dice
STLS = [f"die-{number}.stl" for number in range(1, 6)]
PLATES = ["dice-plain.3mf", "dice-prusa.3mf", "dice-bambu.3mf"]

# Where CadQuery has no wheels, a library is not the cause.
ADVICE = "apt install libgl1" if find_spec("cadquery") else "For STEP, install propgen"


@pytest.fixture(scope="module")
def heath():
    return build("dice model")


@pytest.fixture
def one_die(tmp_path):
    path = tmp_path / "one.toml"
    path.write_text('name = "Zoë\'s <b>die</b>"\ndice = [[107, 206, 305, 404, 503, 602]]', "utf-8")
    return path


def in_new_process(folder, *arguments, broken=()):
    """Runs `dice model` where the `broken` packages fail to import, as they do without libGL."""
    for package in broken:
        (folder / f"{package}.py").write_text("raise ImportError('libGL.so.1: cannot open')")
    command = [sys.executable, "-m", "propgen", "dice", "model", "--json", *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True)
    assert "Traceback" not in done.stderr
    return done.returncode, json.loads(done.stdout)


def test_every_file_is_made_by_default(heath):
    cadquery_or_skip()
    assert {file.name for file in heath.files} == {*STLS, *PLATES, "dice.step", "dice.png"}
    assert heath.warnings == []
    assert heath.facts["engine"] == "cad"
    assert (heath.facts["depth_mm"], heath.facts["inlay_depth_mm"]) == (0.6, 1.2)


def test_each_stl_is_a_closed_solid_with_its_own_six_numbers(heath):
    for name, die in zip(STLS, HEATH, strict=True):
        assert sorted(map(int, read_die(closed_solid(heath[name]), 0.6))) == sorted(die)


def test_the_step_reopens_as_five_valid_named_solids(heath, tmp_path):
    cq = cadquery_or_skip()
    (tmp_path / "dice.step").write_bytes(heath["dice.step"])
    assembly = cq.Assembly.importStep(str(tmp_path / "dice.step"))
    assert assembly.name == "Heath's dice"
    assert [f"{part.name}.stl" for part in assembly.children] == STLS
    for part, stl in zip(assembly.children, STLS, strict=True):
        (solid,) = part.obj.Solids()
        assert solid.isValid()
        assert solid.Volume() == pytest.approx(closed_solid(heath[stl]).volume, rel=0.001)


def test_the_report_matches_the_meshes(heath):
    meshes = [closed_solid(heath[name]) for name in STLS]
    volume = sum(mesh.volume for mesh in meshes) / 1000
    assert heath.facts["volume_cm3"] == pytest.approx(volume, abs=0.02)
    on_top = np.vstack(merge(mouths(meshes[0], UP, 20)).to_polygons())
    underline_bottom, underline_top, *digits = sorted(set(on_top[:, 1].round(3)))
    assert heath.facts["digit_height_mm"] == pytest.approx(digits[-1] - digits[0], abs=0.05)
    assert 0.8 <= heath.facts["thinnest_stroke_mm"] <= underline_top - underline_bottom + 0.01


def test_the_options_shape_the_die(one_die):
    font = font_path("sans-bold")
    options = {"size": "1in", "depth": 1, "fillet": 0, "font": font, "format": ["stl"]}
    mesh = closed_solid(build("dice model", set=str(one_die), **options)["die-1.stl"])
    assert mesh.convex_hull.volume == pytest.approx(25.4**3)
    assert sorted(read_die(mesh, 1, font)) == ["107", "206", "305", "404", "503", "602"]


@pytest.mark.parametrize(
    ("arguments", "names"),
    [
        (["--format", "png"], ["dice.png"]),
        (["--format", "step"], ["dice.step"]),
        (["--format", "3mf", "--format", "stl"], ["die-1.stl", *PLATES]),
        (["--tiles", "--format", "png"], ["dice.png"]),
        (["--tiles", "--format", "stl"], ["tiles.stl", "cores.stl", "tiles.pdf"]),
        (["--supports", "fins", "--format", "3mf"], ["dice-plain.3mf"]),
        (["--engine", "mesh"], ["dice.png", "die-1.stl", *PLATES]),
    ],
)
def test_only_the_files_asked_for_are_written(arguments, names, one_die, tmp_path):
    if "step" in arguments:
        cadquery_or_skip()
    run_json("dice", "model", "--set", one_die, "-o", tmp_path / "out", *arguments)
    assert {path.name for path in (tmp_path / "out").iterdir()} == set(names)


def test_the_mesh_engine_needs_neither_cadquery_nor_reportlab(one_die, tmp_path):
    broken = ["cadquery", "OCP", "reportlab"]
    code, answer = in_new_process(tmp_path, "--set", one_die, "--engine", "mesh", broken=broken)
    assert (code, answer["warnings"]) == (0, [])


def test_without_libgl_the_stls_come_from_the_mesh_engine(one_die, tmp_path):
    code, answer = in_new_process(tmp_path, "--set", one_die, broken=["cadquery"])
    assert (code, answer["engine"]) == (0, "mesh")
    (warning,) = answer["warnings"]
    assert "STEP" in warning
    assert ADVICE in warning
    closed_solid((tmp_path / "output/die-1.stl").read_bytes())
    assert not (tmp_path / "output/dice.step").exists()


def test_without_libgl_step_alone_is_an_error(tmp_path):
    code, answer = in_new_process(tmp_path, "--format", "step", broken=["cadquery"])
    assert code == 1
    assert ADVICE in answer["error"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--size", "8"], "Use --size 15"),
        (["--size", "2000"], "Use --size 200"),
        (["--depth", "9"], "would meet"),
        (["--engine", "mesh", "--format", "step"], "Use --engine cad"),
        (["--tiles", "--printer", "resin"], "Use --printer fdm"),
        (["--tiles", "--supports", "fins"], "Use --supports none"),
        (["--tiles", "--format", "step"], "Only whole dice"),
        (["--tiles", "--clearance", "2"], "at most 0.5"),
        (["--supports", "fins", "--fillet", "0"], "Use --fillet"),
        (["--font", "missing.ttf"], "no file missing.ttf"),
        (["--font", "Arial"], "not the font's name"),
        (["--font", __file__], "not a TrueType or OpenType font"),
    ],
)
def test_a_refusal_writes_nothing(arguments, message, tmp_path):
    result = run("dice", "model", "-o", tmp_path, *arguments)
    assert result.exit_code == 1
    assert message in result.stderr
    assert not list(tmp_path.iterdir())


def test_options_that_clash_are_refused_before_a_preview_can_hide_one():
    with pytest.raises(PropgenError) as refusal:
        DiceModelOptions(engine="mesh", format=["step"])
    assert refusal.value.option == "engine"


@pytest.mark.parametrize(
    ("options", "edges"),
    [
        ({}, "printable"),
        ({"edges": "round"}, "round"),
        ({"printer": "resin"}, "round"),
        ({"printer": "resin", "edges": "printable"}, "printable"),
    ],
)
def test_the_edges_suit_the_printer_unless_chosen(options, edges, one_die):
    result = build("dice model", set=str(one_die), format=["stl"], engine="mesh", **options)
    assert result.facts["edges"] == edges
    overhang = steepest_overhang(closed_solid(result["die-1.stl"]).convex_hull)
    assert (overhang < 45.01) == (edges == "printable")


@pytest.mark.parametrize(("mark", "shapes"), [("underline", [12]), ("dot", [1]), ("none", [])])
def test_the_mark_is_a_line_a_dot_or_nothing(mark, shapes, one_die):
    result = build("dice model", set=str(one_die), format=["stl"], engine="mesh", mark=mark)
    pieces = mouths(closed_solid(result["die-1.stl"]), UP, 20)
    marks = [extents_of(piece) for piece in pieces if extents_of(piece)[1] < 3]
    assert [round(width / height) for width, height in marks] == shapes
    assert (len(pieces) - len(marks), result.warnings) == (3, [])


def test_with_no_mark_the_faces_that_read_two_ways_are_named():
    (warning,) = build("dice model", format=["png"], mark="none").warnings
    assert "186 as 981, 681 as 189, 168 as 891, 960 as 096." in warning


def test_files_of_another_style_are_named(one_die, tmp_path):
    command = ["dice", "model", "--set", one_die, "--engine", "mesh", "-o", tmp_path / "out"]
    run_json(*command)
    (warning,) = run_json(*command, "--tiles")["warnings"]
    assert "holds dice-bambu.3mf, dice-plain.3mf, dice-prusa.3mf, die-1.stl from" in warning


def test_a_bad_font_is_laid_at_that_option_s_door(tmp_path):
    with pytest.raises(PropgenError) as refusal:
        build("dice model", font=tmp_path)
    assert refusal.value.option == "font"


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"depth": 2.5}, "from meeting"),
        ({"size": 170}, "Arrange"),
        ({"clearance": 0.2}, "does nothing without"),
        ({"tiles": True, "size": 30}, "The tiles cover 195 × 30 mm"),
        ({"inlay_depth": 2.5}, "only 7.* mm high. With `inlay_depth=1.2`"),
        ({"tiles": True, "depth": 2}, "stand 2 mm out"),
        ({"tiles": True, "inlay_depth": 1}, "does nothing on tiles"),
    ],
)
def test_surprises_bring_a_warning(options, warning, one_die):
    (given,) = build("dice model", set=str(one_die), format=["3mf"], **options).warnings
    assert re.search(warning, given)


def test_the_plain_command_ends_without_a_word_of_leaks(tmp_path):
    cadquery_or_skip()
    command = [sys.executable, "-m", "propgen", "dice", "model"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stderr == ""
