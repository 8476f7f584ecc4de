"""What a PDF says of its own text, in marked content or in its tag tree, is believed."""

import pytest

from propgen.books.lines import Role
from propgen.books.open_book import open_pdf
from tests.support.raw_pdf import line, raw_pdf

FIRST = "and this line is set just like all of the other lines on this page are"
TEXT = "".join(
    line("one two three four five six seven eight nine ten and then some more", y)
    for y in (486, 472, 458)
)


def first_line_and_word(pdf):
    with open_pdf(pdf, "page.pdf") as book:
        return book.source.read_orders(1)[0][0], book.find_entry(1, 2)


def test_an_artifact_at_the_top_is_a_running_head():
    head, entry = first_line_and_word(raw_pdf(f"/Artifact BMC {line(FIRST)} EMC {TEXT}"))
    assert (head.role, head.is_sure, entry.word, entry.warnings) == (Role.MARGIN, True, "two", ())


def test_a_page_that_is_all_artifacts_is_not_believed():
    _, entry = first_line_and_word(raw_pdf(f"/Artifact BMC {line(FIRST)} {TEXT} EMC"))
    assert (entry.word, entry.warnings) == ("this", ())


@pytest.mark.parametrize(
    ("tag", "role", "word"),
    [
        ("H2", Role.HEADING, "two"),
        ("Chapter", Role.HEADING, "two"),
        ("Caption", Role.CAPTION, "two"),
        ("Note", Role.NOTE, "two"),
        ("P", Role.BODY, "this"),
    ],
)
def test_the_tag_tree(tag, role, word):
    pdf = raw_pdf(
        f"/Span <</MCID 0>> BDC {line(FIRST)} EMC {TEXT}",
        catalog="/MarkInfo <</Marked true>> /StructTreeRoot 10 0 R",
        page="/StructParents 0",
        objects=[
            "<</Type/StructTreeRoot /K [11 0 R] /RoleMap <</Chapter/H1>> "
            "/ParentTree <</Nums [0 [12 0 R]]>> >>",
            f"<</Type/StructElem /S/{tag} /P 10 0 R /K [12 0 R]>>",
            "<</Type/StructElem /S/Span /P 11 0 R /Pg 100 0 R /K 0>>",
        ],
    )
    first, entry = first_line_and_word(pdf)
    assert (first.role, entry.word) == (role, word)
