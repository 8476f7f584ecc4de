"""How many crib words are right from photos, by the tests' camera, of books in ten designs.

Give other seeds as arguments when working on the method, and keep these for judging it.
"""

import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import propgen
from benchmarks.measure import claim
from tests.support.paper_book import PaperBook

HELD_OUT_SEEDS = range(700, 710)
PAGES = range(24, 46)  # those that Heath's dice force, and the one before


def outcomes(book: PaperBook, folder: Path) -> Iterator[str]:
    from tests.support.camera import photograph_book  # needs the ocr extra

    photos = photograph_book(folder, book, PAGES)
    for entry in propgen.build("book crib", book=photos).facts["entries"]:
        page, position, is_warned = entry["page"], entry["position"], bool(entry["warnings"])
        if entry["word"] != book.words(page)[position - 1]:
            print(
                f"  Seed {book.seed}, page {page}: {entry['word']!r} is wrong. {entry['warnings']}"
            )
            yield "warned miss" if is_warned else "silent miss"
        elif not book.is_plain(page, position):
            yield "tricky"
        else:
            yield "plain but warned" if is_warned else "plain"


def main(seeds: Sequence[int] = HELD_OUT_SEEDS) -> None:
    counts: Counter[str] = Counter()
    for seed in seeds:
        with tempfile.TemporaryDirectory() as folder:
            counts.update(outcomes(PaperBook.seeded(seed), Path(folder)))
    needless = counts["plain but warned"]
    plain = counts["plain"] + needless
    right = plain + counts["tricky"]
    print(f"  {right} of {counts.total()} right, {needless} of {plain} plain ones warned of")
    claim("words right, as a share", right / counts.total(), at_least=0.95)
    claim("misses with no warning", counts["silent miss"], at_most=0)
    claim("plain right words with a warning, as a share", needless / plain, at_most=0.25)


if __name__ == "__main__":
    main([int(seed) for seed in sys.argv[1:]] or HELD_OUT_SEEDS)
