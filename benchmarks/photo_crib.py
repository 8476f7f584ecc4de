"""A crib from 22 photos, against plain RapidOCR on the same photos."""

import os
import sys
import time
from collections import Counter
from pathlib import Path
from unittest.mock import patch

import numpy as np

from benchmarks.measure import books_folder, claim, measure, propgen
from propgen import build
from propgen.books.scans.engine import LINE_PIXELS
from propgen.books.scans.runtime import OcrModel

BASELINE = Path(__file__).parent / "baselines" / "plain_rapidocr.py"


def profile_models(photos: Path) -> None:
    """Print the share of one crib's CPU time that each OCR model takes."""
    run, seconds = OcrModel.run, Counter()

    def run_and_time(model: OcrModel, batch: np.ndarray) -> np.ndarray:
        start = time.thread_time()
        result = run(model, batch)
        job = "reading lines" if batch.shape[2] == LINE_PIXELS else "finding the text"
        seconds[job] += time.thread_time() - start
        return result

    with patch.object(OcrModel, "run", run_and_time):
        start = time.process_time()
        build("book crib", book=photos)
        whole = time.process_time() - start
    for job, spent in seconds.most_common():
        print(f"  The model for {job} takes {spent / whole:.0%} of the CPU time")


def main() -> None:
    if not (folder := books_folder()):
        print("Skipped: set PROPGEN_BOOKS to the folder of real books.")
        return
    photos = folder / "photos" / "carol"
    plain = measure([sys.executable, str(BASELINE), str(photos)])
    start = time.perf_counter()
    ours = measure(propgen("book", "crib", photos))
    waited = time.perf_counter() - start
    print(f"  {'RapidOCR, reading the whole photos':52} {plain}")
    print(f"  {'book crib photos/carol':52} {ours}")
    claim("book crib / RapidOCR, CPU time", ours.seconds / plain.seconds, at_most=1 / 10)
    claim("book crib, memory in MB", ours.megabytes, at_most=700)
    if (os.cpu_count() or 1) > 1:
        claim("book crib, cores kept busy", ours.seconds / waited, at_least=1.5)
    profile_models(photos)


if __name__ == "__main__":
    main()
