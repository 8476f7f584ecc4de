"""Pictures of pages. OCR takes most of a second a page, so these books are a few pages long."""

import sys

import pytest
from PIL import Image, ImageFilter
from pypdf import PdfWriter
from reportlab.pdfgen.canvas import Canvas

from propgen import limits
from propgen.books.open_book import open_book
from propgen.books.scans import engine
from propgen.errors import PropgenError
from propgen.progress import reporting_to
from propgen.tricks.book_test import Force
from tests.support.books import pictures_of, prose, write_book, write_photos
from tests.support.commands import ocr_or_skip
from tests.support.typesetting import Text

ocr_or_skip()
pillow_heif = pytest.importorskip("pillow_heif", reason="writes the HEIC photos")

PAGES = range(25, 28)
SMALL = {"words": 30, "front_pages": 0}
FORCES = [Force(page, 50 - page, (page,), 0) for page in PAGES]


def crib_of(path):
    with open_book(path) as book:
        return book.read(FORCES)


def assert_right(entries, made):
    expected = [(made.word(page, 50 - page), ()) for page in PAGES]
    assert [(entry.word, entry.warnings) for entry in entries] == expected


def scanned(made, path):
    first, *rest = pictures_of(made.path)
    first.save(path, save_all=True, append_images=rest, resolution=144, quality=90)
    return path


def test_an_image_only_pdf_with_its_progress_and_proof(tmp_path):
    made, steps = write_book(tmp_path / "book.pdf", PAGES, **SMALL), []
    scan = scanned(made, tmp_path / "scan.pdf")
    with reporting_to(lambda *step: steps.append(step)), open_book(scan) as book:
        assert_right(book.read(FORCES), made)
        words, picture, part = book.cut_excerpt(25, 25)
    assert ("Reading pages", 3, 3) in steps
    assert part.top < words[24].box.top < words[24].box.bottom < part.bottom
    assert picture.getextrema()[0] < 100


def test_a_scan_is_read_whatever_notice_is_typed_on_it(tmp_path):
    made = write_book(tmp_path / "book.pdf", PAGES, **SMALL)
    notice = Canvas(str(tmp_path / "notice.pdf"), initialFontSize=8)
    notice.drawString(
        9, 548, "This copy was made by the library for private study, and may not be lent."
    )
    notice.save()
    writer = PdfWriter(clone_from=scanned(made, tmp_path / "scan.pdf"))
    for page in writer.pages:
        page.merge_page(PdfWriter(clone_from=tmp_path / "notice.pdf").pages[0])
    writer.write(made.path)
    assert_right(crib_of(made.path), made)


def test_each_side_of_a_scanned_spread_is_read_in_its_place(tmp_path):
    made = write_book(tmp_path / "book.pdf", range(24, 28), spreads=True, **SMALL)
    with open_book(scanned(made, tmp_path / "scan.pdf")) as book:
        assert_right(book.read(FORCES), made)
        words, picture, part = book.cut_excerpt(27, 1)
    scale, box = picture.width / part.width, words[-1].box
    word = picture.crop([scale * (edge - part[n % 2]) for n, edge in enumerate(box)])
    assert word.getextrema()[0] < 100


def test_photos_in_any_format_order_and_turn(tmp_path):
    made = write_book(tmp_path / "book.pdf", PAGES, **SMALL)
    first, second, third = pictures_of(made.path)
    (folder := tmp_path / "photos").mkdir()
    lying_on_its_side = Image.Exif()
    lying_on_its_side[0x0112] = 6
    first.rotate(90, expand=True).save(folder / "c.JPG", exif=lying_on_its_side)
    second.rotate(182.5, Image.Resampling.BICUBIC, fillcolor=255).save(folder / "a.png")
    pillow_heif.from_pillow(third).save(folder / "b.heic", enc_params={"preset": "ultrafast"})
    (folder / "Thumbs.db").write_bytes(b"x")
    (folder / "d.jpg").write_bytes(b"no picture")
    with open_book(folder) as book:
        assert_right(book.read(FORCES), made)
        assert [warning[:16] for warning in book.list_warnings([])] == ["d.jpg is damaged"]


def test_unnumbered_photos_go_by_their_names_and_a_drop_cap_joins_its_word(tmp_path):
    special = {25: [Text(f"Harbour {prose(1, 30).lower()}", drop_cap=True)]}
    made = write_photos(tmp_path / "photos", range(25, 26), special=special, folio="", head="")
    (made.path / "IMG_8.jpg").rename(made.path / "page-025.jpg")
    with open_book(made.path) as book:
        assert [book.find_entry(25, at).word for at in (1, 20)] == ["Harbour", made.word(25, 20)]
    assert "photos' names" in book.list_warnings([])[0]


def test_only_the_lines_needed_are_read(tmp_path):
    made = write_photos(tmp_path / "photos", range(25, 27), words=220)
    with open_book(made.path) as book:
        assert book.find_entry(25, 5).word == made.word(25, 5)
        assert sum(not line.text for line in book.source.read_orders(25, 9)[0]) > 10
        assert book.find_entry(25, 90).word == made.word(25, 90)


def test_a_line_that_cannot_be_read_is_a_warning_that_points_to_blank(tmp_path):
    made = write_photos(tmp_path / "photos", range(25, 27), "png", words=50)
    photo, second_line = Image.open(made.path / "IMG_8.png"), (0, 152, 800, 178)
    photo.paste(photo.crop(second_line).filter(ImageFilter.GaussianBlur(5)), second_line)
    photo.save(made.path / "IMG_8.png")
    with open_book(made.path) as book:
        assert not book.find_entry(25, 3).warnings
        assert "--blank" in book.find_entry(25, 25).warnings[0]


def test_a_script_that_ocr_cannot_read_is_never_given_without_a_warning(tmp_path):
    russian = "море гавань утро окно сад письмо зима река гора дорога капитан"
    made = write_photos(tmp_path / "photos", range(25, 27), language=russian, words=30)
    with open_book(made.path) as book:
        assert "--blank" in book.find_entry(25, 3).warnings[0]


@pytest.fixture
def layered(tmp_path):
    """A scan under hidden text, in which page 26 has lost its first word."""
    made = write_book(tmp_path / "book.pdf", PAGES, **SMALL)
    lost = {26: [made.texts[26][0].words.partition(" ")[2], made.texts[26][1], prose(1, 9)]}
    layer = write_book(tmp_path / "layer.pdf", PAGES, lost, hidden=True, **SMALL)
    writer = PdfWriter(clone_from=scanned(made, tmp_path / "scan.pdf"))
    for page, text in zip(writer.pages, PdfWriter(clone_from=layer.path).pages, strict=True):
        page.merge_page(text)
    writer.write(made.path)
    return made


def test_another_programs_ocr_is_checked_against_the_picture(layered):
    with open_book(layered.path) as book:
        entries = book.read(FORCES)
        shown = [
            word for word in book.cut_excerpt(26, 24, entries[1].reading).words if word.is_counted
        ]
    assert [entry.word for entry in entries] == [layered.word(page, 50 - page) for page in PAGES]
    assert [bool(entry.warnings) for entry in entries] == [False, True, False]
    assert f"'{layered.word(26, 25)}'" in entries[1].warnings[0]
    assert (entries[1].check, entries[1].other_words) == (True, (layered.word(26, 25),))
    assert shown[23].text == entries[1].word


@pytest.fixture
def _no_ocr(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    monkeypatch.setattr("propgen.books.scans.scanned.load_engine", engine.load_engine.__wrapped__)


@pytest.mark.usefixtures("_no_ocr")
def test_without_the_extra_a_scan_says_how_to_install_it(tmp_path):
    made = write_book(tmp_path / "book.pdf", PAGES, **SMALL)
    with pytest.raises(PropgenError, match=r'pip install "\.\[ocr\]"'):
        open_book(scanned(made, tmp_path / "scan.pdf"))


@pytest.mark.usefixtures("_no_ocr")
def test_without_the_extra_hidden_text_is_used_with_a_warning(layered):
    with open_book(layered.path) as book:
        entries = book.read(FORCES)
        assert entries[0].word == layered.word(25, 25)
        assert "made by OCR" in book.list_warnings(entries)[0]


def test_a_scan_with_too_many_pixels_is_refused(tmp_path, monkeypatch):
    scan = scanned(write_book(tmp_path / "book.pdf", PAGES, **SMALL), tmp_path / "scan.pdf")
    monkeypatch.setattr(limits, "IMAGE_PIXELS", 1000)
    with pytest.raises(PropgenError, match="megapixels"):
        open_book(scan)


def test_a_damaged_photo_is_named(tmp_path):
    (tmp_path / "page-3.jpg").write_bytes(b"no picture")
    with pytest.raises(PropgenError, match=r"page-3\.jpg is damaged"):
        open_book(tmp_path)
