"""Stands in for the little of onnxruntime that propgen uses, by way of ocr.js."""

import json
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import browser
import numpy as np
from pyodide.ffi import to_js

from propgen.books.scans import runtime

runtime.read_model = runtime.find_model  # the weights were cleared as the site was built
SessionOptions = SimpleNamespace
_runtime = browser.get_ocr_runtime()


def disable_telemetry_events() -> None:
    """onnxruntime-web has none."""


class InferenceSession:
    def __init__(self, path: str, options: object, providers: list[str]) -> None:
        """The file at `path` only describes the model, which is spared a copy in Python."""
        self._facts = json.loads(Path(path).read_text("utf-8"))
        weights = browser.fetch_part(f"ocr/{Path(path).name}")
        self._model = _runtime.openModel(weights, self._facts["input"], self._facts["output"])

    def get_modelmeta(self) -> SimpleNamespace:
        return SimpleNamespace(custom_metadata_map=self._facts["metadata"])

    def run(self, outputs: None, inputs: dict[str, Any]) -> list[Any]:
        batch = np.ascontiguousarray(inputs[self._facts["input"]], np.float32)
        results = []

        def receive(data: Any, shape: Any) -> None:
            results.append(np.empty(shape.to_py(), np.float32))
            data.assign_to(results[0].reshape(-1).view(np.uint8))

        data = to_js(batch.reshape(-1).view(np.uint8))
        _runtime.run(self._model, data, to_js(batch.shape), receive)
        return results
