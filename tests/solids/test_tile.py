import numpy as np
import pytest
import shapely

from propgen.solids.tile import DEPTHS, depth_tile
from tests.support.solids import closed_solid, floors, layout_of, read_digits

UP, FRONT = np.array([0, 0, 1]), np.array([0, -1, 0])


@pytest.mark.parametrize("depth", DEPTHS)
def test_each_column_is_as_deep_as_its_label_says(depth):
    layout = layout_of(("808",) * 6)
    tile = closed_solid(depth_tile(layout).to_stl())
    label = floors(tile, UP, 3 - depth)
    assert read_digits(label) == str(depth).replace(".", "?")
    height = shapely.MultiPolygon(label).bounds[3] - shapely.MultiPolygon(label).bounds[1]
    assert height == pytest.approx(layout.lettering.height, rel=0.03)

    wall, underside = floors(tile, FRONT, 2 - tile.bounds[1, 1] - depth), floors(tile, -UP, -depth)
    for pieces in (wall, underside):
        area = sum(piece.area for piece in pieces)
        assert area == pytest.approx(layout.lettering.area_of("808"), rel=1e-3)
