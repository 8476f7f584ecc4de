"""Drop caps that sit oddly, or that OCR has lost."""

import pytest

from propgen.books.layout.ocr_noise import mark_lost_initials
from propgen.books.layout.rows import gather_rows, raise_drop_caps
from propgen.books.lines import Bounds, Style, Token


def token(text, left, baseline, size=10):
    box = Bounds(left, baseline - 0.75 * size, left + size * len(text) / 2, baseline + 0.22 * size)
    return Token(text, box, baseline, Style(size))


def paragraph(first_word):
    """Its first two lines are set in."""
    return [token(first_word, 16, 24), token("second", 16, 36)] + [
        token("further", 0, baseline) for baseline in (48, 60, 72)
    ]


@pytest.mark.parametrize("baseline", [36, 46], ids=["as usual", "hanging low"])
def test_a_drop_cap_joins_the_first_line_beside_it(baseline):
    above = [token("the", 0, 12), token("end", 18, 12)]
    rows = gather_rows(raise_drop_caps([*above, token("W", 0, baseline, 30), *paragraph("hen")]))
    assert [row.text for row in rows[:3]] == ["the end", "W hen", "second"]


@pytest.mark.parametrize(("first_word", "is_legible"), [("had", False), ("Had", True)])
def test_a_scan_that_starts_in_mid_sentence_beside_a_gap_is_in_doubt(first_word, is_legible):
    lines = gather_rows(paragraph(first_word))
    mark_lost_initials(lines)
    assert lines[0].tokens[0].legible == is_legible
