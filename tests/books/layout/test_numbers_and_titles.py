"""Numbers and titles that stand among the text and are no part of it."""

import pytest

from propgen.books.open_book import open_pdf
from tests.support.raw_pdf import line, raw_pdf

FULL = "and the keeper walked down to the harbour to see what had come in"


def opening(content, top=440):
    prose = "".join(line(FULL, y) for y in range(top, top - 140, -14))
    with open_pdf(raw_pdf(content + prose), "page.pdf") as book:
        return book.find_entry(1, 1).opening


def sized(size, text, y, x):
    return f"BT /F {size} Tf {x} {y} Td ({text}) Tj ET "


def test_a_raised_verse_number_is_no_part_of_the_next_word():
    verse = sized(7, "3", 458, 50) + line("Day came.", 454, 53.5)
    verse += sized(7, "4", 458, 120) + line("Night went", 454, 123.5)
    assert opening(verse) == "Day came Night went and the"


def test_a_chapter_number_beside_an_indented_first_line():
    lines = line("In the beginning", 468, 115) + line("it was dark", 454, 72)
    assert opening(sized(34, "7", 454, 50) + lines) == "In the beginning it was dark"


def test_a_section_number_before_a_tab_makes_no_table():
    heading = line("4.1.2.", 468) + line("Ships that came in late", 468, 130)
    assert opening(heading) == "and the keeper walked down to"


@pytest.mark.parametrize("chapter", ["Chapitre premier", "Zweites Kapitel"])
def test_a_centred_summary_whose_first_line_fills_the_column(chapter):
    summary = line("Of what the keeper saw when he had climbed to the top of the old", 482, 52)
    summary += line("stone tower", 468, 182)
    assert opening(sized(14, chapter, 510, 165) + summary) == "and the keeper walked down to"
