"""How good fitted dice and the long-word rule are, and what searching and typesetting cost."""

import statistics
import tempfile
import time
from pathlib import Path

import propgen
from benchmarks import measure
from benchmarks.measure import books_folder, claim, measure_in_turn
from propgen import resources
from propgen.books.open_book import open_book
from propgen.books.rules import LongWordRule
from propgen.inputs.dice_sets import load_set
from propgen.props.book.fit import fit_dice
from propgen.tricks.book_test import list_forces
from propgen.tricks.dice_fitting import list_possible_pages

LEAST_CHANCES = {"sherlock.pdf": 0.6, "carol.pdf": 0.6, "alice.pdf": 0.45}
# Under the long-word rule: with Heath's dice, and with fitted ones.
LEAST_STRONG = {"sherlock.pdf": (0.95, 0.98), "carol.pdf": (0.78, 0.93), "alice.pdf": (0.65, 0.85)}


def time_reading_and_search(path: Path) -> tuple[float, float]:
    """CPU seconds. The search includes looking up every position on the pages already read."""
    start = time.process_time()
    with open_book(path) as book:
        for page in list_possible_pages(5):
            book.find_entry_quickly(page, page)
        read = time.process_time()
        fit_dice(book, 5)
    return read - start, time.process_time() - read


def measure_fitting(folder: Path) -> None:
    for name, least in LEAST_CHANCES.items():
        facts = propgen.build("book fit", book=folder / name).facts
        rounds = [time_reading_and_search(folder / name) for _ in range(3)]
        reading, search = map(statistics.median, zip(*rounds, strict=True))
        print(f"  {name}: reading {reading:.2f} s, search {search:.2f} s")
        print(f"  {name}: chance of a good word with Heath's dice {facts['chance_before']:.2f}")
        claim(f"{name}: chance with five fitted dice", facts["chance_after"], at_least=least)
        claim(f"{name}: search / reading its pages", search / reading, at_most=5)


def find_forgiven_share(path: Path, letters: int) -> float:
    """The chance that a miscount by one, either way, reaches the same word with Heath's dice."""
    places, rule = list_forces(load_set("heath")), LongWordRule(letters)
    with open_book(path) as book:
        rolled = [
            (at, word)
            for at in places
            if (word := book.find_entry_quickly(at.page, at.position, rule).word)
        ]
        same = sum(
            at.chance / 2
            for at, word in rolled
            for step in (-1, 1)
            if book.find_entry_quickly(at.page, at.position + step, rule).word == word
        )
    return same / sum(at.chance for at, _ in rolled)


def measure_strong_words(folder: Path) -> None:
    for name, floors in LEAST_STRONG.items():
        plain = propgen.build("book crib", book=folder / name).facts["chance_of_a_strong_word"]
        print(f"  {name}: chance of a strong word under the plain rule {plain:.2f}")
        for prop, least in zip(("book crib", "book fit"), floors, strict=True):
            facts = propgen.build(prop, book=folder / name, rule="long-word").facts
            what = f"{name}: {prop}, reading on to {facts['letters']} letters"
            claim(f"{what}: a strong word", facts["chance_of_a_strong_word"], at_least=least)
            print(f"  {what}: two rolls repeat a word {facts['chance_of_a_repeat']:.2f}")
            if prop == "book crib":
                share = find_forgiven_share(folder / name, facts["letters"])
                print(f"  {what}: a miscount by one is forgiven {share:.2f}")


def measure_typesetting() -> None:
    story = resources.templates("texts")["the-inspector-of-echoes"].read_text("utf-8")
    with tempfile.TemporaryDirectory() as folder:
        (longer := Path(folder, "longer.txt")).write_text("\n\n".join([story] * 10), "utf-8")
        usual, tenfold = measure_in_turn(
            {
                "book typeset, the default story": measure.propgen("book", "typeset"),
                "book typeset, ten times as long": measure.propgen("book", "typeset", longer),
            }
        ).values()
    claim("Typesetting ten times the text: time", tenfold.seconds / usual.seconds, at_most=10)
    claim("Typesetting ten times the text: memory", tenfold.megabytes / usual.megabytes, at_most=10)


def main() -> None:
    measure_typesetting()
    if folder := books_folder():
        measure_fitting(folder)
        measure_strong_words(folder)
    else:
        print("Fitting is not measured: set PROPGEN_BOOKS to the folder of real books.")


if __name__ == "__main__":
    main()
