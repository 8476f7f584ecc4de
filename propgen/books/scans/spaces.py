"""Checks a line's reading against its ink for lost spaces, dashes and words.

`places` says where each character but the spaces is, as a share of the strip's length.
"""

import re
from collections.abc import Sequence
from itertools import accumulate
from statistics import median

import numpy as np
from PIL import Image

from propgen.books.scans.flattening.arrays import find_percentile, find_runs

DASH_INK, SOLID_INK = 170, 128  # of 255: any darker grey is such ink
NARROWEST, USUAL = 0.2, 0.5  # the width of a space, as a share of the strip's height
LIKE_THE_OTHERS = 0.8  # of the width of the line's usual space
UNLIKE_THE_LETTERS = 2  # times the usual white between them
SHORTEST_DASH = 0.5  # of the strip's height, and so about 0.6 em
HAIRLINE = 0.35  # of the darkest ink: the bar of an H may be no darker

# Figures and dashes have white of their own. But after a quote, a 1 may be a misread I.
_COULD_PART = re.compile(r"""([^\W\d]|[,;.])[^\W\d]|["”]\d""")
_END_OF_CLAUSE = re.compile(  # said,"and; way."Our; Mr.Wilson; but not Co.'s or e.g.
    r"""(?<=[^\W\d])([,;!?]["'“”‘’]*|[.:]["'“”‘’]+(?!s\b))(?=[^\W\d])|(?<=[a-z])\.(?=[A-Z]([a-z]|\s))"""
)


def restore_spaces(text: str, places: Sequence[float], strip: Image.Image) -> str:
    """Put a space wherever the white is wide, and after the end of a clause."""
    return _END_OF_CLAUSE.sub(r"\g<0> ", _part_at_white(text, places, strip))


def restore_dashes(text: str, places: Sequence[float], strip: Image.Image) -> str:
    """Turn each hyphen whose ink is long into a dash, or it would make two words one."""
    if "-" not in text:
        return text
    is_ink = np.asarray(strip) < DASH_INK
    middle = is_ink[2 * strip.height // 5 : 2 * strip.height // 3].sum(axis=0)
    all_ink = is_ink[strip.height // 6 : 5 * strip.height // 6].sum(axis=0)
    is_bar = (middle > 0) & (middle == all_ink) & (middle < strip.height / 7)
    bars = find_runs(is_bar)
    dashes = bars[np.diff(bars)[:, 0] > SHORTEST_DASH * strip.height]
    at = iter(places)

    def mend(sign: str) -> str:
        x = next(at) * strip.width
        is_long = sign == "-" and any(start - 2 < x < end + 2 for start, end in dashes)
        return "—" if is_long else sign

    return "".join(sign if sign.isspace() else mend(sign) for sign in text)


def find_skipped_word(places: Sequence[float], strip: Image.Image) -> float | None:
    """Where tall ink stands apart and yet no character was read, as happens to the word I."""
    heights = (np.asarray(strip) < SOLID_INK).sum(axis=0)
    inked = np.flatnonzero(heights)
    for word in np.split(inked, np.flatnonzero(np.diff(inked) > NARROWEST * strip.height) + 1):
        if len(word) and heights[word].max() > strip.height / 3:
            middle, reach = (word[0] + word[-1]) / 2, (word[-1] - word[0] + strip.height / 2.5) / 2
            if all(abs(place * strip.width - middle) > reach for place in places):
                return float(middle / strip.width)
    return None


def _part_at_white(text: str, places: Sequence[float], strip: Image.Image) -> str:
    letters = "".join(text.split())
    starts = set(accumulate(map(len, text.split()[:-1])))
    whites = _measure_whites(places, strip)
    if len(letters) != len(places):
        return text
    usual = median([whites[start] for start in starts] or [USUAL * strip.height])
    # Where the page curves away, spaces are squeezed with the letters.
    narrowest = min(NARROWEST * strip.height, strip.width / len(whites) / 2)
    least = max(narrowest, LIKE_THE_OTHERS * usual, UNLIKE_THE_LETTERS * median(whites))
    # The engine's places are rough, so a space that it found may have its white next door.
    adrift = {start for start in starts if whites[start] < least}
    lost = {
        at
        for at in range(1, len(letters))
        if whites[at] >= least
        and _COULD_PART.fullmatch(letters, at - 1, at + 1)
        and not {at - 1, at + 1} & adrift
    }
    return "".join(f" {sign}" if at in starts | lost else sign for at, sign in enumerate(letters))


def _measure_whites(places: Sequence[float], strip: Image.Image) -> list[int]:
    """The widest white between each character and the one before, in pixels."""
    greys = np.asarray(strip)
    middle = greys[len(greys) // 6 : 5 * len(greys) // 6]
    darkest, paper = find_percentile(greys, 2), find_percentile(greys, 90)
    threshold = paper - HAIRLINE * (paper - darkest)
    inked = np.flatnonzero(middle.min(axis=0) < threshold)
    whites = np.zeros(len(places) + 1, dtype=int)
    following = np.searchsorted(places, (inked[:-1] + inked[1:]) / 2 / strip.width)
    np.maximum.at(whites, following, np.diff(inked))
    return [int(white) for white in whites]
