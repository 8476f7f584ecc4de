"""The odd ways in which programs write a line of text into a PDF."""

from contextlib import closing

import pytest
from reportlab.pdfgen.canvas import Canvas

from propgen.books.formats.pdf import PdfPages
from propgen.books.layout.rows import gather_rows
from propgen.books.open_book import open_pdf
from tests.support.raw_pdf import line as draw_line
from tests.support.raw_pdf import raw_pdf


@pytest.mark.parametrize(
    ("operators", "line"),
    [
        ("(invoke) Tj 3 Tc (di) Tj 0 Tc 38.5 0 Td (n turn) Tj", "invoked in turn"),
        ("(a ne) Tj -2.6 Tw (g a) Tj 0 Tw (tive sign) Tj", "a negative sign"),
        ("/F2 10 Tf -1 Tw (chief of staff and mate) Tj", "chief of staff and mate"),
        ("-1.7 Tw (chief of staff) Tj", "chief of staff"),
        ("1 Tc (spa) Tj (ced out) Tj", "spaced out"),
    ],
    ids=[
        "space made by spacing letters",
        "kern made by a space",
        "italic f",
        "tight f",
        "tracking",
    ],
)
def test_words_are_parted_where_the_eye_parts_them(operators, line, tmp_path):
    canvas = Canvas(str(tmp_path / "line.pdf"))
    canvas.setFont("Times-Italic", 10)
    canvas.setFont("Times-Roman", 10)
    canvas.addLiteral(f"BT 50 700 Td {operators} ET")
    canvas.save()
    source = PdfPages(tmp_path / "line.pdf", "line.pdf")
    assert [row.text for row in gather_rows(source.read_page(0).tokens)] == [line]
    source.close()


def test_a_space_that_can_hardly_be_seen_is_a_close_call():
    content = "BT /F 12 Tf 50 500 Td (He came) Tj -2.2 Tw ( in) Tj 0 Tw ( to the hall.) Tj ET"
    with open_pdf(raw_pdf(content), "page.pdf") as book:
        entry = book.find_entry(1, 4)
    assert (entry.word, entry.other_words) == ("to", ("the",))


@pytest.mark.parametrize("sign", ["\x03", "\x93", "\0"])
def test_a_character_that_pdfium_leaves_out_of_its_text_shifts_no_word(sign):
    def read(**more):
        source = PdfPages(raw_pdf(draw_line("one q two three"), **more), "page.pdf")
        with closing(source):
            return [(token.text, token.box) for token in source.read_page(0).tokens[-2:]]

    assert read(to_unicode={ord("q"): sign}) == read()
    assert [text for text, _ in read()] == ["two", "three"]


BITMAP_FONT_PDF = rb"""%PDF-1.4
1 0 obj <</Type/Catalog /Pages <</Type/Pages /Count 1 /Kids [2 0 R]>> >> endobj
2 0 obj <</Type/Page /MediaBox [0 0 200 200] /Contents 3 0 R /Resources <</Font <</F 4 0 R>> >> >>
endobj
3 0 obj <<>> stream
BT /F 10 Tf 20 100 Td (\034t\026o\033\015o|o) Tj ET
endstream endobj
4 0 obj <</Type/Font /Subtype/Type3 /FontMatrix [.1 0 0 .1 0 0] /FontBBox [0 0 5 7]
/Encoding <</Differences [13/g0 22/g0 27/g0/g0 111/g0 116/g0 124/g1]>>
/CharProcs <</g0 5 0 R /g1 6 0 R>> >> endobj
5 0 obj <<>> stream
5 0 0 0 5 7 d1 0 0 5 7 re f
endstream endobj
6 0 obj <<>> stream
5 0 0 3 5 4 d1 0 3 5 1 re f
endstream endobj
trailer <</Root 1 0 R>>
"""


def test_the_ligatures_and_dashes_of_a_tex_bitmap_font():
    source = PdfPages(BITMAP_FONT_PDF, "tex.pdf")
    assert [token.text for token in source.read_page(0).tokens] == ["ﬁt—oﬀﬂo—o"]
    source.close()
