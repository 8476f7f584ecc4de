from manifold3d import CrossSection

from propgen.solids.cad.arcs import lines_and_arcs


def test_a_rounded_square_is_four_lines_and_four_arcs():
    (outline,) = CrossSection.square((10, 10)).offset(1, quality=64).to_polygons()
    spans = lines_and_arcs(outline, 0.01)
    assert sorted(map(len, spans)) == [2] * 4 + [3] * 4
    assert [span[0] for span in spans[1:] + spans[:1]] == [span[-1] for span in spans]


def test_corners_stay_sharp_even_when_they_lie_on_a_circle():
    (square,) = CrossSection.square((1, 1)).to_polygons()
    assert [len(span) for span in lines_and_arcs(square, 1)] == [2] * 4
