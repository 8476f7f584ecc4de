"""Puts back the spaces that the OCR engine leaves out, by finding them in the ink."""

import re
from collections.abc import Sequence
from itertools import accumulate

import numpy as np
from PIL import Image

NARROWEST = 0.2  # of the strip's height
LIKE_THE_OTHERS = 0.8  # of the width of the line's usual space

_COULD_PART = re.compile(r"([^\W\d]|[,;])[^\W\d]")  # figures and dashes have white of their own


def with_lost_spaces(text: str, places: Sequence[float], strip: Image.Image) -> str:
    """`places` says where each character but the spaces is, as a share of the strip's length."""
    letters = "".join(text.split())
    starts = set(accumulate(map(len, text.split()[:-1])))
    whites = _white_before_each(places, strip)
    if not starts or len(letters) != len(places):
        return text
    usual = np.median([whites[start] for start in starts])
    least = max(NARROWEST * strip.height, LIKE_THE_OTHERS * float(usual))
    # The engine's places are rough, so white next to a space that it found is that space.
    lost = {
        at
        for at in range(2, len(letters))
        if whites[at] >= least
        and _COULD_PART.fullmatch(letters, at - 1, at + 1)
        and not {at - 1, at + 1} & starts
    }
    return "".join(" " * (at in starts or at in lost) + sign for at, sign in enumerate(letters))


def _white_before_each(places: Sequence[float], strip: Image.Image) -> list[int]:
    """The widest white between each character and the one before, in pixels."""
    greys = np.asarray(strip)
    middle = greys[len(greys) // 4 : 3 * len(greys) // 4]
    threshold = (np.percentile(greys, 90) + np.percentile(greys, 2)) / 2
    inked = np.flatnonzero(middle.min(axis=0) < threshold)
    whites = np.zeros(len(places) + 1, dtype=int)
    following = np.searchsorted(places, (inked[:-1] + inked[1:]) / 2 / strip.width)
    np.maximum.at(whites, following, np.diff(inked))
    return list(whites)
