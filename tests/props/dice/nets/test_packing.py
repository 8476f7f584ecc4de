from itertools import combinations

import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

from propgen.props.dice.nets.packing import Space, pack
from propgen.props.dice.nets.styles import STYLES


@settings(max_examples=15)
@given(st.sampled_from(list(STYLES)), st.floats(15, 50), st.floats(0, 140))
def test_pieces_stay_on_the_sheet_and_apart(style, size, top):
    turns = STYLES[style].piece(size).turns()
    space = Space(197, 260, (0, top, 30, top + 116), gap=3)
    laid = [
        shapely.union_all([shapely.Polygon(cut) for cut in turns[turn].shift(x, y).cuts])
        for turn, x, y in pack(tuple(turn.boxes() for turn in turns), space, wanted=12)
    ]
    assert laid
    assert all(shapely.box(0, 0, 197, 260).buffer(1e-6).contains(shape) for shape in laid)
    for one, other in combinations([*laid, shapely.box(*space.taken)], 2):
        assert one.distance(other) > 3 - 1e-6


def test_shapes_interlock():
    ell = (0, 0, 10, 30), (10, 20, 20, 30)
    upside_down = (10, 0, 20, 30), (0, 0, 10, 10)
    space = Space(20, 40, taken=(50, 50, 60, 60), gap=0)
    assert len(pack((ell,), space, wanted=5)) == 1
    assert len(pack((ell, upside_down), space, wanted=5)) == 2


def test_a_shape_too_large_gets_no_place():
    square = ((0, 0, 30, 30),)
    assert pack((square,), Space(29.9, 100, (0, 0, 1, 1), 2), wanted=1) == ()
