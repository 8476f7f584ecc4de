import io

import pdfplumber
import pytest

from propgen.paper.blocks import Heading, Paragraph
from propgen.paper.calibration import draw_calibration_sheet
from propgen.paper.document import Document
from propgen.paper.flow import DoesNotFitError, draw_in_box, draw_strips, paginate
from propgen.paper.fonts import Type, register_own_font
from propgen.paper.imposition import Piece, impose
from propgen.paper.ink import RED, Stroke
from propgen.paper.layout import CardLayout
from propgen.paper.stock import PAPERS, POINT, STOCKS, Box, find_local_paper
from propgen.paper.table import Table
from propgen.resources import font_path
from tests.support.pdfs import MM, page_texts, print_faults, text_of

A4 = PAPERS["a4"]
WORDS = [f"word{number}" for number in range(120)]


def drawn(drawing):
    document = Document("Test", A4)
    drawing(document.start_page())
    return document


def test_the_scale_bar_is_100_mm():
    document = Document("Test", A4)
    document.start_sheet()
    page = pdfplumber.open(io.BytesIO(document.finish())).pages[0]
    assert max(line["width"] for line in page.lines) * MM == pytest.approx(100, abs=0.001)
    assert "Print at 100%" in page.extract_text()


def test_text_is_never_markup_and_falls_back_to_a_font_that_has_it():
    text = "<b>&amp; (Żółć) \\ Ωμέγα Привет"
    document = drawn(lambda pen: pen.text(20, 20, f"{text} 10♥", Type("narrow")))
    assert text_of(document.finish()) == f"{text} 10H"
    assert document.warnings == []


def test_a_letter_that_no_font_has_is_a_warning_and_never_a_box():
    document = drawn(lambda pen: pen.text(20, 20, "a漢b", Type()))
    assert text_of(document.finish()) == "a?b"
    assert "漢" in document.warnings[0]


def test_a_users_font_serves_as_its_own_bold():
    type = Type(register_own_font(font_path("serif-italic").read_bytes(), "mine.ttf"))
    blocks = [
        Paragraph("text", type, lead="Lead", marker="1."),
        Table([["cell"]], header=["Head"], type=type),
    ]
    pdf = drawn(lambda pen: draw_in_box(pen, Box(20, 20, 60, 60), blocks)).finish()
    assert text_of(pdf).split() == ["1.", "Lead", "text", "Head", "cell"]
    [font] = {char["fontname"] for char in pdfplumber.open(io.BytesIO(pdf)).pages[0].chars}
    assert font.endswith(type.font)


def test_blocks_shrink_to_fit_but_never_below_six_points():
    blocks = [Paragraph(" ".join(WORDS), Type(size=12))]
    pdf = drawn(lambda pen: draw_in_box(pen, Box(20, 20, 60, 60), blocks)).finish()
    assert (text_of(pdf).split(), print_faults(pdf)) == (WORDS, [])
    with pytest.raises(DoesNotFitError):
        drawn(lambda pen: draw_in_box(pen, Box(20, 20, 30, 30), blocks))


def test_pages_lose_nothing_and_never_end_on_a_heading():
    blocks = [b for word in WORDS for b in (Heading("Head"), Table([[word, "a long cell " * 9]]))]
    document = Document("Test", A4)
    for strips in paginate(document.area, blocks):
        draw_strips(document.start_page(), document.area, strips)
    pdf = document.finish()
    assert [word for word in text_of(pdf).split() if word.startswith("word")] == WORDS
    assert all(text.startswith("Head") for text in page_texts(pdf))


def write_word(pen):
    pen.stamp("word", Box(0, 0, 20, 10), lambda inner: inner.text(1, 5, "word", Type()))


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [
        (lambda pen: pen.line(5.5, 20, 9, 20), "within 6 mm"),
        (lambda pen: pen.move_to(20, 20, turn=30).text(0, 0, "x", Type(size=5.9)), "5.9 pt"),
        (lambda pen: [pen.text(20, y, "word", Type()) for y in (20, 21)], "overlaps"),
        (lambda pen: [pen.text(x, 20, "word", Type()) for x in (20, 26.3)], "overlaps"),
        (lambda pen: [write_word(pen.move_to(x, 20, turn=90)) for x in (20, 21)], "overlaps"),
        (lambda pen: write_word(pen.move_to(20, 20, scale=0.5)), "'word' is 4.5 pt"),
        (
            lambda pen: (pen.canvas.setFont("Helvetica", 9), pen.canvas.drawString(99, 99, "x")),
            "embedded",
        ),
    ],
)
def test_the_print_check_sees_each_kind_of_fault(drawing, fault):
    assert fault in print_faults(drawn(drawing).finish())[0]


def test_the_print_check_sees_text_off_its_card_and_the_wrong_paper():
    piece = Piece(lambda pen: pen.text(60, 10, "spills over", Type()))
    faults = print_faults(impose("T", [piece], CardLayout(STOCKS["poker"], "letter")).finish(), A4)
    assert "215.90 x 279.40" in faults[0]
    assert "leaves its card" in faults[1]


def test_the_calibration_ladder_reads_the_offset_that_would_correct_it():
    front, back = pdfplumber.open(io.BytesIO(draw_calibration_sheet("a4"))).pages
    cross = max(
        (line for line in front.lines if line["width"] == 0),
        key=lambda e: e["x0"] * (e["height"] > 300),
    )
    seen_through = float(front.width) - cross["x0"]
    labels = {word["text"]: word for word in back.extract_words() if word["upright"]}
    for text in ("-2.5", "+1"):
        level = (labels[text]["top"] + labels[text]["bottom"]) / 2
        [tick] = [line for line in back.lines if line["top"] < level < line["bottom"]]
        assert (tick["x0"] - seen_through) * MM == pytest.approx(float(text), abs=0.01)


@pytest.mark.parametrize(
    ("locale", "paper"),
    [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB", "a4"), ("C", "a4")],
)
def test_paper_follows_the_locale(monkeypatch, locale, paper):
    monkeypatch.setenv("LC_ALL", locale)
    assert find_local_paper() == paper


def test_the_pen_writes_a_path_as_reportlab_would():
    ours, theirs = (Document("Same", A4) for _ in range(2))
    pen = ours.start_page()
    pen.line(10, 20, 30, 40, Stroke(POINT, RED, (2 * POINT, POINT)))

    canvas = theirs.start_page().canvas
    canvas.setStrokeColorRGB(*RED)
    canvas.setLineWidth(1)
    canvas.setDash([2, 1])
    path = canvas.beginPath()
    path.moveTo(*pen.map_to_page(10, 20))
    path.lineTo(*pen.map_to_page(30, 40))
    canvas.drawPath(path)
    assert ours.finish() == theirs.finish()


def test_the_pen_writes_text_as_reportlab_would():
    ours, theirs = (Document("Same", A4) for _ in range(2))
    letters = "".join(map(chr, [*range(0xC0, 0x17F), *range(0x410, 0x450)]))
    text = f"(a \\ b) {letters} c"  # too many for one subset of the font
    pen = ours.start_page().move_to(30, 40, turn=90)
    pen.text(10, 20, text, Type("sans", 7.5, RED))

    canvas = theirs.start_page().canvas
    line = canvas.beginText()
    line.setTextTransform(0, -1, 1, 0, *pen.map_to_page(10, 20))
    line.setFont("sans", 7.5)
    line.setFillColorRGB(*RED)
    line.textOut(text)
    canvas.drawText(line)
    assert ours.finish() == theirs.finish()
    assert ours.finish().count(b"/FontFile2") == 2
