"""A crib from 22 photos, against plain RapidOCR on the same photos."""

import os
import sys
import time
from pathlib import Path

from benchmarks.measure import books_folder, claim, measure, propgen

BASELINE = Path(__file__).parent / "baselines" / "plain_rapidocr.py"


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


if __name__ == "__main__":
    main()
