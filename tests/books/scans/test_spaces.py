"""Spaces that OCR left out, on a strip whose letters are blocks of ink."""

import pytest
from PIL import Image

from propgen.books.scans.spaces import find_skipped_word, restore_dashes, restore_spaces


@pytest.mark.parametrize(
    ("printed", "read", "mended"),
    [
        ("out of the door", "out ofthe door", "out of the door"),
        ("out, of the door", "out,of the door", "out, of the door"),
        ("no,\"said Mr.Day of Co.'s", "no,\"said Mr.Day of Co.'s", "no,\" said Mr. Day of Co.'s"),
        ('no," 1 said', 'no,"1 said', 'no," 1 said'),
        ('no,"1 said', 'no,"1 said', 'no,"1 said'),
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
    assert restore_spaces(read, places, strip) == mended


def test_a_space_is_found_where_the_page_curves_away_and_squeezes_it():
    strip = Image.new("L", (96, 45), 255)
    inked = [place for place, sign in enumerate("I sat by him") if sign != " "]
    for place in inked:
        strip.paste(0, (7 * place + 6, 12, 7 * place + 13, 33))
    places = [(7 * place + 9.5) / 96 for place in inked]
    assert restore_spaces("Isat by him", places, strip) == "I sat by him"


@pytest.mark.parametrize(("length", "mended"), [(8, "so-on"), (22, "so—on")])
def test_a_long_bar_is_a_dash_and_no_hyphen(length, mended):
    strip = Image.new("L", (80, 30), 255)
    for left in (2, 14, 54, 66):
        strip.paste(0, (left, 10, left + 10, 22))
    strip.paste(0, (39 - length // 2, 15, 39 + length // 2, 17))
    assert restore_dashes("so-on", [0.1, 0.25, 0.5, 0.75, 0.9], strip) == mended


@pytest.mark.parametrize(("places", "skipped"), [([0.2, 0.5, 0.8], None), ([0.2, 0.8], 0.5)])
def test_a_word_with_ink_but_no_reading_is_noticed(places, skipped):
    strip = Image.new("L", (100, 30), 255)
    for left, right in ((10, 30), (49, 52), (70, 90)):
        strip.paste(0, (left, 7, right, 22))
    assert find_skipped_word(places, strip) == skipped
