"""How many crib words are right, and how many marked to check, in photos by the tests' camera.

Its books are designed from fresh seeds. Give the first as an argument to repeat a run.
"""

import sys
import tempfile
from pathlib import Path

import propgen
from benchmarks.measure import Marks, claim, draw_seeds
from tests.support.camera import photograph_book
from tests.support.paper_book import TROUBLES, PaperBook

BOOKS = 4  # of each kind
PAGES = range(24, 46)  # those that Heath's dice force, and the one before


def read_book(book: PaperBook, marks: Marks) -> None:
    with tempfile.TemporaryDirectory() as folder:
        photos = photograph_book(Path(folder), book, PAGES)
        entries = propgen.build("book crib", book=photos).facts["entries"]
    for entry in entries:
        is_right = entry["word"] == book.words(entry["page"])[entry["position"] - 1]
        marks.add(is_right=is_right, is_marked=entry["check"])
        if not is_right:
            print(f"  Seed {book.seed}, page {entry['page']}: {entry['word']!r} is wrong.")


def main(first_seed: int | None = None) -> None:
    seeds, plain, troubled = draw_seeds(2 * BOOKS, first_seed), Marks(), Marks()
    for seed in seeds[:BOOKS]:
        read_book(PaperBook.seeded(seed, extras=0.05), plain)
    for seed in seeds[BOOKS:]:
        read_book(PaperBook.seeded(seed, troubles=TROUBLES), troubled)
    print(f"  Prose, from seed {seeds[0]}: {plain}")
    print(f"  With a trouble on every page: {troubled}")
    claim("prose, words right, %", 100 * plain.right / plain.total, at_least=97)
    claim("prose, right words marked, %", 100 * plain.needlessly_marked / plain.right, at_most=10)
    claim("troubled pages, words right, %", 100 * troubled.right / troubled.total, at_least=85)
    claim("wrong and unmarked", plain.wrong_and_unmarked + troubled.wrong_and_unmarked, at_most=0)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
