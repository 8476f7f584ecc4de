"""Runs an OCR model. Nothing else knows of onnxruntime, for which a browser has a stand-in."""

import os
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from propgen.books.scans.weights import clear_subnormals
from propgen.interrupts import uninterrupted

FINDER, READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"


class OcrModel:
    """One of RapidOCR's models, by its file's name. Raises ImportError without the ocr extra."""

    def __init__(self, name: str) -> None:
        # Unless this is set as it loads, onnxruntime stores an id and reports to Microsoft.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        with uninterrupted(then_stop=True):  # or a Ctrl-C could pass for a failed import
            import onnxruntime  # type: ignore[import-untyped]
        onnxruntime.disable_telemetry_events()  # Windows's own tracing ignores the variable
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # it is quicker to give each core a picture of its own
        options.enable_mem_pattern = False  # or it keeps a plan for each size of picture
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            read_model(name), options, providers=["CPUExecutionProvider"]
        )

    def list_letters(self) -> list[str]:
        """The letters that the reader can write, in the order of its odds."""
        return list(self._session.get_modelmeta().custom_metadata_map["character"].splitlines())

    def run(self, batch: NDArray[np.float32]) -> NDArray[np.float32]:
        """The model's first output, for its only input."""
        return np.asarray(self._session.run(None, {"x": batch})[0])


def read_model(name: str) -> bytes:
    return clear_subnormals(find_model(name).read_bytes())


def find_model(name: str) -> Path:
    """The file in RapidOCR's package, which is never imported, since that would load OpenCV."""
    package = find_spec("rapidocr")
    for folder in package.submodule_search_locations or () if package else ():
        if (path := Path(folder, "models", name)).is_file():
            return path
    raise ImportError(f"rapidocr's {name} is not installed")
