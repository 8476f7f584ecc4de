"""RapidOCR's two models: one shows where a picture has text, and the other reads one line.

They are run directly, since RapidOCR's own steps box only straight lines and drop the odds that
the reader gives to each letter.
"""

import os
from functools import cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from propgen.errors import PropgenError
from propgen.installation import why_no_ocr
from propgen.interrupts import uninterrupted

USUAL_PIXELS, MOST_PIXELS = 2000, 3400  # the long side of a picture that is read
LINE_PIXELS, LONGEST_LINE = 48, 4000  # the height at which a line is read, and its greatest width

_STRAIGHT_QUOTES = str.maketrans("‘’“”", "''\"\"")  # the model wavers between the two


class Letter(NamedTuple):
    text: str  # a space is one too
    place: float  # as a share of the line's length
    confidence: float


class Engine:
    def __init__(self, runtime: Any, models: Path) -> None:
        options = runtime.SessionOptions()
        options.intra_op_num_threads = 1  # it is quicker to give each core a picture of its own
        options.enable_mem_pattern = False  # or it keeps a plan for each size of picture
        options.log_severity_level = 3
        self._finder, self._reader = (
            runtime.InferenceSession(
                str(max(models.glob(pattern))), options, providers=["CPUExecutionProvider"]
            )
            for pattern in ("*_det_*.onnx", "*_rec_*.onnx")
        )
        self._one_at_a_time = Lock()
        letters = self._reader.get_modelmeta().custom_metadata_map["character"].splitlines()
        self._alphabet = ["", *letters, " "]

    def text_map(self, picture: Image.Image, pixels: float) -> NDArray[np.float32]:
        """A map so many pixels long: near 1 along its lines of text, however they bend."""
        scale = pixels / max(picture.size)
        width, height = (32 * max(1, round(side * scale / 32)) for side in picture.size)
        small = picture.resize((width, height), Image.Resampling.BOX)
        with self._one_at_a_time:  # each takes up to 200 MB, which the runtime then keeps
            return _run(self._finder, small).squeeze(0)

    def letters(self, line: Image.Image, stretch: float = 1) -> list[Letter]:
        width = round(stretch * line.width * LINE_PIXELS / line.height)
        size = (min(max(16, width), LONGEST_LINE), LINE_PIXELS)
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


def _run(model: Any, picture: Image.Image) -> NDArray[np.float32]:
    greys = np.asarray(picture, np.float32) / 127.5 - 1
    batch = np.repeat(greys[np.newaxis, np.newaxis], 3, axis=1)
    result: NDArray[np.float32] = model.run(None, {model.get_inputs()[0].name: batch})[0][0]
    return result


@cache
def engine() -> Engine:
    """Call this before importing any module that needs OpenCV, which the same extra brings."""
    # Unless this is set as it loads, onnxruntime stores an id and reports to Microsoft.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    try:
        with uninterrupted(then_stop=True):  # or a Ctrl-C could pass for a failed import
            import cv2
            import onnxruntime  # type: ignore[import-untyped]
            import rapidocr
    except ImportError as error:
        raise missing_extra(error) from None
    onnxruntime.disable_telemetry_events()  # Windows's own tracing ignores the variable
    cv2.setNumThreads(1)
    return Engine(onnxruntime, Path(rapidocr.__file__).parent / "models")


def missing_extra(error: ImportError) -> PropgenError:
    return PropgenError(
        "This book is pictures of pages. {why} Or look the words up by eye with {--blank}.",
        why=why_no_ocr(error),
        option="book",
    )
