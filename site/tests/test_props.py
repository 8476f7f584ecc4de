"""The site makes what the command makes."""

import io
import platform
import sys

import numpy as np
import pypdfium2
import pytest
from PIL import Image
from playwright.sync_api import expect

import propgen
from propgen.props.registry import QUESTIONS
from propgen.web.forms import form_of
from propgen.web.journeys import LISTINGS
from scripts.site.visiting import PATIENCE_MS
from tests.support.books import pictures_of, write_book, write_epub, write_photos
from tests.support.commands import run_json
from tests.support.solids import closed_solids

# These show pictures of a book's pages, whose letters PDFium's build for browsers hints otherwise.
PICTURED_BOOK = ("proof.pdf", "words.pdf")
TYPED = {
    "cheney encode": {"cards": "3H 7H QS 2C 9D"},
    "cheney decode": {"cards": "3H QS 2C 9D"},
    "cheney prove": {"sample": "500"},  # every hand would take minutes
}


@pytest.fixture(autouse=True)
def _as_in_a_browser(monkeypatch):
    """With no STEP, and the same reason for that, since a kit's index lists its files."""
    monkeypatch.setitem(sys.modules, "cadquery", None)
    monkeypatch.setattr(platform, "system", lambda: "Emscripten")


def name_of(listing):
    return listing.name


def fill_in(tab, listing, novel):
    """Opens the form, gives it a book if it wants one, and returns the command's arguments."""
    tab.open_form(listing.slug)
    fields = listing.load().options.model_fields
    starts = {each.name: each.wording.starts_with for each in form_of(listing.name).controls}
    command = [
        *listing.name.split(),
        *(f"--{key}={value}" for key, value in starts.items() if value),
    ]
    wants_book = any(fields[name].is_required() for name in ("book", "books") if name in fields)
    if wants_book or listing.name == "book crib":
        tab.choose_book(novel.path)
        return [*command, novel.path]
    return command


@pytest.mark.parametrize(
    "listing", [each for each in LISTINGS if each not in QUESTIONS], ids=name_of
)
def test_each_prop_is_the_commands(tab, listing, novel, tmp_path):
    run_json(*fill_in(tab, listing, novel), "-o", tmp_path)
    ours = tab.download()
    paths = [path for path in tmp_path.rglob("*") if path.is_file()]
    theirs = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in paths}
    assert sorted(ours) == sorted(theirs)
    for name, data in ours.items():
        if name.endswith(".stl"):
            volumes = [[body.volume for body in closed_solids(stl)] for stl in (data, theirs[name])]
            assert volumes[0] == pytest.approx(volumes[1], rel=1e-6), name
        elif name.endswith(".png"):
            assert share_unlike(*map(Image.open, map(io.BytesIO, (data, theirs[name])))) < 0.001
        elif name in PICTURED_BOOK:
            assert_same_but_for_hinting(data, theirs[name])
        elif not name.endswith(".3mf"):
            is_same = data == theirs[name]  # pytest would take minutes to show a difference
            assert is_same, name


def share_unlike(one, other):
    return np.mean(np.abs(np.asarray(one, int) - np.asarray(other, int)) > 32)


def assert_same_but_for_hinting(*pdfs):
    with pypdfium2.PdfDocument(pdfs[0]) as ours, pypdfium2.PdfDocument(pdfs[1]) as theirs:
        for pages in zip(ours, theirs, strict=True):
            assert len({page.get_textpage().get_text_bounded() for page in pages}) == 1
            assert share_unlike(*(page.render().to_pil() for page in pages)) < 0.001


@pytest.mark.parametrize("listing", QUESTIONS, ids=name_of)
def test_each_question_is_answered(tab, listing, novel):
    fill_in(tab, listing, novel)
    tab.find("#more").evaluate_all("all => all.forEach(more => more.open = true)")
    for option, text in TYPED.get(listing.name, {}).items():
        tab.find(f"#{option}-input").fill(text)
    tab.frame.get_by_role("button", name="Answer").click()
    assert tab.wait_for_answer() == ""


def test_another_language_is_the_commands(tab):
    tab.open_form("dice-card")
    tab.find("#more").evaluate("more => more.open = true")
    tab.find("#language-input").select_option("de")
    (card,) = tab.download().items()
    is_same = card[1] == propgen.build("dice card", language="de")[card[0]]
    assert is_same


def test_step_says_what_to_do_instead(tab):
    tab.open_form("dice-model")
    tab.download()
    expect(tab.find("#report")).to_contain_text("does not run in a browser")


def make_crib(tab, *paths):
    tab.open_form("book-crib")
    tab.choose_book(*paths)
    expect(tab.find("#words input").first).not_to_have_value("", timeout=PATIENCE_MS)
    return tab.read_words()


def test_a_crib_from_an_epub(tab, tmp_path):
    book = write_epub(tmp_path / "novel.epub")
    assert make_crib(tab, book.path) == book.crib


def test_a_crib_from_tilted_photos_is_right(tab, tmp_path):
    book = write_photos(tmp_path / "photos")
    for path in book.path.iterdir():
        page = Image.open(path).convert("RGB")
        page.rotate(1.5, Image.BICUBIC, expand=True, fillcolor="#654").save(path, quality=90)
    assert make_crib(tab, *book.path.iterdir()) == book.crib


def test_a_scan_is_read(tab, tmp_path):
    book = write_book(tmp_path / "pages.pdf", range(24, 27), front_pages=0)
    first, *others = pictures_of(book.path)
    first.save(tmp_path / "scan.pdf", resolution=144, save_all=True, append_images=others)
    tab.open_form("book-words")
    tab.find("#page-input").fill("25")
    tab.choose_book(tmp_path / "scan.pdf")
    assert tab.wait_for_answer() == ""
    expect(tab.find("#result")).to_contain_text(book.word(25, 25))


@pytest.mark.parametrize("suffix", ["webp", "tiff", "avif"])
def test_other_pictures_say_what_to_do_instead(tab, suffix, tmp_path):
    Image.new("RGB", (600, 800), "white").save(tmp_path / f"page.{suffix}", compression="tiff_lzw")
    tab.open_form("book-words")
    tab.choose_book(tmp_path / f"page.{suffix}")
    assert "Save the photos as JPEG" in tab.wait_for_answer()
