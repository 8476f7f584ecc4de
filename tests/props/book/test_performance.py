"""The trick performed for every total, from nothing but the printed cards and the books' text."""

import re
from itertools import product

import pytest

from propgen.inputs.dice_sets import load_set
from tests.support.books import ENGLISH, pages_of, prose, write_book, write_text_book
from tests.support.commands import build
from tests.support.pdfs import card_sides
from tests.support.spectator import read_on

FRENCH = "le la de et un que dans forêt fenêtre château montagne rivière lumière chandelle jardin"
# For each style, a row's two numbers and the rest of it, and a word in that rest.
ROWS = {
    "table": (r"(?:\d+ ){0,2}(\d+) (\d+) (\D+)", r"\(roll again\)|\w+"),
    "shopping": (r"\w+\b(.+) \d(\d\.\d)\d", r"sold out|\b[A-Z][^\WA-Z]*\b"),
    "addresses": (r"\D+ \d{3} (\d+) (\d+) (\D+)", r"moved|(?<=@)\w+|\w+(?=\.)"),
}
NO_WORD = ("(roll again)", "sold out", "moved")


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("performance")
    runs_out = {44: [prose(44, 30, "the and of a to")]}
    french = {page: [prose(page, 80, FRENCH)] for page in pages_of(50)}
    return [
        write_book(folder / "first.pdf", special=runs_out, language=ENGLISH),
        write_text_book(folder / "second.txt", special=french),
    ]


class Performer:
    def __init__(self, crib, style):
        insert, *routine = card_sides(crib)
        self.insert = insert.text
        self.patter = " ".join(" ".join(side.text for side in routine).split())
        self.words = {}
        row, word = ROWS[style]
        lines = (re.sub(r" ?\[\w+\]", "", line) for line in insert.lines)  # without near misses
        for match in filter(None, (re.fullmatch(row, line) for line in lines)):
            *numbers, rest = sorted(match.groups(), key=lambda part: not part[0].isdecimal())
            if style == "shopping":
                page = int(numbers[0].replace(".", ""))
                numbers = [page, int(re.search(r"(\d+) less your sum", self.patter)[1]) - page]
            words = re.findall(word, re.sub(r"-[A-Z]\w+", "", rest))
            self.words |= {int(number): words for number in numbers}

    @property
    def letters(self):
        asked = re.search(r"of (\d+) letters or more", self.patter)
        return int(asked[1]) if asked else 0

    def writes(self, roll, column):
        word = self.words[sum(face % 10 for face in roll)][column]
        return None if word in NO_WORD else word.lower()


@pytest.mark.parametrize(
    ("rule", "count", "style", "dice"),
    [
        ("word", 2, "table", "heath"),
        ("long-word", 1, "table", "heath"),
        ("word", 2, "shopping", "heath"),
        ("long-word", 2, "addresses", "heath"),
        ("long-word", 2, "table", "designed"),
    ],
)
def test_the_word_written_is_the_word_found(books, rule, count, style, dice):
    dice = load_set(dice) if dice == "heath" else build("dice design", dice=4, seed=7).dice
    first, *others = (book.path for book in books[:count])
    crib = build("book crib", book=first, also=others, rule=rule, style=style, set=dice)
    performer = Performer(crib["crib.pdf"], style)
    assert (performer.letters in (6, 7, 8)) == (rule == "long-word")
    assert " ".join(str(die[0]) for die in dice.dice) in performer.insert

    roll_for_total = {sum(roll): roll for roll in product(*dice.dice)}
    assert sorted(roll_for_total) == dice.totals
    for (total, roll), (column, book) in product(roll_for_total.items(), enumerate(books[:count])):
        position, page = sorted(divmod(total, 100))
        found = read_on(book, page, position, performer.letters)
        assert performer.writes(roll, column) == (found and found.lower())
        if not found:
            which = " in book 1" if count > 1 else ""
            dead_sums = re.search(rf"no word \((.*?){which}\)", performer.patter)[1]
            assert str(total % 100) in dead_sums.split(", ")
