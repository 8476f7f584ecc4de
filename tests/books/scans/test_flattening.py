"""Finding the pages in a picture and laying them flat, judged by the ink and not by reading it."""

from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image, ImageDraw
from scipy import ndimage

from propgen.books.scans.asides import part_asides
from propgen.books.scans.flattening.arrays import (
    Patches,
    count_nearby,
    find_percentile,
    find_runs,
    spread,
)
from propgen.books.scans.flattening.flat_page import flatten_pages
from propgen.books.scans.flattening.sketch import survey_picture
from propgen.books.scans.flaws import mark_flaws
from propgen.books.scans.ink_patches import InkPatches
from propgen.books.scans.line_finding import find_strips
from propgen.books.scans.photos import find_photos, load_photo
from propgen.books.scans.strips import Flaw
from tests.support.camera import Shot, photograph, photograph_book
from tests.support.commands import ocr_or_skip
from tests.support.paper_book import PaperBook

ocr_or_skip()

BOOK = PaperBook(seed=6, height=400, size=12)
SCALE = 2.6


def lines_of_each_page(picture):
    """The boxes of the long lines."""
    found = survey_picture(lambda pixels: picture)
    pages = [find_strips(InkPatches(page)) for page in flatten_pages(found, found.angle)]
    return [[s.box for s in page if s.box.width > 11 * s.style.size] for page in pages]


def test_a_bent_and_tilted_page_comes_out_with_level_lines_and_upright_margins():
    shot = Shot(pixels=1500, bulge=0.16, twist=0.4, tilt=(20, 8, -9), shadow=0, table="plain")
    (lines,) = lines_of_each_page(photograph(BOOK, 27, shot))
    left, top, right, bottom = np.array(lines).T
    pitch = np.median(np.diff(np.sort(top)))
    assert len(lines) > 12
    assert max(bottom - top) < pitch
    for edges in (left, right):
        assert np.mean(abs(edges - np.median(edges)) < pitch / 5) > 0.6


def spread_of(book):
    return Image.fromarray(np.hstack([book.picture(page, SCALE) for page in (26, 27)]))


def test_a_flat_spread_is_two_pages():
    assert len(lines_of_each_page(spread_of(BOOK))) == 2


def test_a_strip_beyond_a_narrow_crease_is_left_out():
    spread = spread_of(replace(BOOK, inner=11))
    middle = spread.width // 2
    ImageDraw.Draw(spread).rectangle((middle - 12, 0, middle + 12, spread.height), 110)
    (lines,) = lines_of_each_page(spread.crop((middle - 160, 0, *spread.size)))
    assert max(line.width for line in lines) == pytest.approx(SCALE * (380 - 11 - 42), rel=0.02)


def test_a_deeper_shadow_that_cuts_off_a_corner_of_the_text_is_no_spine(tmp_path):
    book = PaperBook.seeded(573678763, extras=0.05)  # whose page 41 is shot as such a spread
    (photo,), _ = find_photos(photograph_book(tmp_path, book, [41]))
    found = survey_picture(lambda pixels: load_photo(photo, pixels))
    left, right = (page.place.width for page in flatten_pages(found, found.angle))
    assert left == pytest.approx(right, rel=0.2)


def test_a_gap_that_the_rules_of_a_table_cross_is_no_spine():
    table = spread_of(BOOK)
    for y in range(250, 800, 120):
        ImageDraw.Draw(table).line((100, y, table.width - 100, y), 0, 2)
    assert len(lines_of_each_page(table)) == 1


@pytest.mark.parametrize("leading", [1.2, 1.9])
def test_a_photo_that_starts_between_two_lines_is_cut_off(leading):
    whole = replace(BOOK, leading=leading).picture(27, SCALE)
    gaps = find_runs(whole.min(axis=1) > 200)
    picture = Image.fromarray(whole[gaps[5][0] - 4 :])
    found = survey_picture(lambda pixels: picture)
    (page,) = flatten_pages(found, found.angle)
    ink = InkPatches(page)
    strips = sorted(mark_flaws(find_strips(ink), page, ink), key=lambda strip: strip.baseline)
    assert [strips[0].flaw, strips[3].flaw] == [Flaw.CUT_OFF, None]


def test_a_rule_between_columns_is_no_spine_and_no_line_crosses_it():
    page = Image.fromarray(replace(BOOK, columns=2, size=10).picture(27, SCALE))
    middle = page.width // 2
    ImageDraw.Draw(page).line((middle, 160, middle, page.height - 150), 0, 2)
    (lines,) = lines_of_each_page(page)
    assert len(lines) > 25
    assert max(line.width for line in lines) < page.width / 2


def test_a_line_that_curls_at_its_start_keeps_its_first_word():
    darkness = np.zeros((200, 700), np.uint8)
    for n, x in enumerate([44, 52, *range(67, 660, 10)]):  # a short word, and then the rest
        y = 80 + (16, 16, 6, 6, 4, 2, 0)[min(n, 6)]
        darkness[y : y + 12, x : x + 7] = 255
    ink = InkPatches(
        SimpleNamespace(darkness=darkness, paper=darkness, text=darkness >= 0, x_height=12)
    )
    assert [strip.box.left for strip in find_strips(ink)] == [44]


def test_side_notes_are_parted_from_a_column_that_has_few_of_the_pages_lines():
    greys = replace(BOOK, columns=2, size=10, troubles=("side note",)).picture(26, SCALE)
    greys[len(greys) // 2 :, : greys.shape[1] // 2] = 255
    picture = Image.fromarray(greys)
    found = survey_picture(lambda pixels: picture)
    (page,) = flatten_pages(found, found.angle)
    ink = InkPatches(page)
    assert sum(strip.is_aside for strip in part_asides(find_strips(ink), ink)) == 2


@pytest.mark.parametrize("share", [0, 0.15, 0.45, 1])
def test_patches_and_spreading_agree_with_scipy(share):
    mask = np.random.default_rng(1).random((60, 50)) < share
    found = Patches(mask)
    theirs, _ = ndimage.label(mask, np.ones((3, 3)))
    boxes = [
        [x.start, y.start, x.stop - x.start, y.stop - y.start]
        for y, x in ndimage.find_objects(theirs)
    ]
    assert (found.paint(np.arange(len(boxes)) + 1) == theirs).all()
    assert np.transpose([found.left, found.top, found.width, found.height]).tolist() == boxes
    assert (spread(mask, 3, 1) == ndimage.maximum_filter(mask, (3, 7))).all()


def test_counting_nearby_agrees_with_scipy_on_more_pixels_than_its_sums_can_hold():
    mask = np.random.default_rng(1).random((50, 2500)) < 0.9
    shares = ndimage.uniform_filter(mask.astype(float), 40, mode="mirror", origin=-1)
    assert (count_nearby(mask, 40) == (40 * 40 * shares).round()).all()


@pytest.mark.parametrize("percent", [0, 35, 50, 97, 100])
def test_percentiles_agree_with_numpy(percent):
    values = np.random.default_rng(1).integers(0, 256, 20, np.uint8)
    assert find_percentile(values, percent) == pytest.approx(np.percentile(values, percent))
