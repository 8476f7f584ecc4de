"""Searches the working sets of dice for the one whose forces are worth most in a given book.

Only the last digits decide how likely each sum is, and the constant decides which place each sum
names. So the search picks each die's outer digits and the middle digits' carry, and leaves the
middle digits themselves to the end.
"""

from collections.abc import Callable
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from propgen.tricks.dice import FACES, DiceSet
from propgen.tricks.die_shapes import OUTER_SUMS, DieShape, list_last_digits, shuffle_into_set

Worth = Callable[[int, int], float | None]  # of a page and position, 0 to about 1; None: no word

# Every way to choose a die's outer digits: 240 in all.
_OUTERS = [
    (outer_sum, last_digits)
    for outer_sum in OUTER_SUMS
    for last_digits in combinations(list_last_digits(outer_sum), FACES)
]
_OUTER_SUM = np.array([outer_sum for outer_sum, _ in _OUTERS])
_CHANCES = np.array([[(last in lasts) / FACES for last in range(10)] for _, lasts in _OUTERS])

_STEPS = 6000  # each tries every other die in place of one
_RESTART_EVERY = 12  # climbs; those between start from the best so far with two dice changed
_COST_OF_NO_WORD = 10.0  # for each way to land on none, which no gain can repay
_TOP_DIGIT = 9


def find_best_dice(count: int, worth: Worth, seed: int = 0) -> DiceSet | None:
    """The best set found, or None if every set tried can land on no word."""
    random = Random(seed)
    score, outers, carry = _Search(count, worth).run(random)
    if score < 0:
        return None
    middles = random.sample(random.choice(_group_middles(count)[carry]), count)
    shapes = [
        DieShape(_OUTERS[outer][0], middle, _OUTERS[outer][1])
        for outer, middle in zip(outers, middles, strict=True)
    ]
    return shuffle_into_set(shapes, random, name="")


def list_possible_pages(count: int) -> range:
    """The pages that some fitted set of so many dice could name."""
    carries = _group_middles(count)
    lowest_constant = OUTER_SUMS[0] * count + min(carries)
    return range((lowest_constant + 1) // 2, _TOP_DIGIT * count + max(carries) + 1)


def _group_middles(count: int) -> dict[int, list[tuple[int, ...]]]:
    """The choices of middle digits, by what they carry into the constant. None has a repeat."""
    by_carry: dict[int, list[tuple[int, ...]]] = {}
    # All ten digits add up to 45, so ten dice must repeat one: a second 4 and no 9, for one.
    for digits in combinations([*range(10), 4] if count == 10 else range(10), count):
        if sum(digits) % 10 == 0:
            by_carry.setdefault(sum(digits) // 10, []).append(digits)
    return by_carry


class _Candidate(NamedTuple):
    score: float
    outers: list[int]  # each die's index in _OUTERS
    carry: int


class _Search:
    """Hill climbing from many starts, where each step weighs every change to one die at once."""

    def __init__(self, count: int, worth: Worth) -> None:
        self.count = count
        self.carries = np.array(sorted(_group_middles(count)))
        table = _tabulate_worth(count, int(self.carries[-1]), worth)
        # [constant, last digit of one die, sum of the other dice's last digits]
        windows = np.lib.stride_tricks.sliding_window_view(
            table, _TOP_DIGIT * (count - 1) + 1, axis=1
        )
        self.gains = np.nan_to_num(windows)
        self.nothings = np.isnan(windows).astype(float)
        self.steps = 0
        self._best_partner = cache(self._find_best_partner)  # climbs often meet the same dice

    def run(self, random: Random) -> _Candidate:
        found = []
        while self.steps < _STEPS:
            leader = self._climb(random.sample(range(len(_OUTERS)), self.count))
            for _ in range(_RESTART_EVERY):
                kept = random.sample(leader.outers, self.count - 2)
                unused = [outer for outer in range(len(_OUTERS)) if outer not in kept]
                leader = max(leader, self._climb([*random.sample(unused, 2), *kept]))
            found.append(leader)
        return max(found)

    def _climb(self, outers: list[int]) -> _Candidate:
        """Swap each die in turn for the best partner of the others, until none gains."""
        best, carry, unchanged = -np.inf, 0, 0
        while unchanged < self.count:
            others = outers[:-1]
            score, outer, its_carry = self._best_partner(tuple(sorted(others)))
            self.steps += 1
            if score > best + 1e-12:
                best, carry, unchanged = score, its_carry, 1
                outers = [outer, *others]
            else:
                unchanged += 1
                outers = [outers[-1], *others]
        return _Candidate(round(best, 11), outers, carry)

    def _find_best_partner(self, others: tuple[int, ...]) -> tuple[float, int, int]:
        """The score, outer digits and carry of the die that best completes these."""
        chances = _CHANCES[others[0]]
        for outer in others[1:]:
            chances = np.convolve(chances, _CHANCES[outer])
        lowest = int(_OUTER_SUM[list(others)].sum())
        near = slice(lowest, lowest + OUTER_SUMS[-1] + self.carries[-1] + 1)
        by_last_digit = self.gains[near] @ chances
        by_last_digit -= FACES * _COST_OF_NO_WORD * (self.nothings[near] @ (chances > 0))
        by_constant = by_last_digit @ _CHANCES.T
        scores = by_constant[self.carries[:, None] + _OUTER_SUM, np.arange(len(_OUTERS))]
        # Twins, alike but for the middle digit, would catch the eye.
        scores[:, list(others)] = -np.inf
        # Rounding keeps the choice between equals the same on every machine.
        carry, outer = divmod(int(scores.round(11).argmax()), len(_OUTERS))
        return float(scores[carry, outer]), outer, int(self.carries[carry])


def _tabulate_worth(count: int, carry: int, worth: Worth) -> NDArray[np.float64]:
    """Tabulate the worth of a roll by constant and sum of last digits. NaN is no word."""
    pages = list_possible_pages(count)
    table = np.full((OUTER_SUMS[-1] * count + carry + 1, _TOP_DIGIT * count + 1), np.nan)
    for constant in range(OUTER_SUMS[0] * count, len(table)):
        for digit_sum in range(table.shape[1]):
            position, page = sorted((digit_sum, constant - digit_sum))
            if position >= 1 and page in pages and (value := worth(page, position)) is not None:
                table[constant, digit_sum] = value
    return table
