from itertools import combinations
from random import Random

import pytest

from propgen.tricks.fishing import Bait, choose_baits, drop_repeats


@pytest.mark.parametrize(
    ("words", "bait"),
    [
        (("suddenly", "wondering"), Bait("s")),
        (("When", "wondering"), Bait("h")),
        (("the", "them"), Bait("m")),
        (("été", "te"), Bait("é", is_opening=True)),
        (("thé", "tête"), Bait("h")),
        (("form", "from"), Bait("fo", is_opening=True)),
        (("to", "too"), Bait("too", is_opening=True)),
        (("1887", "in"), Bait("i")),
        (("1887", "1788"), Bait("18", is_opening=True)),
    ],
)
def test_one_question_tells_two_words_apart(words, bait):
    assert choose_baits(words) == [bait]


def test_words_that_sound_alike_are_one():
    assert drop_repeats(["The", "race-horse", "the", "racehorse"]) == ["The", "race-horse"]


def test_any_words_are_told_apart_by_fewer_questions_than_there_are_words():
    chance = Random(1)
    for _ in range(300):
        words = drop_repeats(
            ["".join(chance.choices("aéeB1", k=chance.randint(1, 4))) for _ in "1234"]
        )
        asked = choose_baits(words)
        assert len(asked) < len(words)
        for first, second in combinations(words, 2):
            assert any(bait.catches(first) != bait.catches(second) for bait in asked)
