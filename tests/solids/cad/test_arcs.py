import numpy as np

from propgen.solids.cad.arcs import find_arcs


def test_two_quarter_circles_and_the_line_between_them_are_two_arcs():
    quarter = np.exp(1j * np.linspace(0, np.pi / 2, 9))
    assert list(find_arcs(np.r_[quarter + 10, 1j * quarter], 0.01)) == [slice(0, 9), slice(9, 18)]


def test_corners_stay_sharp_even_when_they_lie_on_a_circle():
    assert list(find_arcs(np.array([0, 1, 1 + 1j, 1j]), 1)) == []
