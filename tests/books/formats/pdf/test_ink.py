"""Text counts if the rendered page shows it, however the file goes about hiding it."""

import pytest

from propgen.books.formats.pdf import PdfPages
from propgen.books.layout.rows import gather_rows
from propgen.books.open_book import open_pdf
from tests.support.raw_pdf import line, raw_pdf, stream

SHOWN = "The keeper: lit his lamp, and waited."
SWITCHED_OFF = {
    "catalog": "/OCProperties <</OCGs [10 0 R] /D <</OFF [10 0 R]>> >>",
    "resources": "/Properties <</Off 10 0 R>> /ExtGState <</Clear <</ca 0>> >> "
    "/XObject <</Form 11 0 R /Stripes 12 0 R>>",
    "objects": [
        "<</Type/OCG /Name (Off)>>",
        stream(line("secret words", 520, state="1 g"), "/Subtype/Form /BBox [0 0 400 560]"),
        stream(
            "00ff" * 40 + ">",
            "/Subtype/Image /Width 80 /Height 1 /ColorSpace/DeviceGray /BitsPerComponent 8 "
            "/Filter/ASCIIHexDecode",
        ),
    ],
}


def stripes(y):
    return f"q 300 0 0 16 45 {y - 4} cm /Stripes Do Q "


HIDDEN = {
    "white": line("secret words", 520, state="1 g"),
    "all but white": line("secret words", 520, state="0.98 g"),
    "transparent": line("secret words", 520, state="/Clear gs"),
    "invisible": line("secret words", 520, state="3 Tr"),
    "clipped": line("secret words", 520, state="0 0 400 515 re W n"),
    "switched off": f"/OC /Off BDC {line('secret words', 520)} EMC ",
    "in a form": "/Form Do ",
    "of its background's colour": "q .4 g 40 514 200 20 re f Q "
    + line("secret words", 520, state=".4 g"),
    "under a picture": line("secret words", 520) + stripes(520),
    "a speck": "BT /F .5 Tf 50 520 Td (secret words) Tj ET ",
    "off the page": line("secret words", 600),
    "white, under the text": line("Those secret words lie under it", state="1 g"),
    "painted out, under the text": line("Those secret words") + "q 1 g 40 495 300 16 re f Q ",
}


def rows_in(content, **parts):
    source = PdfPages(raw_pdf(content, **{**SWITCHED_OFF, **parts}), "page.pdf")
    page = source.read_page(0)
    source.close()
    return [row.text for row in gather_rows(page.tokens)], page.scanned


@pytest.mark.parametrize("way", HIDDEN)
def test_hidden_text_is_not_there(way):
    assert rows_in(HIDDEN[way] + line(SHOWN)) == ([SHOWN], False)


def test_more_hidden_text_than_shown_is_still_not_there():
    hidden = "".join(line("many secret words " * 3, y, state="3 Tr") for y in range(100, 400, 20))
    assert rows_in(hidden + line(SHOWN)) == ([SHOWN], False)


@pytest.mark.parametrize(
    "content",
    [
        "40 490 300 24 re f " + line(SHOWN, state="1 g"),
        stripes(500) + line(SHOWN),
        line(SHOWN, state="1 Tr"),
        line(SHOWN, state="1 g") + line(SHOWN),
        line(SHOWN) + line(SHOWN, x=50.3),
        line(SHOWN) + "q .7 g BT /F 40 Tf 60 492 Td (DRAFT) Tj ET Q",
    ],
    ids=["white on black", "on a picture", "outlined", "over its halo", "twice", "watermarked"],
)
def test_text_that_shows_is_there_once(content):
    assert rows_in(content) == ([SHOWN], False)


@pytest.mark.parametrize("sign", ["%", "x"])
def test_a_white_sign_in_a_space_parts_the_words(sign):
    content = f"BT /F 12 Tf 50 500 Td (chief) Tj 1 g 35 Tz ({sign}) Tj 0 g 100 Tz (mate) Tj ET"
    assert rows_in(content)[0] == ["chief mate"]


@pytest.mark.parametrize(
    "content",
    [stripes(500) + line(SHOWN, state="3 Tr"), line(SHOWN) + stripes(500)],
    ids=["over", "under"],
)
def test_unseen_text_that_goes_with_a_picture_of_the_page_is_its_ocr(content):
    assert rows_in(content) == ([SHOWN], True)


def test_faint_text_is_counted_with_a_warning():
    content = line("Pale words", 514, state=".88 g") + line(SHOWN)
    with open_pdf(raw_pdf(content), "page.pdf") as book:
        entry = book.find_entry(1, 3)
    assert (entry.word, entry.other_words, "faint" in entry.warnings[-1]) == ("The", ("lit",), True)


def test_a_page_in_units_of_its_own():
    content = ".1 0 0 .1 0 0 cm " + line(SHOWN) + line("Then he slept.", 486)
    pdf = raw_pdf(content, page="/UserUnit 10").replace(b"400 560", b"40 56")
    with open_pdf(pdf, "page.pdf") as book:
        assert (book.find_entry(1, 9).word, book.find_entry(1, 9).warnings) == ("he", ())
        assert book.cut_excerpt(1, 9).picture.getextrema()[0] < 100
