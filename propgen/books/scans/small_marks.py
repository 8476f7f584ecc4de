"""Checks a line's reading against its ink for what the OCR model is careless of.

That is a worn hyphen, a decimal point, the size of small capitals, and accents: it leaves out most
Vietnamese ones with no sign of doubt.
"""

import re
import unicodedata
from collections.abc import Sequence

import numpy as np
from PIL import Image

from propgen.books.scans.engine import Letter
from propgen.books.scans.flattening.arrays import Array, Patches, find_percentile
from propgen.books.scans.strips import INK

# Lengths are in x-heights.
SMALL_MARK, RAISED = 0.5, 0.13
SMALL_CAPITAL = 0.85  # of the height of the word's first letter

_MAY_END_IN_HYPHEN = re.compile(r"(?<=[^\W\d_])[.,·]?$")
_TWO_FIGURES = re.compile(r"(?<=\d) ?(?=\d)")
_CAPITALS = re.compile(r"\b[A-ZÀ-Þ]{3,}\b")
_TWO_MARKS = '\u0308\u030b"“”'  # as on ö and ő


class LineInk:
    """The patches of ink along a strip, from left to right."""

    def __init__(self, strip: Image.Image, x_height: float) -> None:
        self._ink = ink = Patches(np.asarray(strip) < INK)
        kept = np.flatnonzero(ink.area > max(2, 0.012 * x_height**2))
        kept = kept[np.argsort(ink.right[kept])]
        width, self._height, self._bottom = ink.width[kept], ink.height[kept], ink.bottom[kept]
        self._middle = (ink.left[kept] + width / 2) / strip.width
        self._is_parted = ink.left[kept[1:]] > ink.right[kept[:-1]]  # from the patch before
        self._is_mark = self._height < SMALL_MARK * x_height
        self._is_dot = self._is_mark & (width < SMALL_MARK * x_height)
        self._x_height = x_height

    def mend(self, text: str, signs: Sequence[Letter]) -> tuple[str, list[Letter]]:
        """Put a reading right. `signs` are its characters but the spaces, and are kept in step."""
        signs = list(signs)
        if _count_signs(text) != len(signs):
            return text, signs
        places = [sign.place for sign in signs]
        text = _CAPITALS.sub(lambda word: self._spell_capitals(word, places), text)
        for gap in reversed(list(_TWO_FIGURES.finditer(text))):
            at = _count_signs(text[: gap.start()])
            if self._has_point(places[at - 1], places[at]):
                text = f"{text[: gap.start()]}.{text[gap.end() :]}"
                signs.insert(at, signs[at - 1]._replace(text="."))
                signs[at - 1] = signs[at - 1]._replace(confidence=0)  # it may be a comma or a speck
        if self._ends_in_hyphen(text):
            text = _MAY_END_IN_HYPHEN.sub("-", text, count=1)
            signs += signs[-1:] * (_count_signs(text) - len(signs))
        return text, signs

    def find_accents(self, baseline: float) -> Array:
        """Where along the strip a small mark stands just over or under a letter, in pixels."""
        ink, x_height = self._ink, self._x_height
        is_small = (ink.height < 0.6 * x_height) & (ink.width < x_height)
        is_small &= ink.area > 0.025 * x_height**2
        is_over = ink.bottom < baseline - x_height
        is_under = (ink.top > baseline + 0.05 * x_height) & (ink.width < 0.5 * x_height)
        # Worn type sheds pieces too, but from tall letters and from the loop of a g.
        is_short = (ink.top > baseline - 1.3 * x_height) & (ink.bottom < baseline + 0.2 * x_height)
        is_letter = is_short & (ink.height > 0.75 * x_height)
        marks = (ink.left + ink.width / 2)[is_small & (is_over | is_under), np.newaxis]
        is_on_letter = ((ink.left[is_letter] < marks) & (marks < ink.right[is_letter])).any(axis=1)
        return np.asarray(marks[is_on_letter, 0])

    def _ends_in_hyphen(self, text: str) -> bool:
        """Whether the last mark stands clear above the line, and no higher than a small letter."""
        if not (_MAY_END_IN_HYPHEN.search(text) and len(self._is_mark) > 3 and self._is_mark[-1]):
            return False
        feet = self._bottom[~self._is_mark][-4:]
        rise = (find_percentile(feet, 35) - self._bottom[-1]) / self._x_height if len(feet) else 0
        if self._is_mark[-2]:
            is_one_mark = self._bottom[-2] < self._bottom[-1] - self._x_height / 2
        else:
            is_one_mark = self._is_parted[-1]  # or it is a piece of a worn e or w
        return bool(RAISED < rise < 0.6 and is_one_mark)

    def _has_point(self, start: float, end: float) -> bool:
        """Whether a dot stands on the baseline between these two places."""
        feet = self._bottom[~self._is_mark]
        is_low = self._bottom > np.median(feet) - self._x_height / 4 if len(feet) else False
        return bool(((start < self._middle) & (self._middle < end) & self._is_dot & is_low).any())

    def _spell_capitals(self, word: re.Match[str], places: Sequence[float]) -> str:
        """Write small capitals in lower case. The tail of a Q or a J only makes it look larger."""
        first = _count_signs(word.string[: word.start()])
        start, second, *_, end = places[first : first + len(word[0])]
        slack = (second - start) / 2
        is_in = ~self._is_mark & (start - slack < self._middle) & (self._middle < end + slack)
        heights = self._height[is_in]
        is_small = len(heights) > 2 and heights[1:].max() < SMALL_CAPITAL * heights[0]
        return word[0].capitalize() if is_small and word[0][0] not in "QJ" else word[0]


def count_marks(word: str) -> int:
    """The most accents, dots and other small marks that this spelling could account for."""
    signs = unicodedata.normalize("NFD", word).rstrip(",.;:")
    marked = [sign for sign in signs if sign in "ij" or not sign.isalnum()]
    return sum(2 if sign in _TWO_MARKS else 1 for sign in marked)


def _count_signs(text: str) -> int:
    return len("".join(text.split()))
