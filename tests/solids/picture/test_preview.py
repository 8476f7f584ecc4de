from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from propgen.solids.mesh_engine import MeshEngine
from propgen.solids.picture.preview import preview
from tests.support.solids import EVERY_DIGIT, layout_of


@pytest.mark.parametrize(("count", "fillet"), [(1, 0), (5, 1.5), (20, 1.5)])
def test_every_die_is_in_the_picture_whole_with_pale_digits(count, fillet):
    layout = layout_of(fillet=fillet)
    png = preview([MeshEngine(layout).body(EVERY_DIGIT)] * count, layout.cube)
    red, green, _ = np.array(Image.open(BytesIO(png)), int).transpose(2, 0, 1)
    plastic = red - green > 50
    dice = ndimage.binary_fill_holes(plastic)
    assert ndimage.label(ndimage.binary_erosion(dice, iterations=2))[1] == count
    assert dice[10:-10, 10:-10].sum() == dice.sum()
    assert 0.1 < (dice & (green > 180)).sum() / dice.sum() < 0.4
