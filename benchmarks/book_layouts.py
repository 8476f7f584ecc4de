"""How many words are right in books set at random, from seeds that no test has used."""

import random
import secrets
import sys
import tempfile
from collections import Counter
from pathlib import Path

from benchmarks.measure import claim
from propgen.books.open_book import open_book
from tests.support.random_books import PAGES, write_random_book

WORDS, WORDS_A_PAGE, FURTHEST = 4000, 2, 25


def outcomes(path: Path, seed: int) -> Counter[tuple[bool, bool]]:
    """How many of one book's words are right or not, with a warning or not."""
    made, dice = write_random_book(path, seed), random.Random(seed)
    found: Counter[tuple[bool, bool]] = Counter()
    with open_book(path) as book:
        for page in PAGES:
            for position in dice.sample(range(1, FURTHEST + 1), WORDS_A_PAGE):
                entry = book.entry(page, position)
                found[entry.word == made.word(page, position), bool(entry.warnings)] += 1
    return found


def main(first_seed: int | None = None) -> None:
    first_seed = first_seed or 10**6 + secrets.randbelow(10**9)
    seeds = range(first_seed, first_seed + WORDS // (WORDS_A_PAGE * len(PAGES)))
    with tempfile.TemporaryDirectory() as folder:
        found = sum((outcomes(Path(folder) / "book.pdf", seed) for seed in seeds), Counter())
    total = found.total()
    print(f"  {total:,} words from {len(seeds)} books, from seed {first_seed}")
    print(f"  right but warned of, as under a heading: {100 * found[True, True] / total:.1f}%")
    claim("words right, %", 100 * (found[True, True] + found[True, False]) / total, at_least=98)
    claim("words wrong with no warning, %", 100 * found[False, False] / total, at_most=0.1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
