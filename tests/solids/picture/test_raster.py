import numpy as np

from propgen.solids.picture.raster import NOTHING, find_nearest_triangles


def square(side, left_nearness, right_nearness):
    a, b = (0, 0, left_nearness), (side, 0, right_nearness)
    c, d = (side, side, right_nearness), (0, side, left_nearness)
    return [(a, b, c), (a, c, d)]


def test_neighbours_leave_no_gap_and_spill_no_pixel():
    covered = find_nearest_triangles(np.array(square(8, 0.5, 0.5)), 10, 10) != NOTHING
    assert covered[:8, :8].all()
    assert covered.sum() == 64


def test_the_nearer_of_two_crossing_squares_wins_on_each_side():
    corners = np.array(square(20, 0.1, 0.9) + square(20, 0.3, 0.3))
    nearest_square = find_nearest_triangles(corners, 10, 4) // 2
    assert nearest_square.tolist() == [[1] * 5 + [0] * 5] * 4
