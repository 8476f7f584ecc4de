"""How often the entry rule is right on seeded dictionaries and phone books, and knows when not."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Marks, claim, draw_seeds
from propgen.books.open_book import open_book
from propgen.books.rules import ENTRY
from tests.support.entry_books import write_dictionary, write_directory

PAGES, POSITIONS = range(25, 30), (5, 10, 15, 20, 25)
BOOKS = {write_dictionary: 40, write_directory: 20}


def main(first_seed: int | None = None) -> None:
    for write, books in BOOKS.items():
        seeds, marks = draw_seeds(books, first_seed), Marks()
        for seed in seeds:
            with TemporaryDirectory() as folder:
                made = write(Path(folder, "book.pdf"), seed, PAGES)
                with open_book(made.path) as book:
                    entries = [book.find_entry(n, at, ENTRY) for n in PAGES for at in POSITIONS]
            for entry in entries:
                word, detail = made.find_entry(entry.page, entry.position)
                has_detail = write is write_dictionary or entry.detail == (detail or "")
                marks.add(is_right=entry.word == word and has_detail, is_marked=entry.check)
        kind = write.__name__.removeprefix("write_")
        print(f"  {kind}, {books} from seed {seeds[0]}: {marks}")
        claim(f"{kind}: entries right", marks.right / marks.total, at_least=0.95)
        claim(f"{kind}: needlessly marked", marks.needlessly_marked / marks.right, at_most=0.2)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
