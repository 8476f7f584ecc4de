"""Annemann's book test: the halves of the dice's total name a page and a word on it."""

from collections import defaultdict
from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import IntEnum

from propgen.errors import PropgenError
from propgen.tricks.dice import DiceSet

HIGHEST_TOTAL = 9999
GOOD_LENGTH = 5  # letters


@dataclass(frozen=True)
class Force:
    """A place in the book that the dice can send a spectator to."""

    page: int
    position: int  # counted from 1; some sets can roll 0, which is no word
    digit_sums: tuple[int, ...]  # the one or two sums of last digits that lead here, low first
    chance: float


def list_forces(dice: DiceSet) -> list[Force]:
    """Every place that the dice can force, in page order. The higher half is the page."""
    if (highest := dice.totals[-1]) > HIGHEST_TOTAL:
        raise PropgenError(
            "These dice can total {highest}, which does not split into two two-digit numbers. The "
            "book test needs a set with fewer dice or smaller numbers.",
            highest=highest,
            option="set",
        )
    sums_by_page = defaultdict(list)
    for digit_sum in dice.rolls_by_sum:
        sums_by_page[max(digit_sum, dice.constant - digit_sum)].append(digit_sum)
    return [
        Force(
            page=page,
            position=dice.constant - page,
            digit_sums=tuple(sums),
            chance=sum(dice.rolls_by_sum[digit_sum] for digit_sum in sums) / dice.rolls,
        )
        for page, sums in sorted(sums_by_page.items())
    ]


def list_first_words(pages: range) -> list[Force]:
    """Return the places of a test with no dice: each page's first word, all equally likely."""
    return [Force(page, 1, (), 1 / len(pages)) for page in pages]


class Strength(IntEnum):
    """What the dice may land on, worst first: 'lantern' astonishes, and 'the' does not."""

    NOTHING = 0  # a blank or missing page, or word 0
    DOUBTFUL = 1  # a spectator could fairly count to another word
    SHORT = 2
    COMMON = 3  # long enough, but a stop word such as 'which'
    STRONG = 4

    @property
    def is_good(self) -> bool:
        return self >= Strength.COMMON


def judge_word(word: str | None, stop_words: Container[str], *, doubtful: bool = False) -> Strength:
    if word is None:
        return Strength.NOTHING
    if doubtful:
        return Strength.DOUBTFUL
    if count_letters(word) < GOOD_LENGTH:
        return Strength.SHORT
    return Strength.COMMON if word.lower().replace("’", "'") in stop_words else Strength.STRONG


def count_letters(word: str) -> int:
    return sum(map(str.isalpha, word))


def find_chance_of_repeat(
    places: Sequence[Force], first: Sequence[str | None], second: Sequence[str | None]
) -> float:
    """The chance that two rolls give the same word. `first` and `second` have each place's word."""
    chances: defaultdict[str, float] = defaultdict(float)
    for place, word in zip(places, first, strict=True):
        if word:
            chances[word.casefold()] += place.chance
    rolled = zip(places, second, strict=True)
    return sum(place.chance * chances[word.casefold()] for place, word in rolled if word)
