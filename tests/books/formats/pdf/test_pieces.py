"""Words are parted where the eye parts them, though each letter is drawn by itself."""

import pytest
from reportlab.pdfbase.pdfmetrics import stringWidth

from propgen.books.open_book import open_pdf
from tests.support.raw_pdf import line, raw_pdf

WORDS = "Half of this crew went ashore"


def letter_by_letter(space, tracking=0.0, x=50.0, y=500, state=""):
    """As a browser draws its text. `space` and `tracking` are in ems."""
    content = ""
    for place, letter in enumerate(WORDS):
        content += line(letter, y, f"{x:.2f}", state) if letter != " " else ""
        x += 12 * space if letter == " " else stringWidth(letter, "Times-Roman", 12)
        x += 12 * tracking * (1 + place % 3 / 5)
    return content


def sixth_word(content):
    rest = line("and the others stayed on board.", 486)
    with open_pdf(raw_pdf(content + rest), "page.pdf") as book:
        return book.find_entry(1, 6)


@pytest.mark.parametrize(
    "content",
    [
        letter_by_letter(0.25),
        letter_by_letter(0.25, tracking=0.12),
        letter_by_letter(0.25, x=50.8, y=499, state=".6 g") + letter_by_letter(0.25),
    ],
    ids=["plain", "letter-spaced", "with a shadow"],
)
def test_the_words_are_whole(content):
    entry = sixth_word(content)
    assert (entry.opening, entry.warnings) == (WORDS, ())


def test_narrow_spaces_part_the_words_even_after_an_f():
    assert sixth_word(letter_by_letter(0.13)).opening == WORDS
