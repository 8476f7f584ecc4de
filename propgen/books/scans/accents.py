"""Notices accents that OCR left out, as it does most Vietnamese ones with no sign of doubt."""

import unicodedata

import numpy as np
from PIL import Image

from propgen.books.scans.flattening.arrays import patches
from propgen.books.scans.strips import INK

VIETNAMESE = set("ơưƠƯ")  # which OCR can write, and no other language uses

_TWO_MARKS = "\u0308\u030b"  # as on ö and ő


def accents_in(line: Image.Image, baseline: float, x_height: float) -> list[float]:
    """Where along the line a small mark stands just over or under a letter."""
    left, top, width, height, area = patches(np.asarray(line) < INK)[1][1:].T
    right, bottom, middle = left + width, top + height, left + width / 2
    is_letter = height > 0.75 * x_height
    is_small = (height < 0.6 * x_height) & (width < x_height) & (area > 0.025 * x_height**2)
    is_over, is_under = bottom < baseline - x_height, top > baseline + 0.05 * x_height
    # Worn type sheds pieces too, but from tall letters and from the loop of a g.
    is_letter &= (top > baseline - 1.3 * x_height) & (bottom < baseline + 0.2 * x_height)
    is_under &= width < 0.5 * x_height
    marks = middle[is_small & (is_over | is_under), np.newaxis]
    is_on_letter = ((left[is_letter] < marks) & (marks < right[is_letter])).any(axis=1)
    return [float(x) for x in marks[is_on_letter, 0]]


def marks_written(word: str) -> int:
    """The most such marks that this spelling could account for."""
    return sum(
        2 if sign in _TWO_MARKS or sign in '"“”' else sign in "ij" or not sign.isalnum()
        for sign in unicodedata.normalize("NFD", word).rstrip(",.;:")
    )
