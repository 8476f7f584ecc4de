"""Spaces that OCR left out, on a strip whose letters are blocks of ink."""

import pytest
from PIL import Image

from propgen.books.scans.spaces import with_lost_spaces


@pytest.mark.parametrize(
    ("printed", "read", "mended"),
    [
        ("out of the door", "out ofthe door", "out of the door"),
        ("out, of the door", "out,of the door", "out, of the door"),
        ("no,\"said Mr.Day of Co.'s", "no,\"said Mr.Day of Co.'s", "no,\" said Mr. Day of Co.'s"),
        ("now a word with", "now aword with", "now a word with"),
        ("had never", "hadnever", "had never"),
        ("out of doors", "out of doors", "out of doors"),
        ("the 21 st day", "the 21st day", "the 21st day"),
    ],
)
def test_wide_white_and_the_end_of_a_clause_are_spaces(printed, read, mended):
    strip = Image.new("L", (12 * len(printed), 30), 255)
    inked = [place for place, sign in enumerate(printed) if sign != " "]
    for place in inked:
        strip.paste(0, (12 * place + 1, 8, 12 * place + 11, 22))
    places = [(place + 0.5) / len(printed) for place in inked]
    assert with_lost_spaces(read, places, strip) == mended
