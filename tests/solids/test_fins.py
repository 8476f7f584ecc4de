"""A finned die, read from its STL and sliced as a resin printer would."""

import numpy as np
import pytest
from manifold3d import CrossSection

from propgen.solids.jobs import plan_job
from tests.support.commands import cadquery_or_skip
from tests.support.solids import (
    EVERY_DIGIT,
    as_manifold,
    closed_solid,
    floors,
    layer,
    layout_of,
    merge,
    mouths,
    read_digits,
    without_mark,
)

LAYER = 0.05
STYLES = [
    {"printer": "resin", "edges": "round"},
    {"printer": "resin", "edges": "round", "size": 12, "fillet": 0.5},
    {"printer": "fdm", "edges": "printable", "size": 25},
]


def finned(layout, engine="mesh"):
    return closed_solid(plan_job(layout, "", engine).make(["stl"])["die-1.stl"])


@pytest.fixture(scope="module", params=STYLES, ids=str)
def die(request):
    """The layout, the mesh as it prints, and the move that centres the cube square on the axes."""
    layout = layout_of(finned=True, **request.param)
    mesh = finned(layout)
    on_top = np.abs(mesh.face_normals[:, 2] - 3**-0.5) < 1e-4
    _, which = np.unique(mesh.face_normals[on_top].round(2) + 0, axis=0, return_inverse=True)
    largest = np.argsort(-np.bincount(which.ravel(), mesh.area_faces[on_top]))[:3]
    axes = np.array(
        [
            mesh.face_normals[on_top][np.argmax(mesh.area_faces[on_top] * (which == side))]
            for side in largest
        ]
    )
    move = np.eye(4)
    move[:3, :3] = axes if np.linalg.det(axes) > 0 else axes[::-1]
    move[:3, 3] = layout.size / 2 - (mesh.vertices @ move[:3, :3].T).max(axis=0)
    return layout, mesh, move


def islands_in_mid_air(solid):
    """A point in each island that has nothing under it, above the first layer."""
    below, (_, _, bottom, _, _, top) = None, solid.bounding_box()
    for height in np.arange(bottom + LAYER / 2, top, LAYER):
        section = solid.slice(height)
        for island in section.decompose() if below else ():
            if (island ^ below).is_empty():
                yield (*island.to_polygons()[0][0], height)
        below = section


def test_it_stands_on_a_corner_over_a_flat_raft(die):
    layout, mesh, move = die
    assert move[:3, 2] == pytest.approx([3**-0.5] * 3, abs=1e-4)
    assert mesh.bounds[0, 2] == 0
    (raft,) = layer(as_manifold(mesh), LAYER / 2)
    assert (CrossSection.circle(layout.size / 4).translate(mesh.center_mass[:2]) - raft).is_empty()


def test_no_layer_starts_in_mid_air_outside_the_digits(die):
    layout, mesh, move = die
    for point in islands_in_mid_air(as_manifold(mesh)):
        x, y, z = np.sort(np.abs(move @ (*point, 1))[:3])
        assert layout.size / 2 - layout.depth < z < layout.size / 2 + 1e-3
        assert x <= y < layout.room_inside_fillets / 2


def test_without_its_supports_the_corner_would_start_in_mid_air(die):
    solid = as_manifold(die[1])
    cut_loose = solid.trim_by_plane((0, 0, -1), -0.5) + solid.trim_by_plane((0, 0, 1), 3)
    lower_part = cut_loose.trim_by_plane((0, 0, -1), -4)
    assert [round(z) for _, _, z in islands_in_mid_air(lower_part)] == [3]


def test_no_support_touches_a_face_and_the_numbers_are_whole(die):
    layout, mesh, move = die
    square = mesh.copy().apply_transform(move)
    numbers = []
    for outward in np.vstack([np.eye(3), -np.eye(3)]):
        digits = mouths(square, outward, layout.size / 2)
        assert floors(square, outward, layout.size / 2 - layout.depth)
        bare = merge([*floors(square, outward, layout.size / 2), *digits])
        assert bare.area() == pytest.approx(layout.cube.flat**2, rel=1e-4)
        numbers.append(read_digits(without_mark(digits)))
    assert sorted(numbers) == sorted(EVERY_DIGIT)


def test_three_thin_fins_hold_the_lower_edges(die):
    layout, mesh, _ = die
    solid = as_manifold(mesh)
    (fins,) = layer(solid, 2)
    assert fins.area() < 3 * layout.size * 1.0
    assert fins.hull().area() > 0.45 * layout.size**2
    # Half way up the lower edges, the layer is the die's triangle and three fins' ends.
    middle = max(layer(solid, 4 + 0.25 * layout.size), key=CrossSection.area)
    core = middle.offset(-0.6).hull().offset(1.5)
    assert len((middle - core).decompose()) == 3


def test_both_engines_give_the_same_finned_die():
    cadquery_or_skip()
    layout = layout_of(finned=True, **STYLES[0])
    cad, mesh = finned(layout, "cad"), finned(layout)
    assert cad.volume == pytest.approx(mesh.volume, rel=0.001)
    assert cad.bounds == pytest.approx(mesh.bounds, abs=0.01)
    assert plan_job(layout, "", "mesh").volume == pytest.approx(mesh.volume, rel=0.002)
