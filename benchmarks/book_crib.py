"""The whole `book crib` command against merely extracting its pages, and on a longer book."""

import sys
import tempfile
from pathlib import Path

import pypdfium2

from benchmarks.measure import books_folder, claim, measure, measure_in_turn, propgen

BASELINE = Path(__file__).parent / "baselines" / "plain_pdfplumber.py"
PAGE_25 = 27  # of the file sherlock.pdf


def write_ten_times_over(book: Path, path: Path) -> Path:
    longer = pypdfium2.PdfDocument.new()
    for _ in range(10):
        longer.import_pages(pypdfium2.PdfDocument(book))
    longer.save(path)
    return path


def main() -> None:
    if not (folder := books_folder()):
        print("Skipped: set PROPGEN_BOOKS to the folder of real books.")
        return
    book = folder / "sherlock.pdf"
    with tempfile.TemporaryDirectory() as scratch:
        longer = write_ten_times_over(book, Path(scratch) / "longer.pdf")
        commands = {
            "pdfplumber, extracting 21 pages": [
                sys.executable,
                str(BASELINE),
                str(book),
                str(PAGE_25),
            ],
            "book crib sherlock.pdf": propgen("book", "crib", book),
            "book crib, ten times as long": propgen("book", "crib", longer),
        }
        plain, ours, long = measure_in_turn(commands, rounds=9).values()
    claim("book crib / pdfplumber, CPU time", ours.seconds / plain.seconds, at_most=0.5)
    claim("ten times the book / the book, CPU time", long.seconds / ours.seconds, at_most=1.5)
    claim("ten times the book / the book, memory", long.megabytes / ours.megabytes, at_most=1.5)
    scan = measure(propgen("book", "crib", folder / "budget-scan.pdf"))
    print(f"  {'book crib budget-scan.pdf, by OCR':52} {scan}")


if __name__ == "__main__":
    main()
