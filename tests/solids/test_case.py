"""The case and its lid, read from their STLs and put together."""

from itertools import combinations

import numpy as np
import pytest
from manifold3d import Manifold

from propgen.solids.case import DiceCase
from propgen.solids.mesh_engine import to_mesh
from tests.support.solids import UP, as_manifold, closed_solid, extents_of, floors, shut

STYLES = [(5, 20, 0.25), (1, 8, 0.05), (7, 25.4, 0.6), (20, 16, 0.3), (3, 60, 0.25)]


@pytest.fixture(scope="module", params=STYLES, ids=str)
def made(request):
    case = DiceCase(*request.param)
    return case, *(closed_solid(to_mesh(part).to_stl()) for part in (case.body, case.lid_face_down))


def test_the_dice_fit_under_the_lid_with_the_stated_play(made):
    case, body, lid = made
    box, cover = shut(as_manifold(body), as_manifold(lid))
    cube = Manifold.cube([case.size] * 3).translate((-case.size / 2, -case.size / 2, 0))
    dice = [cube.translate(place) for place in case.places]
    assert len(dice) == case.count
    assert all(one.min_gap(other, 1) > 0.399 for one, other in combinations(dice, 2))
    floor = case.places[0][2]
    (well,) = floors(body, UP, floor)
    assert well.area() < case.count * (case.size + 0.81) ** 2  # no room to wander
    walls = (box + cover).trim_by_plane(UP, floor + 0.001)
    assert min(die.min_gap(walls, 1) for die in dice) == pytest.approx(0.4, abs=0.001)


def test_the_lid_fits_its_groove_with_the_stated_gap_and_cannot_lift_out(made):
    case, body, lid = made
    box, cover = shut(as_manifold(body), as_manifold(lid))
    ledge = cover.bounding_box()[2]
    assert floors(body, UP, ledge)
    gap = cover.min_gap(box.trim_by_plane(UP, ledge + 0.001), 1)
    assert gap == pytest.approx(case.lid_gap, abs=0.01)
    assert (cover.translate(2.5 * UP) ^ box).volume() > 10


def test_only_the_springs_resist_the_lid_and_only_as_it_shuts(made):
    _, body, lid = made
    box, cover = shut(as_manifold(body), as_manifold(lid))
    raised = cover.translate(0.001 * UP)
    for travel in (0, 6, 20, lid.extents[0] - 1):
        assert (raised.translate((travel, 0, 0)) ^ box).is_empty()
    level = cover.bounding_box()[2] + 1.7
    clashes = (raised.translate((2.4, 0, 0)).slice(level) ^ box.slice(level)).decompose()
    assert [extents_of(clash)[1] for clash in clashes] == pytest.approx([0.35] * 2, abs=0.05)
    tip = cover.bounding_box()[0]
    assert len(cover.trim_by_plane((-1, 0, 0), -tip - 15).decompose()) == 3  # two are springs


def test_the_card_slides_into_the_lid_and_is_held_there(made):
    case, _, lid = made
    solid, (length, width) = as_manifold(lid), case.card
    card = Manifold.cube((length, width, 0.3)).translate((lid.bounds[0, 0], -width / 2, 1.61))
    for travel in (-length / 2, 0):
        assert (card.translate((travel, 0, 0)) ^ solid).is_empty()
    for move in ((1.5, 0, 0), (0, 0.5, 0), (0, -0.3, 1.2), (0, 0.3, 1.2)):
        assert not (card.translate(move) ^ solid).is_empty()


def test_both_print_flat_with_no_support(made):
    _, *parts = made
    for part in parts:
        assert part.bounds[0, 2] == pytest.approx(0, abs=1e-6)
        is_steep = (part.face_normals[:, 2] < -0.71) & (part.triangles[:, :, 2].max(axis=1) > 1e-4)
        # All that is left is the floor of the lid's pattern, a bridge of 1 mm at most.
        assert np.allclose(part.triangles[is_steep, :, 2], 0.6, atol=1e-4)
        assert all(piece.offset(-0.6).is_empty() for piece in floors(part, -UP, -0.6))
