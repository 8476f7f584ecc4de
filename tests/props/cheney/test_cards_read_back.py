"""Two partners perform the trick, each with only the tables read back from their own card."""

import math
import re
from itertools import permutations
from random import Random

import pytest

from propgen.props.cheney.options import MethodOptions
from propgen.tricks.cheney import choose_method
from propgen.tricks.cheney.reading import read_shown
from tests.support.commands import build
from tests.support.pdfs import MM, card_sides

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
DECK = [rank + suit for rank in RANKS for suit in "CDHS"]
PLACES = ["first", "second", "third", "fourth"]
UNUSUAL = {"suits": "CHSD", "ace": "high", "orders": "HLM HML MLH MHL LMH LHM"}


class Front:
    """A card's front, which has one table on the left and others on the right."""

    def __init__(self, side):
        middle = side.top_left[0] + 0.475 * (side.bottom_right[0] - side.top_left[0])
        self.text = " ".join(side.lines)
        self.left = side._replace(chars=[c for c in side.chars if c["x0"] * MM < middle])
        self.right = side._replace(chars=[c for c in side.chars if c["x0"] * MM >= middle])
        self.whole = side

    def numbers(self):
        _, label, *grid = self.left.lines[:16]
        assert label in ("Which card is higher?", "Each card’s number")
        suits, *rows = (line.split() for line in grid)
        return {
            rank + suit: int(number)
            for rank, *numbers in rows
            for suit, number in zip(suits, numbers, strict=True)
        }

    def clock(self):
        """The ranks, clockwise. The 1 of the 10 stands for both its digits."""
        banner = min(char["top"] for char in self.right.chars)
        table = min(char["top"] for char in self.right.chars if char["text"] == "p")  # of Steps
        marks = [c for c in self.right.chars if banner + 8 < c["top"] < table - 1]
        x, y = (sum(char[key] for char in marks) / len(marks) for key in ("x0", "top"))
        marks.sort(key=lambda char: math.atan2(char["top"] - y, char["x0"] - x))
        return [char["text"].replace("1", "10") for char in marks if char["text"] != "0"]


def fronts(**options):
    encode, _, decode, _ = card_sides(build("cheney cards", **options)["cheney.pdf"])
    return Front(encode), Front(decode)


def pairs(side, first, second):
    return {a: b for line in side.lines for a, b in re.findall(rf"\b({first}) ({second})\b", line)}


def deal(deck=DECK, size=5):
    random = Random(1)
    return [random.sample(deck, size) for _ in range(600)]


def lay_out(cards, order, letters, key=None):
    return [sorted(cards, key=key)[letters.index(letter)] for letter in order]


def spell(cards, letters, key=None):
    return "".join(letters[sorted(cards, key=key).index(card)] for card in cards)


def step_up(code, shown):
    for number in sorted(shown):
        code += number <= code
    return code


def terminal_names(method, shown, sideways=False):
    """Two cards that were wrong in the same way would still agree with each other."""
    card = method.decode(read_shown(method, " ".join(shown)), sideways)
    return card.corner + card.suit


def indicator_place(text, shown):
    if fixed := re.search(r"Indicator: the (\w+) card", text):
        return PLACES.index(fixed[1])
    assert "The remainder is its place; 0 is fourth" in text
    worth = dict(re.findall(r"([AJQK]) (\d+)[,)]", text))
    return (sum(int(worth.get(card[:-1], card[:-1])) for card in shown) % 4 or 4) - 1


@pytest.mark.parametrize(
    "options",
    [{}, {"convention": "bridge", "indicator": "third"}, {"convention": "roving", **UNUSUAL}],
)
def test_classic(options):
    mine, theirs = fronts(**options)
    method = MethodOptions(**options).chosen_method()
    my_clock, my_numbers, orders = mine.clock(), mine.numbers(), pairs(mine.right, r"\d", "[LMH]+")
    clock, numbers, steps_for = (
        theirs.clock(),
        theirs.numbers(),
        pairs(theirs.right, "[LMH]+", r"\d"),
    )
    assert "".join(RANKS) in "".join(clock * 2)
    for hand in deal():
        for indicator, hidden in permutations(hand, 2):
            steps = (my_clock.index(hidden[:-1]) - my_clock.index(indicator[:-1])) % 13
            if indicator[-1] == hidden[-1] and steps <= 6:
                break
        others = [card for card in hand if card not in (indicator, hidden)]
        shown = lay_out(others, orders[str(steps)], "LMH", my_numbers.get)
        shown.insert(indicator_place(mine.text, [indicator, *others]), indicator)

        rest = list(shown)
        seen = rest.pop(indicator_place(theirs.text, shown))
        count = int(steps_for[spell(rest, "LMH", numbers.get)])
        assert clock[(clock.index(seen[:-1]) + count) % 13] + seen[-1] == hidden
        assert terminal_names(method, shown) == hidden


def test_sideways():
    mine, theirs = fronts(method="sideways")
    my_numbers, orders = mine.numbers(), pairs(mine.right, r"\d+", "[A-D]{4}")
    numbers, codes = theirs.numbers(), pairs(theirs.right, "[A-D]{4}", r"\d+")
    turn = int(re.search(r"pile adds (\d+)", theirs.text)[1])
    for hidden, *others in deal():
        code = my_numbers[hidden] - sum(my_numbers[card] < my_numbers[hidden] for card in others)
        sideways = code > turn
        shown = lay_out(others, orders[str(code - turn * sideways)], "ABCD", my_numbers.get)

        seen = [numbers[card] for card in shown]
        assert step_up(int(codes[spell(seen, "ABCD")]) + turn * sideways, seen) == numbers[hidden]
        assert terminal_names(choose_method("sideways"), shown, sideways) == hidden


def test_kleber():
    mine, theirs = fronts(method="kleber")
    spans = pairs(mine.whole, r"\d+–\d+", "[A-D]{4}")
    orders = {
        code: order
        for span, order in spans.items()
        for code in range(int(span.split("–")[0]), int(span.split("–")[1]) + 1)
    }
    values = pairs(theirs.whole, "[A-D]{4}", r"\d+")
    to_hide = dict(re.findall(r"(\d) → (\w+)", mine.text))
    for hand in deal(range(1, 125)):
        others = sorted(hand)
        hidden = others.pop(["lowest", *PLACES[1:], "highest"].index(to_hide[str(sum(hand) % 5)]))
        shown = lay_out(others, orders[hidden - sum(card < hidden for card in others)], "ABCD")

        assert step_up(int(values[spell(shown, "ABCD")]) - sum(shown) % 5, shown) == hidden
        assert choose_method("kleber").decode(shown) == hidden


def test_four_card():
    mine, theirs = fronts(method="four-card")
    words = "(?:up|down) [a-z]+ [a-z]+"
    patterns, steps_for = pairs(mine.right, r"\d", words), pairs(theirs.right, words, r"\d")
    my_columns, columns = (
        list(zip(*(line.split()[1:] for line in front.left.lines[1:18]), strict=True))
        for front in (mine, theirs)
    )
    special = re.search(r"All down: (\w+)", theirs.right.text)[1]
    assert sorted([special, *(card for column in columns for card in column)]) == sorted(DECK)
    assert "by rank (ace low), then suit (C D H S" in theirs.text
    for hand in deal([card for card in DECK if card != special], 4):
        indicator, hidden, steps = next(
            (first, second, steps)
            for column in my_columns
            for first, second in permutations([card for card in hand if card in column], 2)
            if (steps := (column.index(second) - column.index(first)) % 17) <= 8
        )
        pattern = patterns[str(steps)].split()
        row = sorted(set(hand) - {indicator, hidden}, key=DECK.index, reverse=pattern[1] == "high")
        row.insert(pattern.index("up"), indicator)
        shown = ["XX" if word == "down" else card for word, card in zip(pattern, row, strict=True)]

        seen = ["down" if card == "XX" else "up" for card in shown]
        if "down" not in seen:
            seen[1:] = [("low", "high")[int(n)] for n in spell(shown[1:], "01", DECK.index)]
        first = shown[seen.index("up")]
        [column] = [column for column in columns if first in column]
        assert column[(column.index(first) + int(steps_for[" ".join(seen)])) % 17] == hidden
        assert terminal_names(choose_method("four-card"), shown) == hidden
