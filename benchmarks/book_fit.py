"""How good fitted dice are, what the search costs beside reading, and how typesetting scales."""

import statistics
import tempfile
import time
from pathlib import Path

import propgen
from benchmarks import measure
from benchmarks.measure import books_folder, claim, side_by_side
from propgen import resources
from propgen.books.open_book import open_book
from propgen.props.book.fit import fitted_dice
from propgen.tricks.dice_fitting import pages_considered

LEAST_CHANCES = {"sherlock.pdf": 0.6, "carol.pdf": 0.6, "alice.pdf": 0.45}


def reading_and_search(path: Path) -> tuple[float, float]:
    """CPU seconds. The search includes looking up every position on the pages already read."""
    start = time.process_time()
    with open_book(path) as book:
        for page in pages_considered(5):
            book.entry(page, page)
        read = time.process_time()
        fitted_dice(book, 5)
    return read - start, time.process_time() - read


def fitting(folder: Path) -> None:
    for name, least in LEAST_CHANCES.items():
        facts = propgen.build("book fit", book=folder / name).facts
        rounds = [reading_and_search(folder / name) for _ in range(3)]
        reading, search = map(statistics.median, zip(*rounds, strict=True))
        print(f"  {name}: reading {reading:.2f} s, search {search:.2f} s")
        print(f"  {name}: chance of a good word with Heath's dice {facts['chance_before']:.2f}")
        claim(f"{name}: chance with five fitted dice", facts["chance_after"], at_least=least)
        claim(f"{name}: search / reading its pages", search / reading, at_most=5)


def typesetting() -> None:
    story = resources.templates("texts")["the-inspector-of-echoes"].read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        (longer := Path(folder, "longer.txt")).write_text("\n\n".join([story] * 10), "utf-8")
        usual, tenfold = side_by_side(
            {
                "book typeset, the default story": measure.propgen("book", "typeset"),
                "book typeset, ten times as long": measure.propgen("book", "typeset", longer),
            }
        ).values()
    claim("Typesetting ten times the text: time", tenfold.seconds / usual.seconds, at_most=10)
    claim("Typesetting ten times the text: memory", tenfold.megabytes / usual.megabytes, at_most=10)


def main() -> None:
    typesetting()
    if folder := books_folder():
        fitting(folder)
    else:
        print("Fitting is not measured: set PROPGEN_BOOKS to the folder of real books.")


if __name__ == "__main__":
    main()
