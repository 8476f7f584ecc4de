"""Photos of a curved book from the tests' own camera. Each takes a second to make and read."""

import shutil
from dataclasses import replace

import pytest
from PIL import Image

from propgen.books.open_book import open_book
from propgen.books.scans import scan
from propgen.errors import PropgenError
from propgen.progress import reporting_to
from propgen.tricks.book_test import Force
from tests.support.camera import Shot, photograph
from tests.support.commands import ocr_or_skip
from tests.support.paper_book import PaperBook

ocr_or_skip()

BOOK = PaperBook(seed=2, height=480)
SHOT = Shot(pixels=1300)
SHOTS = {
    25: replace(SHOT, bulge=0.14, twist=0.3, tilt=(16, -6, 5), table="checks", thumb=True),
    26: replace(SHOT, view="spread", pixels=1700, table="dots", show_through=0.17),
    28: replace(SHOT, view="top", table="stripes"),
    29: replace(SHOT, blur=3),
    30: replace(SHOT, glare=0.17),
    31: replace(SHOT, room=1, aim=(-0.3, 0)),
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    for page, shot in SHOTS.items():
        photograph(BOOK, page, shot).save(folder / f"IMG_{page}.jpg", quality=85)
    Image.new("L", (300, 400), 90).save(folder / "IMG_26b.jpg")
    return folder


def forces(pages):
    return [Force(page, 20, (page,), 0) for page in pages]


@pytest.fixture(scope="module")
def crib(folder):
    steps = []
    with reporting_to(lambda *step: steps.append(step)), open_book(folder) as book:
        return book, {entry.page: entry for entry in book.read(forces(range(24, 33)))}, steps


@pytest.mark.parametrize("page", [25, 26, 27, 28])
def test_a_curved_page_a_spread_and_the_top_of_a_page_are_read(crib, page):
    entry, words = crib[1][page], BOOK.words(page)
    assert (entry.word, entry.opening) == (words[19], " ".join(words[:6]))
    assert not any("IMG" in warning for warning in entry.warnings)


@pytest.mark.parametrize(("page", "flaw"), [(29, "blurred"), (30, "glare"), (31, "cut off")])
def test_a_page_that_cannot_be_read_names_its_photo_and_the_reason(crib, page, flaw):
    reason, *rest = crib[1][page].warnings
    assert f"IMG_{page}.jpg" in reason
    assert flaw in reason
    assert ["--blank" in each for each in rest if "guess" not in each] == [True]


@pytest.mark.parametrize("page", [24, 32])
def test_a_missing_first_or_last_photo_leaves_an_entry_to_fill_in(crib, page):
    entry = crib[1][page]
    assert entry.word is None
    assert f"No photo shows page {page}" in entry.warnings[0]


def test_a_photo_that_is_not_placed_is_named(crib):
    warnings = crib[0].list_warnings(crib[1].values())
    assert [warning.split(",")[0] for warning in warnings] == ["IMG_26b.jpg was not used"]


def test_progress_advances_photo_by_photo(crib):
    assert crib[2][:8] == [("Reading photos", done, 7) for done in range(8)]


def test_a_folders_name_is_no_title(crib):
    assert crib[0].title == ""


def test_photos_of_other_pages_are_refused(crib):
    with pytest.raises(PropgenError, match="pages 25 to 31"):
        crib[0].require_pages(range(60, 80))


@pytest.mark.usefixtures("crib")
def test_only_a_photo_not_seen_before_is_read_again(folder, tmp_path, monkeypatch):
    read = []
    monkeypatch.setattr(scan, "scan_picture", lambda at, is_photo: read.append(at(99)) or [])
    shutil.copy(folder / "IMG_25.jpg", tmp_path / "renamed.jpg")
    Image.new("L", (30, 40)).save(tmp_path / "new.jpg")
    with open_book(tmp_path) as book:
        assert book.find_entry(25, 20).word == BOOK.words(25)[19]
    assert [picture.size for picture in read] == [(30, 40)]


def test_one_photo_can_be_counted_but_gives_no_crib(folder):
    with open_book(folder / "IMG_25.jpg") as book:
        assert (book.is_numbered, book.first_sound_page) == (True, 25)
        assert book.find_entry(25, 20).word == BOOK.words(25)[19]
        with pytest.raises(PropgenError, match="one picture"):
            book.read(forces([25]))


def test_photos_with_no_numbers_say_how_to_give_them(tmp_path):
    Image.new("L", (40, 30)).save(tmp_path / "IMG_1.jpg")
    with open_book(tmp_path) as book, pytest.raises(PropgenError, match=r"page-25\.jpg"):
        book.read(forces(range(25, 46)))
