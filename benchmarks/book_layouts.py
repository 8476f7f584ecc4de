"""How many words are right, and how many marked to check, in random books from fresh seeds."""

import random
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import Marks, claim, draw_seeds
from propgen.books.open_book import open_book
from tests.support.random_books import PAGES, write_random_book

WORDS, WORDS_A_PAGE, FURTHEST = 4000, 2, 25


def read_book(path: Path, seed: int, marks: Marks) -> None:
    made, dice = write_random_book(path, seed), random.Random(seed)
    with open_book(path) as book:
        for page in PAGES:
            for position in dice.sample(range(1, FURTHEST + 1), WORDS_A_PAGE):
                entry = book.find_entry(page, position)
                marks.add(is_right=entry.word == made.word(page, position), is_marked=entry.check)


def main(first_seed: int | None = None) -> None:
    seeds, marks = draw_seeds(WORDS // (WORDS_A_PAGE * len(PAGES)), first_seed), Marks()
    with tempfile.TemporaryDirectory() as folder:
        for seed in seeds:
            read_book(Path(folder) / "book.pdf", seed, marks)
    print(f"  {len(seeds)} books from seed {seeds[0]}: {marks}")
    claim("words right, %", 100 * marks.right / marks.total, at_least=98)
    claim("words wrong and unmarked, %", 100 * marks.wrong_and_unmarked / marks.total, at_most=0.1)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
