"""RapidOCR's two models: one shows where a picture has text, and the other reads one line.

They are run directly, since RapidOCR's own steps box only straight lines and drop the odds that
the reader gives to each letter.
"""

from functools import cache
from threading import Lock
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from propgen.books.scans.runtime import FINDER, READER, OcrModel
from propgen.errors import PropgenError
from propgen.installation import why_no_ocr

USUAL_PIXELS, MOST_PIXELS = 2000, 3400  # the long side of a picture that is read
TILE = 32  # pixels: the sides of the finder's map must be multiples of it
LINE_PIXELS = 48  # the height at which a line is read
SHORTEST_LINE, LONGEST_LINE = 16, 4000  # its width, in pixels

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")  # the model wavers between the two


class Letter(NamedTuple):
    text: str  # a space is one too
    place: float  # as a share of the line's length
    confidence: float


class Engine:
    def __init__(self) -> None:
        self._finder, self._reader = OcrModel(FINDER), OcrModel(READER)
        self._one_at_a_time = Lock()
        self._alphabet = ["", *self._reader.list_letters(), " "]

    def map_text(self, picture: Image.Image, pixels: float) -> NDArray[np.float32]:
        """Map the picture, so many pixels long: near 1 along lines of text, however they bend."""
        scale = pixels / max(picture.size)
        width, height = (TILE * max(1, round(side * scale / TILE)) for side in picture.size)
        small = picture.resize((width, height), Image.Resampling.BOX)
        with self._one_at_a_time:  # each takes up to 200 MB, which the runtime then keeps
            return _run(self._finder, small).squeeze(0)

    def read_letters(self, line: Image.Image, stretch: float = 1) -> list[Letter]:
        """Read one line of text, which may first be stretched lengthwise."""
        width = round(stretch * line.width * LINE_PIXELS / line.height)
        size = (min(max(SHORTEST_LINE, width), LONGEST_LINE), LINE_PIXELS)
        odds = _run(self._reader, line.resize(size, Image.Resampling.BILINEAR))
        likeliest = odds.argmax(axis=1)
        # The model names a letter, or none, at each step along the line; a repeat is the same one.
        signs = [self._alphabet[n].translate(_STRAIGHT_QUOTES) for n in likeliest]
        starts = [step for step, sign in enumerate(signs) if not step or sign != signs[step - 1]]
        best = np.maximum.reduceat(odds[np.arange(len(odds)), likeliest], starts)
        return [
            Letter(self._alphabet[likeliest[step]], (step + 0.5) / len(odds), float(confidence))
            for step, confidence in zip(starts, best, strict=True)
            if likeliest[step]
        ]


def _run(model: OcrModel, picture: Image.Image) -> NDArray[np.float32]:
    greys = np.asarray(picture, np.float32) / 127.5 - 1
    batch = np.repeat(greys[np.newaxis, np.newaxis], 3, axis=1)
    return np.asarray(model.run(batch)[0])


@cache
def load_engine() -> Engine:
    """Load the models once, or say how to install them."""
    try:
        return Engine()
    except ImportError as error:
        raise PropgenError(
            "This book is pictures of pages. {why} Or look the words up by eye with {--blank}.",
            why=why_no_ocr(error),
            option="book",
        ) from None
