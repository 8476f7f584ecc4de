"""The OCR engine: finds the strips of text in a picture, and reads one strip."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache
from threading import RLock
from typing import Any, NamedTuple

import numpy as np
from PIL import Image

from propgen.books.lines import Box, Style, Token
from propgen.errors import PropgenError

FINDING_PIXELS = 1100  # the long side of the picture in which strips are looked for
SURE_LETTER, SURE_STRIP = 0.8, 0.93  # the engine's confidence, from 0 to 1
TYPE_SIZE, PADDING = 0.8, 0.15  # as shares of a strip's height

# The engine was trained on Chinese too, and takes some footnote marks for ordinals.
_LOOK_ALIKES = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)} | {0xAA: "*", 0xBA: "*"}
_ENGINE_LOCK = RLock()  # the engine keeps the settings of its last call

Point = tuple[float, float]


class Strip(NamedTuple):
    """The corners of a line of text, or of a part of one."""

    top_left: Point
    top_right: Point
    bottom_right: Point
    bottom_left: Point

    @property
    def length(self) -> float:
        return math.dist(self.top_left, self.top_right)

    @property
    def height(self) -> float:
        return math.dist(self.top_left, self.bottom_left)

    @property
    def slope(self) -> float:
        """Degrees clockwise."""
        (x1, y1), (x2, y2) = self.top_left, self.top_right
        return math.degrees(math.atan2(y2 - y1, x2 - x1))

    def token(self, text: str = "", start: float = 0, end: float = 1) -> Token:
        """A token over this share of the strip's length."""
        (x1, y1), (x2, y2), height = self.top_left, self.top_right, self.height
        padding = min(PADDING * height, self.length / 4)
        left, right = (
            max(x1 + start * (x2 - x1), x1 + padding),
            min(x1 + end * (x2 - x1), x2 - padding),
        )
        top = y1 + (start + end) / 2 * (y2 - y1)
        box = Box(left, top + PADDING * height, max(left + 1, right), top + (1 - PADDING) * height)
        return Token(text, box, (y1 + y2) / 2 + 0.72 * height, Style(TYPE_SIZE * height))


@cache
def engine() -> Any:
    try:
        import onnxruntime  # noqa: F401 - rapidocr would find it missing only later
        from rapidocr import RapidOCR
    except ImportError as error:
        raise missing_extra(error) from None
    return RapidOCR(
        params={
            "Global.log_level": "critical",
            "Global.return_word_box": True,
            "Det.limit_type": "max",
            "Det.limit_side_len": 2 * FINDING_PIXELS,
            # More threads spend their time waiting on each other, with pictures this small.
            "EngineConfig.onnxruntime.intra_op_num_threads": 1,
        }
    )


def missing_extra(error: ImportError) -> PropgenError:
    return PropgenError(
        f"This book is pictures of pages, and reading them needs the ocr extra ({error}). In "
        "propgen's folder, run: pip install '.[ocr]'. Or look the words "
        "up by eye with --blank.",
        option="book",
    )


def strips_in(picture: Image.Image) -> list[Strip]:
    scale = FINDING_PIXELS / max(picture.size)
    size = (max(32, round(picture.width * scale)), max(32, round(picture.height * scale)))
    small = np.array(picture.resize(size, Image.Resampling.BILINEAR).convert("RGB"))
    with _ENGINE_LOCK:
        boxes = getattr(engine()(small, use_cls=False, use_rec=False), "boxes", None)
    corners = [] if boxes is None else (boxes / scale).tolist()
    return [Strip(*((x, y) for x, y in strip)) for strip in corners]


def read_strip(picture: Image.Image, strip: Strip) -> list[Token]:
    """Its words. One that cannot be read at all is a single illegible mark."""
    corners = (*strip.top_left, *strip.bottom_left, *strip.bottom_right, *strip.top_right)
    size = (max(4, round(strip.length)), max(4, round(strip.height)))
    cut = picture.transform(size, Image.Transform.QUAD, corners, Image.Resampling.BICUBIC)
    with _ENGINE_LOCK:
        result = engine().recognize_txt([np.array(cut.convert("RGB"))])
    text, details = result.txts[0], result.word_results[0]
    if not text.strip():
        is_speck = strip.length < 2 * strip.height
        return [] if is_speck else [strip.token("?")._replace(legible=False)]
    places = [column / details.line_txt_len for word in details.word_cols for column in word]
    tokens = list(_words(text, strip, places, details.confs))
    if result.scores[0] < SURE_STRIP:
        return [token._replace(legible=False) for token in tokens]
    return tokens


def _words(
    text: str, strip: Strip, places: Sequence[float], confidences: Sequence[float]
) -> Iterator[Token]:
    """`places` has an entry for each character but the spaces; `confidences` for those too."""
    half_letter = 0.25 * strip.height / strip.length
    first = 0
    for run in re.finditer(r"\S+", text):
        last = first + len(run[0]) - 1
        word = unicodedata.normalize("NFC", run[0].translate(_LOOK_ALIKES))
        token = strip.token(word, places[first] - half_letter, places[last] + 1.6 * half_letter)
        sure = (confidences[n] >= SURE_LETTER for n in range(*run.span()) if text[n].isalpha())
        yield token._replace(legible=all(map(_is_latin, word)), is_clear=all(sure))
        first = last + 1


def _is_latin(character: str) -> bool:
    return not character.isalpha() or "LATIN" in unicodedata.name(character, "")
