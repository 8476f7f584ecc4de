"""The OCR engine: finds the strips of text in a picture, and reads one strip."""

import hashlib
import re
import unicodedata
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from threading import RLock
from typing import Any

import numpy as np
from PIL import Image

from propgen.books.lines import Token
from propgen.books.scans.spaces import with_lost_spaces
from propgen.books.scans.strips import LineStrip
from propgen.errors import PropgenError
from propgen.interrupts import uninterrupted

FINDING_PIXELS = 1100  # the long side of the picture in which strips are looked for
SURE_LETTER, SURE_STRIP = 0.8, 0.93  # the engine's confidence, from 0 to 1
LONGEST_STEP = 2.4  # from one letter to the next, in strips' heights
RESULTS_KEPT = 3000  # a few books' worth

# The engine was trained on Chinese too, and takes some footnote marks for ordinals.
_LOOK_ALIKES = {code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)} | {0xAA: "*", 0xBA: "*"}
_ENGINE_LOCK = RLock()  # the engine keeps the settings of its last call

_results: OrderedDict[bytes, Any] = OrderedDict()


@cache
def engine() -> Any:
    try:  # rapidocr would find its runtime missing only later
        with uninterrupted(then_stop=True):  # or a Ctrl-C could pass for a failed import
            import onnxruntime  # type: ignore[import-untyped]  # noqa: F401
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
        "This book is pictures of pages, and reading them needs the ocr extra ({cause}). In "
        "propgen's folder, run: pip install '.[ocr]'. Or look the words up by eye with {--blank}.",
        cause=error,
        option="book",
    )


def strips_in(picture: Image.Image) -> list[LineStrip]:
    scale = FINDING_PIXELS / max(picture.size)
    size = (max(32, round(picture.width * scale)), max(32, round(picture.height * scale)))
    boxes = _remembered(_find, picture.resize(size, Image.Resampling.BILINEAR))
    corners = [] if boxes is None else (boxes / scale).tolist()
    return [LineStrip(*map(tuple, strip)) for strip in corners]


def read_strip(picture: Image.Image, strip: LineStrip) -> list[Token]:
    """Its words. One that cannot be read at all is a single illegible mark."""
    cut = strip.cut_from(picture)
    text, confidence, details = _remembered(_recognise, cut)
    if not text.strip():
        is_speck = strip.length < 2 * strip.height
        return [] if is_speck else [strip.token("?")._replace(legible=False)]
    places = [column / details.line_txt_len for word in details.word_cols for column in word]
    confidences = [c for c, sign in zip(details.confs, text, strict=False) if not sign.isspace()]
    tokens = list(_words(with_lost_spaces(text, places, cut), strip, places, confidences))
    if confidence < SURE_STRIP:
        return [token._replace(legible=False) for token in tokens]
    return tokens


def _find(pixels: Any) -> Any:
    return getattr(engine()(pixels, use_cls=False, use_rec=False), "boxes", None)


def _recognise(pixels: Any) -> Any:
    result = engine().recognize_txt([pixels])
    return result.txts[0], result.scores[0], result.word_results[0]


def _remembered(work: Callable[[Any], Any], picture: Image.Image) -> Any:
    """The web page builds the same book again for each word that is corrected."""
    key = hashlib.sha256(f"{work.__name__}{picture.size}".encode() + picture.tobytes()).digest()
    with _ENGINE_LOCK:
        if key not in _results:
            _results[key] = work(np.array(picture.convert("RGB")))
        if len(_results) > RESULTS_KEPT:
            _results.popitem(last=False)
        return _results[key]


def _words(
    text: str, strip: LineStrip, places: Sequence[float], confidences: Sequence[float]
) -> Iterator[Token]:
    """`places` and `confidences` have an entry for each character but the spaces."""
    half_letter = 0.25 * strip.height / strip.length
    first = 0
    for run in re.finditer(r"\S+", text):
        last = first + len(run[0]) - 1
        word = unicodedata.normalize("NFC", run[0].translate(_LOOK_ALIKES))
        token = strip.token(word, places[first] - half_letter, places[last] + 1.6 * half_letter)
        sure = (confidences[n] >= SURE_LETTER for n, c in enumerate(run[0], first) if c.isalpha())
        # Strips are cut at white gaps, so a long way with no letter is a blot.
        steps = np.diff(places[max(0, first - 1) : last + 2]) * strip.length / strip.height
        is_legible = all(steps < LONGEST_STEP) and all(map(_is_latin, word))
        yield token._replace(legible=is_legible, is_clear=all(sure))
        first = last + 1


def _is_latin(character: str) -> bool:
    return not character.isalpha() or "LATIN" in unicodedata.name(character, "")
