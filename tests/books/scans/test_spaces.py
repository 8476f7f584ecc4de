"""Spaces that OCR left out, on a strip whose letters are blocks of ink."""

import pytest
from PIL import Image

from propgen.books.scans.spaces import with_lost_spaces


@pytest.mark.parametrize(
    ("printed", "read", "mended"),
    [
        ("out of the door", "out ofthe door", "out of the door"),
        ("out, of the door", "out,of the door", "out, of the door"),
        ("out of doors", "out of doors", "out of doors"),
        ("the 21 st day", "the 21st day", "the 21st day"),
    ],
)
def test_white_as_wide_as_the_other_spaces_is_a_space(printed, read, mended):
    strip = Image.new("L", (12 * len(printed), 30), 255)
    inked = [place for place, sign in enumerate(printed) if sign != " "]
    for place in inked:
        strip.paste(0, (12 * place + 1, 8, 12 * place + 11, 22))
    places = [(place + 0.5) / len(printed) for place in inked]
    assert with_lost_spaces(read, places, strip) == mended
