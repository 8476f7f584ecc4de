from io import BytesIO

import numpy as np
import pytest
import shapely
from PIL import Image
from scipy import ndimage

from propgen.solids.jobs import job_for
from propgen.solids.mesh_engine import MeshEngine
from propgen.solids.picture.exhibits import engraved
from propgen.solids.picture.preview import preview
from tests.support.solids import EVERY_DIGIT, layout_of


@pytest.mark.parametrize(("count", "fillet"), [(1, 0), (5, 1.5), (20, 1.5)])
def test_every_die_is_in_the_picture_whole_with_pale_digits(count, fillet):
    layout = layout_of(fillet=fillet)
    png = preview([engraved(MeshEngine(layout).body(EVERY_DIGIT), layout.cube)] * count)
    red, green, _ = np.array(Image.open(BytesIO(png)), int).transpose(2, 0, 1)
    plastic = red - green > 50
    dice = ndimage.binary_fill_holes(plastic)
    assert ndimage.label(ndimage.binary_erosion(dice, iterations=2))[1] == count
    assert dice[10:-10, 10:-10].sum() == dice.sum()
    assert 0.1 < (dice & (green > 180)).sum() / dice.sum() < 0.4


def pixels_of(**style):
    png = job_for(layout_of(**style), "", "mesh").make(["png"])["dice.png"]
    return np.array(Image.open(BytesIO(png)), int).transpose(2, 0, 1)


def test_the_picture_shows_the_edges():
    assert (abs(pixels_of(edges="round") - pixels_of(edges="printable")) > 20).mean() > 0.005


def test_the_picture_shows_tiles_apart_from_their_core():
    red, green, _ = pixels_of(clearance=0.15)
    plastic = ndimage.binary_erosion(ndimage.binary_fill_holes(red - green > 50))
    rows, columns = np.nonzero(plastic)
    hull = shapely.convex_hull(shapely.multipoints(np.c_[rows, columns][::20]))
    assert plastic.sum() < 0.92 * hull.area  # a whole die fills its hull


def test_the_picture_shows_fins_under_the_die():
    red, green, blue = pixels_of(finned=True)
    die, fins = (np.nonzero(mask)[0] for mask in (red - green > 50, blue - red > 8))
    assert len(fins) > len(die) / 10
    assert fins.max() > die.max() > fins.min()
