"""What readers and printers do to a page, read by OCR from a flat picture of its top."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from propgen import resources
from propgen.books.open_book import open_book
from propgen.books.scans.engine import Letter
from propgen.books.scans.small_marks import LineInk
from tests.support.commands import ocr_or_skip
from tests.support.paper_book import TROUBLES, PaperBook

ocr_or_skip()

WORDS = 22
MARKED = {"cards", "caption", "side note"}


def read_top(book, page, greys, folder):
    Image.fromarray(greys[: 3 * len(greys) // 5]).save(folder / "page.png")
    with open_book(folder / "page.png") as opened:
        entries = [opened.find_entry(page, position) for position in range(1, WORDS + 1)]
    assert [entry.word for entry in entries] == book.words(page)[:WORDS]
    return entries


@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_words_are_right_and_marked_only_where_the_page_is_not_plain(trouble, tmp_path):
    book = PaperBook(seed=5, width=300, height=520, troubles=(trouble,))
    page = next(
        page
        for page in range(25, 99)
        if trouble != "worn hyphens" or book.count_words_to_hyphen(page) < WORDS - 5
    )
    entries = read_top(book, page, book.picture(page, 2.6), tmp_path)
    assert entries[-1].check == (trouble in MARKED)


def test_the_back_of_the_leaf_may_show_through_behind_the_same_lines(tmp_path):
    book = PaperBook(seed=5, width=300, height=520)
    front, back = (book.picture(page, 2.6) for page in (25, 26))
    greys = front * (1 - 0.28 * (1 - back[:, ::-1] / 255))
    read_top(book, 25, greys.astype(np.uint8), tmp_path)


@pytest.mark.parametrize(
    ("printed", "read", "mended"),
    [
        ([("5.5", 40)], "55", "5.5"),
        ([("55", 40)], "55", "55"),
        ([("F", 40), ("AMILY", 30)], "FAMILY", "Family"),
        ([("FAMILY", 40)], "FAMILY", "FAMILY"),
        ([("hand-", 40)], "hand", "hand-"),
        ([("hand.", 40)], "hand.", "hand."),
        ([("hand’", 40)], "hand", "hand"),
    ],
)
def test_the_ink_mends_a_point_small_capitals_and_a_hyphen(printed, read, mended):
    strip, x, middles = Image.new("L", (260, 56), 255), 10, []
    for text, size in printed:
        font = ImageFont.truetype(resources.font_path("sans"), size)
        for sign in text:
            ImageDraw.Draw(strip).text((x, 42), sign, 0, font, "ls")
            middles += [x + font.getlength(sign) / 2] if sign in read else []
            x += font.getlength(sign) + 2
    signs = [Letter(sign, x / 260, 1) for sign, x in zip(read, middles, strict=True)]
    text, signs = LineInk(strip, 21).mend(read, signs)
    assert (text, len(signs)) == (mended, len(mended))


@pytest.mark.parametrize(("left", "mended"), [(94, "made"), (102, "made-")])
def test_a_piece_of_a_worn_letter_is_no_hyphen(left, mended):
    strip = Image.new("L", (120, 56), 255)
    for x in (10, 32, 54, 76):
        strip.paste(0, (x, 21, x + 8, 42))
        strip.paste(0, (x, 39, x + 20, 42))
    strip.paste(0, (left, 27, left + 6, 32))
    signs = [Letter(sign, (20 + 22 * n) / 120, 1) for n, sign in enumerate("made")]
    assert LineInk(strip, 21).mend("made", signs)[0] == mended
