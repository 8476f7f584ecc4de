"""A strip of a flat page that holds a line of text, or a part of one."""

from enum import Enum
from typing import NamedTuple

import numpy as np
from PIL import Image

from propgen.books.lines import Bounds, Style, Token
from propgen.books.scans.flattening.arrays import patches, spread
from propgen.language import N_

X_HEIGHT = 0.46  # of the size of the type
INK = 175  # of 255: any darker grey on a flat page is print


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

    @property
    def frame(self) -> Bounds:
        """Its ink and the white round it, in the proportions that the OCR model was trained on."""
        box, em = self.box, self.style.size
        beside = (0.08 if self.is_large else 0.3) * em
        top = min(box.top - 0.14 * em, self.baseline - 0.98 * em)
        bottom = max(box.bottom + 0.12 * em, self.baseline + 0.33 * em)
        return Bounds(*map(round, (box.left - beside, top, box.right + beside, bottom)))

    def cut_from(self, page: Image.Image) -> Image.Image:
        """Without show-through or bits of the lines above and below, which pass for accents."""
        frame = self.frame
        size = (int(frame.width), int(frame.height))
        greys = np.array(page.transform(size, Image.Transform.EXTENT, frame, fillcolor=255))
        labels, stats = patches(greys < INK)
        top, bottom = stats[:, 1], stats[:, 1] + stats[:, 3]
        baseline, x_height = self.baseline - frame.top, X_HEIGHT * self.style.size
        is_foreign = (top == 0) & (bottom < baseline - x_height)
        is_foreign |= (bottom == len(greys)) & (top > baseline)
        is_foreign |= (stats[:, 3] == len(greys)) & (stats[:, 2] < x_height)  # a rule, or the spine
        is_foreign[0] = True  # the paper
        reach = max(1, x_height / 8)
        greys[~spread(~is_foreign[labels], reach, reach)] = 255
        return Image.fromarray(greys)

    def token(self, text: str = "", left: float = 0, right: float = float("inf")) -> Token:
        """A token over the strip, or this part of it."""
        left, em = max(left, self.box.left), self.style.size
        right = max(left + 1, min(right, self.box.right))
        box = Bounds(left, self.baseline - 0.75 * em, right, self.baseline + 0.22 * em)
        return Token(text, box, self.baseline, self.style)
