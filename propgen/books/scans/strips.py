"""A strip of a flat page that holds a line of text, or a part of one."""

from enum import Enum
from typing import NamedTuple

import numpy as np
from PIL import Image

from propgen.books.lines import Bounds, Style, Token
from propgen.books.scans.flattening.arrays import Array, Patches, find_percentile, shrink, spread
from propgen.language import N_

X_HEIGHT = 0.46  # of the size of the type
INK = 175  # of 255: any darker grey on a flat page is print
FADED = 60  # how much darker than the haze a pale word is
CORE = 100  # no show-through is as dark
HAZE = 215  # no clean paper is as dark


class Flaw(Enum):
    """What keeps a picture from being read, and what the person who took it can do."""

    CUT_OFF = N_("{photo} is cut off. Take it again, with white margin all round the text.")
    GLARE = N_("{photo} has glare on it. Take it again with no flash, tilted away from the light.")
    BLURRED = N_("{photo} is blurred. Take it again in more light, and tap the text to focus.")
    TINY = N_("{photo} has too few pixels. Take it again from closer, and copy it at full size.")


class LineStrip(NamedTuple):
    box: Bounds  # of its ink
    baseline: float
    style: Style
    is_large: bool = False  # as a drop cap or a title is
    is_doubtful: bool = False  # it may be no text at all
    flaw: Flaw | None = None
    is_aside: bool = False  # out in a side margin

    @property
    def is_long(self) -> bool:
        """Whether it is a line of some words, by its shape."""
        return not self.is_large and self.box.width > 8 * self.style.size

    @property
    def may_be_speck(self) -> bool:
        """Whether it is small, and not shaped like the word I, which OCR often misses."""
        width, height = self.box.width / self.style.size, self.box.height / self.style.size
        is_like_i = width < 0.4 and 0.55 < height < 0.85 and not self.is_aside
        return width < 2 and not (self.is_large or is_like_i)

    @property
    def frame(self) -> Bounds:
        """Its ink and the white round it, in the proportions that the OCR model was trained on."""
        box, em = self.box, self.style.size
        beside = (0.08 if self.is_large else 0.3) * em
        top = min(box.top - 0.14 * em, self.baseline - 0.98 * em)
        bottom = max(box.bottom + 0.12 * em, self.baseline + 0.33 * em)
        return Bounds(*map(round, (box.left - beside, top, box.right + beside, bottom)))

    def cut_from(self, page: Image.Image, haze: float = 255) -> Image.Image:
        """Cut it out, without show-through or bits of other lines, which pass for accents.

        `haze` is the page's, which a short strip cannot measure for itself.
        """
        frame = self.frame
        size = (int(frame.width), int(frame.height))
        greys = np.array(page.transform(size, Image.Transform.EXTENT, frame, fillcolor=255))
        baseline, x_height = self.baseline - frame.top, X_HEIGHT * self.style.size
        greys = _clear_haze(
            greys if self.is_large else _clear_tint(greys, x_height), haze, x_height
        )
        ink = Patches(greys < INK)
        is_foreign = (ink.top == 0) & (ink.bottom < baseline - x_height)
        is_foreign |= (ink.bottom == len(greys)) & (ink.top > baseline)
        is_foreign |= (ink.height == len(greys)) & (ink.width < x_height)  # a rule, or the spine
        reach = max(1, x_height / 8)
        greys[~spread(ink.paint(~is_foreign), reach, reach)] = 255
        return Image.fromarray(greys)

    def token(self, text: str = "", left: float = 0, right: float = float("inf")) -> Token:
        """A token over the strip, or this part of it."""
        left, em = max(left, self.box.left), self.style.size
        right = max(left + 1, min(right, self.box.right))
        box = Bounds(left, self.baseline - 0.75 * em, right, self.baseline + 0.22 * em)
        return Token(text, box, self.baseline, self.style, is_aside=self.is_aside)


def find_haze(greys: Array, text: Array, x_height: float) -> float:
    """The grey of the marks between the letters, which show through from the leaf's back."""
    core, reach = greys < CORE, max(1, x_height / 6)
    between = greys[text & spread(core, x_height, x_height) & ~spread(core, reach, reach)]
    return find_percentile(between[:: 1 + between.size // 50_000], 4, if_empty=255)


def _clear_tint(greys: Array, x_height: float) -> Array:
    """Whiten what is behind the letters and broader than their strokes, as a highlighter is."""
    reach = max(2, x_height / 3)
    tint = shrink(spread(greys, reach, reach), reach, reach)
    is_by_letter = spread(greys < tint * (CORE / 255), x_height, 0).any(axis=0)  # unlike a smudge
    is_tinted = (tint < HAZE) & (tint > CORE / 2) & is_by_letter
    return np.where(is_tinted, 255.0 * greys / tint.clip(1), greys).astype(np.uint8)


def _clear_haze(greys: Array, page_haze: float, x_height: float) -> Array:
    """Whiten all that is as pale as the haze, unless a word of the line is no darker itself."""
    haze = min(page_haze, find_haze(greys, np.ones_like(greys, bool), x_height))
    darkest = greys.min(axis=0)
    is_faded = (darkest < min(INK, haze - FADED)) & ~spread(greys < CORE, x_height, 0).any(axis=0)
    if haze > HAZE or is_faded.any():
        return greys
    levels = np.interp(np.arange(256), (0, max(haze, CORE + 30)), (0, 255))
    return np.asarray(levels.astype(np.uint8)[greys])
