"""Both engines, held to the same standard and to each other."""

import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.resources import font_path
from propgen.solids.guards import check_layout
from propgen.solids.mesh_engine import MeshEngine
from tests.support import fonts
from tests.support.commands import cadquery_or_skip
from tests.support.fonts import bars
from tests.support.solids import (
    EVERY_DIGIT,
    UP,
    closed_solid,
    floors,
    hull_of,
    layout_of,
    load_stl,
    merge,
    mouths,
    read_die,
    steepest_overhang,
)


def both_engines(layout):
    """The first die from each engine that there is, checked to be the same closed solid."""
    die, engine = layout.dice[0], MeshEngine(layout)
    volume, bodies = engine.measure_volume(die), [engine.make_body(die)]
    if sys.platform != "emscripten":  # a browser has only the mesh engine
        cadquery_or_skip()
        from propgen.solids.cad.engine import CadEngine, to_meshes

        solid = CadEngine(layout, engine.engraving).make_solid(die)
        assert solid.isValid()
        assert solid.Volume() == pytest.approx(volume, rel=0.001)
        bodies += to_meshes([solid], layout.cube)
    meshes = [closed_solid(body.to_stl()) for body in bodies]
    assert meshes[-1].volume == pytest.approx(meshes[0].volume, rel=0.001)
    for made in meshes:
        assert made.volume == pytest.approx(volume, rel=0.001)
        assert made.extents == pytest.approx([layout.size] * 3, abs=1e-3)
        assert made.euler_number == 2  # pockets that met would make a tunnel
    return meshes


@pytest.fixture(scope="module")
def for_filament():
    return both_engines(layout_of(size=40, depth=1, edges="printable"))


@pytest.fixture(scope="module")
def for_resin():
    return both_engines(layout_of(printer="resin", edges="round"))


def test_the_numbers_read_back_from_outside(for_filament, for_resin):
    for meshes, depth in ((for_filament, 1), (for_resin, 0.6)):
        for mesh in meshes:
            assert sorted(read_die(mesh, depth)) == sorted(EVERY_DIGIT)


def test_numbers_with_serifs_read_back_too():
    font = font_path("serif-bold")
    for mesh in both_engines(layout_of(font=font.read_bytes(), size=40, depth=1)):
        assert sorted(read_die(mesh, 1, font)) == sorted(EVERY_DIGIT)


def test_the_printable_edge_overhangs_by_45_degrees_and_is_the_same_all_round(for_filament):
    for mesh in for_filament:
        blank = hull_of(mesh)
        assert steepest_overhang(blank) == pytest.approx(45, abs=0.01)
        corners = blank.vertices - blank.bounds.mean(axis=0)
        x, y, z = corners.T
        for turned in (np.c_[-y, x, z], np.c_[x, -z, y]):  # together they give every turn
            assert np.abs(turned[:, None] - corners).max(axis=2).min(axis=1).max() < 1e-4


def test_the_round_edge_is_a_true_fillet(for_resin):
    for mesh in for_resin:
        blank = hull_of(mesh)
        assert steepest_overhang(blank) > 80
        from_core = np.linalg.norm((abs(blank.vertices - (0, 0, 10)) - 8.5).clip(0), axis=1)
        assert from_core == pytest.approx(1.5, abs=1e-4)


@pytest.mark.parametrize("depth", [0.6, 1.25])  # the second leaves floors too narrow for arcs
def test_for_filament_no_side_overhangs_and_all_six_faces_are_alike(depth):
    for mesh in both_engines(layout_of(("859",) * 6, depth=depth)):
        above_the_bottom_pockets = mesh.triangles[:, :, 2].min(axis=1) > depth + 1e-3
        assert mesh.face_normals[above_the_bottom_pockets, 2].min() > -0.72
        areas = [
            merge(floors(mesh, outward, (mesh.vertices @ outward).max() - depth)).area()
            for outward in np.vstack([np.eye(3), -np.eye(3)])
        ]
        assert areas == pytest.approx([areas[0]] * 6, rel=1e-3)


def test_for_resin_the_floors_are_as_wide_as_the_mouths(for_resin):
    for mesh in for_resin:
        floor, mouth = merge(floors(mesh, UP, 19.4)), merge(mouths(mesh, UP, 20))
        assert floor.area() == pytest.approx(mouth.area(), rel=1e-3)


def test_a_mirrored_die_would_not_read_back():
    mesh = load_stl(MeshEngine(layout_of()).make_body(EVERY_DIGIT).to_stl())
    mesh.apply_scale((-1, 1, 1))
    assert not set(read_die(mesh, 0.6)) & set(EVERY_DIGIT)


@pytest.mark.parametrize(
    "font",
    [
        fonts.truetype(bars()),
        fonts.cff(bars()),
        fonts.variable(bars(20), bars(180)),
        fonts.truetype(bars() | {"0": [*bars()["0"], (190, 300, 290, 400)]}),
        fonts.truetype(bars() | {"1": [(0, 0, 100, 350), (100, 350, 200, 700)]}),
    ],
    ids=["overlaps", "cff", "variable", "dotted zero", "parts touching at a point"],
)
def test_awkward_fonts_give_closed_solids(font):
    both_engines(layout_of(font=font, size=30))


@settings(max_examples=14)
@given(
    die=st.tuples(*[st.integers(100, 999).map(str)] * 6),
    size=st.floats(12, 60) | st.floats(0.1, 250),
    fillet=st.floats(0.1, 3) | st.floats(0, 12),
    depth=st.floats(0.2, 2) | st.floats(0.01, 12),
    printer=st.sampled_from(["fdm", "resin"]),
    edges=st.sampled_from(["printable", "round"]),
    mark=st.sampled_from(["underline", "dot", "none"]),
)
def test_any_choice_gives_a_closed_solid_or_a_clear_refusal(die, **choices):
    layout = layout_of(die, **choices)
    refusal = None
    try:
        check_layout(layout)
    except PropgenError as error:
        refusal = str(error)
    if refusal:
        assert "Use --" in refusal
    else:
        both_engines(layout)
