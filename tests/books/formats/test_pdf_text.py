"""The odd ways in which programs write a line of text into a PDF."""

import pytest
from reportlab.pdfgen.canvas import Canvas

from propgen.books.formats.pdf import PdfLeaves
from propgen.books.layout.rows import rows_of


@pytest.mark.parametrize(
    ("operators", "line"),
    [
        ("(invoke) Tj 3 Tc (di) Tj 0 Tc 38.5 0 Td (n turn) Tj", "invoked in turn"),
        ("(a ne) Tj -2.6 Tw (g a) Tj 0 Tw (tive sign) Tj", "a negative sign"),
        ("1 Tc (spa) Tj (ced out) Tj", "spaced out"),
    ],
    ids=["space made by spacing letters", "kern made by a space", "tracking"],
)
def test_words_are_parted_where_the_eye_parts_them(operators, line, tmp_path):
    canvas = Canvas(str(tmp_path / "line.pdf"))
    canvas.setFont("Times-Roman", 10)
    canvas.addLiteral(f"BT 50 700 Td {operators} ET")
    canvas.save()
    leaves = PdfLeaves(tmp_path / "line.pdf", "line.pdf")
    assert [row.text for row in rows_of(leaves.leaf(0).tokens)] == [line]
    leaves.close()
