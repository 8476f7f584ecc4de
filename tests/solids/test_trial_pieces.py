import numpy as np
import pytest

from propgen.solids.trial_pieces import CLEARANCES, DEPTHS, depth_tile, fit_gauge
from tests.support.solids import (
    UP,
    as_manifold,
    closed_solid,
    closed_solids,
    extents_of,
    floors,
    layout_of,
    merge,
    middle_of,
    read_digits,
    read_side,
)

FRONT = np.array([0, -1, 0])


@pytest.mark.parametrize("depth", DEPTHS)
def test_each_column_is_as_deep_as_its_label_says(depth):
    layout = layout_of(("808",) * 6)
    tile = closed_solid(depth_tile(layout).to_stl())
    label = floors(tile, UP, 3 - depth)
    assert read_digits(label) == str(depth).replace(".", "?")
    _, height = extents_of(merge(label))
    assert height == pytest.approx(layout.lettering.height, rel=0.03)

    wall, underside = floors(tile, FRONT, 2 - tile.bounds[1, 1] - depth), floors(tile, -UP, -depth)
    for pieces in (wall, underside):
        area = sum(piece.area() for piece in pieces)
        assert area == pytest.approx(layout.lettering.area_of("808"), rel=1e-3)


def test_each_seat_leaves_the_tile_the_clearance_that_its_floor_says():
    tile, strip = closed_solids(fit_gauge(layout_of(("808",) * 6)).to_stl())
    assert read_side(tile, UP, 0.6) == "808"
    top, floor = strip.bounds[1, 2], strip.bounds[1, 2] - tile.extents[2]
    seats = sorted(floors(strip, UP, floor), key=lambda piece: -piece.area())[: len(CLEARANCES)]
    walls = as_manifold(strip).trim_by_plane(UP, floor + 0.001)
    labels = floors(strip, UP, floor - 0.6)
    for seat, clearance in zip(sorted(seats, key=lambda s: s.bounds()), CLEARANCES, strict=True):
        label = [piece for piece in labels if (piece - seat.hull()).is_empty()]
        assert read_digits(label) == str(clearance).replace(".", "?")
        shift = middle_of(seat) - tile.bounds.mean(axis=0)[:2]
        seated = as_manifold(tile).translate((*shift, floor))
        assert seated.bounding_box()[5] == pytest.approx(top)
        assert seated.min_gap(walls, 0.4) == pytest.approx(clearance, abs=0.002)
