"""Designs new sets of dice for which the shortcut works.

Give each die the weight 10 * (sum of outer digits) + (middle digit), from 60 to 139. A set works
when its weights add up to ten times the constant, and no number repeats when they all differ.
So a constant is possible just when that subset sum has an answer, and the rest is appearance.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from propgen.errors import PropgenError
from propgen.messages import Setting
from propgen.progress import checkpoint
from propgen.tricks.dice import FACES, DiceSet
from propgen.tricks.die_shapes import (
    OUTER_SUMS,
    DieShape,
    check_count,
    count_repeats,
    list_last_digits,
    shuffle_into_set,
)

_POLISHING_STEPS = 4000


def design(
    count: int = 5,
    constant: int | None = None,
    *,
    short_crib: bool = False,
    upright: bool = False,
    seed: int = 0,
) -> DiceSet:
    """A proven set with no number twice.

    `short_crib` makes the book test's crib as short as it can be, and `upright` leaves out
    every face that reads as a number upside down.
    """
    check_count(count)
    if constant is None:
        # A round constant is the easiest to subtract from, but the shortest crib pairs off
        # all the sums of last digits, and an odd number of dice needs an odd constant for that.
        constant = 10 * count - (count % 2 if short_crib else 0)
    designer = _Designer(count, constant, short_crib, upright, Random(seed))
    return shuffle_into_set(designer.polish(designer.draft()), designer.random, f"Design {seed}")


def is_designed(dice: DiceSet) -> bool:
    """Whether it still has the name that `design` gave it, which tells how to make it again."""
    return re.fullmatch(r"Design \d+", dice.name) is not None


def fewest_entries(count: int) -> int:
    """The length of the shortest crib that so many dice can have.

    n dice give at least 5n + 1 sums of last digits, and two sums at most share an entry.
    """
    return (FACES - 1) * count // 2 + 1


def reads_upside_down(face: int) -> bool:
    return set(str(face)) <= set("01689")


@dataclass
class _Designer:
    count: int
    constant: int
    short_crib: bool
    upright: bool
    random: Random

    @cached_property
    def last_digits(self) -> dict[int, list[int]]:
        """For each weight that can make a die, the last digits that the die may use."""
        usable = {}
        for outer_sum in OUTER_SUMS:
            for middle in range(10):
                faces = DieShape(outer_sum, middle, list_last_digits(outer_sum)).faces
                kept = [face for face in faces if not (self.upright and reads_upside_down(face))]
                if len(kept) >= FACES:
                    usable[10 * outer_sum + middle] = [face % 10 for face in kept]
        return usable

    def draft(self) -> list[DieShape]:
        """Any dice with the right constant."""
        weights = self.random.sample(list(self.last_digits), len(self.last_digits))
        reachable = _list_subset_sums(weights, self.count)
        self._check_constant(reachable[0][self.count])
        chosen: list[DieShape] = []
        needed = 10 * self.constant
        for weight, after in zip(weights, reachable[1:], strict=True):
            others = self.count - len(chosen) - 1
            if others >= 0 and needed >= weight and after[others] >> (needed - weight) & 1:
                chosen.append(self._make_die(weight))
                needed -= weight
        return chosen

    def polish(self, dice: list[DieShape]) -> list[DieShape]:
        """Keep every small change that leaves the set no worse, until it has no fault."""
        faults = self._find_faults(dice)
        for _ in range(_POLISHING_STEPS):
            if not any(faults):
                break
            checkpoint()
            changed = self._change_two(dice)
            if (changed_faults := self._find_faults(changed)) <= faults:
                dice, faults = changed, changed_faults
        return dice

    def _check_constant(self, sums: int) -> None:
        possible = [total // 10 for total in range(0, sums.bit_length(), 10) if sums >> total & 1]
        if self.constant not in possible:
            nearest = min(possible, key=lambda constant: abs(constant - self.constant))
            raise PropgenError(
                "No {count} dice have the constant {constant}. Each die adds from 6 to 13.9 to "
                "it, and no two may add the same or a number would repeat, so {count} "
                "{upright}dice reach only {least} to {most}. The nearest is {nearest}; or change "
                "the number of dice.",
                count=self.count,
                constant=self.constant,
                upright="upright " if self.upright else "",
                least=possible[0],
                most=possible[-1],
                nearest=Setting("constant", nearest),
                option="constant",
            )

    def _make_die(self, weight: int) -> DieShape:
        usable = self.last_digits[weight]
        if self.short_crib:
            first = self.random.randint(0, len(usable) - FACES)
            chosen = usable[first : first + FACES]
        else:
            chosen = sorted(self.random.sample(usable, FACES))
        return DieShape(weight // 10, weight % 10, tuple(chosen))

    def _change_two(self, dice: list[DieShape]) -> list[DieShape]:
        """Move weight, or none, from one die to another, which leaves the constant alone."""
        giver, taker, *others = self.random.sample(dice, len(dice))
        moved = self.random.choice([0, 10, self.random.randint(1, 30)])
        weights = [_weigh(giver) - moved, _weigh(taker) + moved]
        is_repeated = count_repeats([*weights, *map(_weigh, others)])
        if is_repeated or set(weights) - self.last_digits.keys():
            return dice
        return [*map(self._make_die, weights), *others]

    def _find_faults(self, dice: Sequence[DieShape]) -> tuple[bool, int, int]:
        """Worst first: a roll naming word 0, needless crib entries, what catches the eye."""
        word_zero = all(0 in die.last_digits for die in dice)
        needless = 0
        if self.short_crib:
            needless = _count_entries(dice, self.constant) - fewest_entries(self.count)
        return word_zero, needless, _count_patterns(dice)


def _weigh(die: DieShape) -> int:
    return 10 * die.outer_sum + die.middle


def _list_subset_sums(weights: Sequence[int], most: int) -> list[list[int]]:
    """Bit t of `result[i][n]` says whether n of `weights[i:]` can add up to t."""
    table = [[1] + [0] * most]
    for weight in reversed(weights):
        without = table[-1]
        table.append([1] + [without[n] | without[n - 1] << weight for n in range(1, most + 1)])
    return table[::-1]


def _count_entries(dice: Sequence[DieShape], constant: int) -> int:
    sums = {0}
    for die in dice:
        sums = {so_far + last for so_far in sums for last in die.last_digits}
    return len({max(digit_sum, constant - digit_sum) for digit_sum in sums})


def _count_patterns(dice: Sequence[DieShape]) -> int:
    """Score what catches the eye: shared middle digits, twin dice, and faces such as 444."""
    shared_middles = count_repeats([die.middle for die in dice])
    twins = count_repeats([(die.outer_sum, die.last_digits) for die in dice])
    triples = sum(face % 111 == 0 for die in dice for face in die.faces)
    return 2 * shared_middles + 2 * twins + triples
