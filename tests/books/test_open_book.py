"""Books that cannot be used are refused with the cause and the way out."""

import contextlib
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter

from propgen import limits
from propgen.books.open_book import open_book
from propgen.errors import PropgenError
from propgen.inputs.dice_sets import load_set
from propgen.tricks.book_test import list_forces
from tests.support.books import write_book, write_epub, write_text_book

FORCES = list_forces(load_set("heath"))


def words_of(path):
    with open_book(path) as book:
        return [entry.word for entry in book.read(FORCES)]


def refusal(path):
    with pytest.raises(PropgenError) as caught:
        words_of(path)
    assert caught.value.option == "book"
    return str(caught.value)


@pytest.mark.parametrize("write", [write_book, write_epub, write_text_book])
def test_a_misnamed_book_is_known_by_its_content(write, tmp_path):
    made = write(tmp_path / "book.docx")
    assert words_of(made.path) == made.crib


@pytest.mark.parametrize("write", [write_book, write_epub])
def test_a_truncated_book(write, tmp_path):
    path = write(tmp_path / "book").path
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert "cut short" in refusal(path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (bytes(range(256)) * 8, "no kind of book"),
        (b"<!DOCTYPE html><p>Please log in", "web page"),
        (b"Not found", "is not a PDF"),
    ],
)
def test_a_file_that_is_no_book(content, cause, tmp_path):
    (tmp_path / "book.pdf").write_bytes(content)
    assert cause in refusal(tmp_path / "book.pdf")


def test_a_missing_book_and_a_folder_without_photos(tmp_path):
    assert "no file" in refusal(tmp_path / "book.pdf")
    assert "no photos" in refusal(tmp_path)


def test_a_zip_that_is_no_epub(tmp_path):
    with zipfile.ZipFile(tmp_path / "book.epub", "w") as archive:
        archive.writestr("word/document.xml", "<a/>")
    assert "not an EPUB" in refusal(tmp_path / "book.epub")


def test_a_pdf_is_refused_only_if_opening_it_needs_a_password(tmp_path):
    made = write_book(tmp_path / "book.pdf")
    for name, password in (("locked.pdf", "secret"), ("restricted.pdf", "")):
        writer = PdfWriter(clone_from=made.path)
        writer.encrypt(password, "owner", algorithm="RC4-128")
        writer.write(tmp_path / name)
    assert "password" in refusal(tmp_path / "locked.pdf")
    assert words_of(tmp_path / "restricted.pdf") == made.crib


def test_an_epub_with_drm(tmp_path):
    locks = '<encryption><CipherReference URI="book/text.xhtml"/></encryption>'
    made = write_epub(tmp_path / "book.epub", members={"META-INF/encryption.xml": locks})
    assert "DRM" in refusal(made.path)


def test_a_short_book_names_its_pages_and_those_needed(tmp_path):
    message = refusal(write_book(tmp_path / "book.pdf", 44).path)
    assert all(part in message for part in ("too short", "1 to 44", "25 to 45"))


def test_a_book_that_starts_too_late_names_its_pages(tmp_path):
    assert "169 to 200" in refusal(write_epub(tmp_path / "book.epub", range(169, 201)).path)


def test_a_book_without_fixed_pages_gives_the_ways_forward(tmp_path):
    message = refusal(write_epub(tmp_path / "book.epub", marker="").path)
    assert all(way in message for way in ("book typeset", "--blank"))


def test_a_book_of_empty_pages(tmp_path):
    empty = {page: [] for page in range(1, 51)}
    assert "No words" in refusal(write_book(tmp_path / "book.pdf", special=empty).path)


@pytest.mark.parametrize(
    ("limit", "write"),
    [
        ("BOOK_BYTES", write_book),
        ("BOOK_PAGES", write_book),
        ("TEXT_BYTES", write_text_book),
        ("UNPACKED_BYTES", write_epub),
    ],
)
def test_limits(limit, write, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, limit, 40)
    assert "limit" in refusal(write(tmp_path / "book").path)


def test_a_photo_with_too_many_pixels_is_refused_from_its_header(tmp_path):
    (tmp_path / "page.pgm").write_bytes(b"P5 12000 11000 255 " + bytes(200))
    assert "megapixels" in refusal(tmp_path)


@given(st.sampled_from([b"", b"%PDF-1.4\n", b"PK\3\4"]), st.binary(max_size=200))
def test_any_bytes_give_a_book_or_an_error(tmp_path, start, rest):
    (tmp_path / "book").write_bytes(start + rest)
    with contextlib.suppress(PropgenError):
        assert len(words_of(tmp_path / "book")) == len(FORCES)
