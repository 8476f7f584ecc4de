"""How often the entry rule is right on seeded dictionaries and phone books, and knows when not."""

import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import claim
from propgen.books.open_book import open_book
from propgen.books.rules import ENTRY
from tests.support.entry_books import write_dictionary, write_directory

PAGES, POSITIONS = range(25, 30), (5, 10, 15, 20, 25)
BOOKS = {write_dictionary: 40, write_directory: 20}


def main(first_seed: int = 3000) -> None:
    for write, books in BOOKS.items():
        tally: Counter[tuple[bool, bool]] = Counter()
        for seed in range(first_seed, first_seed + books):
            with TemporaryDirectory() as folder:
                made = write(Path(folder, "book.pdf"), seed, PAGES)
                with open_book(made.path) as book:
                    entries = [book.find_entry(n, at, ENTRY) for n in PAGES for at in POSITIONS]
            for entry in entries:
                word, detail = made.find_entry(entry.page, entry.position)
                has_detail = write is write_dictionary or entry.detail == (detail or "")
                tally[entry.word == word and has_detail, entry.check] += 1
        kind, right = write.__name__.removeprefix("write_"), tally[True, True] + tally[True, False]
        print(f"  {kind}: {right} of {tally.total()} right")
        print(f"  {kind}: wrong but marked {tally[False, True]}, unmarked {tally[False, False]}")
        claim(f"Each {kind} entry: right", right / tally.total(), at_least=0.95)
        claim(f"Each {kind} entry: needlessly marked", tally[True, True] / right, at_most=0.2)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
