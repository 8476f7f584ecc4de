from io import BytesIO

import numpy as np
import pytest
from manifold3d import CrossSection
from PIL import Image

from propgen.solids.jobs import plan_job
from propgen.solids.mesh_engine import MeshEngine
from propgen.solids.picture.exhibits import show_engraved
from propgen.solids.picture.preview import render_preview
from tests.support.solids import EVERY_DIGIT, layout_of, merge


def outline_of(pixels):
    """The pixels that are set, as one shape."""
    rows, columns = np.nonzero(np.diff(pixels, axis=1, prepend=False, append=False))
    runs = zip(rows[::2], columns[::2], columns[1::2], strict=True)
    boxes = [[(left, y), (right, y), (right, y + 1), (left, y + 1)] for y, left, right in runs]
    return CrossSection(list(np.array(boxes, float)))


def silhouette(pixels):
    """The same with its holes filled."""
    return merge(CrossSection.non_zero([ring]) for ring in outline_of(pixels).to_polygons())


@pytest.mark.parametrize(("count", "fillet"), [(1, 0), (5, 1.5), (20, 1.5)])
def test_every_die_is_in_the_picture_whole_with_pale_digits(count, fillet):
    layout = layout_of(fillet=fillet)
    png = render_preview(
        [show_engraved(MeshEngine(layout).make_body(EVERY_DIGIT), layout.cube)] * count
    )
    red, green, _ = np.array(Image.open(BytesIO(png)), int).transpose(2, 0, 1)
    dice = silhouette(red - green > 50)
    assert len(dice.offset(-2).decompose()) == count
    assert (dice - CrossSection.square((1004, 556)).translate((10, 10))).is_empty()
    assert 0.1 < (dice ^ outline_of(green > 180)).area() / dice.area() < 0.4


def pixels_of(**style):
    png = plan_job(layout_of(**style), "", "mesh").make(["png"])["dice.png"]
    return np.array(Image.open(BytesIO(png)), int).transpose(2, 0, 1)


def test_the_picture_shows_the_edges():
    assert (abs(pixels_of(edges="round") - pixels_of(edges="printable")) > 20).mean() > 0.005


def test_the_picture_shows_tiles_apart_from_their_core():
    red, green, _ = pixels_of(clearance=0.15)
    plastic = silhouette(red - green > 50)
    assert plastic.area() < 0.95 * plastic.hull().area()  # a whole die fills its hull


def test_the_picture_shows_fins_under_the_die():
    red, green, blue = pixels_of(finned=True)
    die, fins = (np.nonzero(mask)[0] for mask in (red - green > 50, blue - red > 8))
    assert len(fins) > len(die) / 10
    assert fins.max() > die.max() > fins.min()
