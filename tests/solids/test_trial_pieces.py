from dataclasses import replace

import numpy as np
import pytest
from manifold3d import CrossSection

from propgen.solids.mesh_engine import MeshEngine
from propgen.solids.trial_pieces import CLEARANCES, DEPTHS, make_depth_tile, make_fit_gauge
from tests.support.solids import (
    UP,
    as_manifold,
    closed_solid,
    closed_solids,
    extents_of,
    floors,
    layer,
    layout_of,
    load_stl,
    merge,
    middle_of,
    mouths,
    read_digits,
    read_side,
)

FRONT = np.array([0, -1, 0])
LAYOUT = layout_of(("808",) * 6)


@pytest.fixture(scope="module")
def tile():
    return closed_solid(make_depth_tile(LAYOUT).to_stl())


@pytest.mark.parametrize("depth", DEPTHS)
def test_each_column_is_as_deep_as_its_label_says(tile, depth):
    column = tile.extents[0] / len(DEPTHS)
    (floor, *_) = floors(tile, UP, 3 - depth)
    label = [
        piece
        for piece in mouths(tile, UP, 3)
        if middle_of(piece)[0] // column == middle_of(floor)[0] // column
    ]
    assert read_digits(label) == str(depth).replace(".", "?")
    _, height = extents_of(merge(label))
    assert height == pytest.approx(LAYOUT.lettering.height, rel=0.03)

    die = load_stl(MeshEngine(replace(LAYOUT, depth=depth)).make_body(LAYOUT.dice[0]).to_stl())
    on_a_die = merge(floors(die, UP, 20 - depth)).area()
    wall, underside = floors(tile, FRONT, 2 - tile.bounds[1, 1] - depth), floors(tile, -UP, -depth)
    for pieces in (wall, underside):
        area = merge(pieces).area()
        assert area == pytest.approx(on_a_die, rel=1e-3)


def test_each_socket_gives_the_peg_the_play_that_its_label_says():
    tile, strip = closed_solids(make_fit_gauge(LAYOUT).to_stl())
    assert read_side(tile, UP, 0) == "808"
    peg = min(layer(as_manifold(tile), 0.6), key=lambda piece: piece.hull().area())
    floor = strip.bounds[1, 2] - 1
    sockets = sorted(floors(strip, UP, floor), key=CrossSection.bounds)
    labels = floors(strip, UP, 1.8)
    for socket, clearance in zip(sockets, CLEARANCES, strict=True):
        label = [piece for piece in labels if abs(middle_of(piece) - middle_of(socket))[0] < 10]
        assert read_digits(label) == str(clearance).replace(".", "?")
        assert socket.area() ** 0.5 - peg.area() ** 0.5 == pytest.approx(clearance, abs=0.002)
        seated = as_manifold(tile).translate((*middle_of(socket) - middle_of(peg), floor + 0.001))
        assert (seated ^ as_manifold(strip)).is_empty()
