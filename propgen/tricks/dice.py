"""Heath's dice: a set whose total follows from its last digits alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import NoReturn

from propgen import limits
from propgen.errors import PropgenError

FACES = 6
Die = tuple[int, ...]


def last_digit_sum(roll: Iterable[int]) -> int:
    return sum(face % 10 for face in roll)


def tens_digit(face: int) -> int:
    return face // 10 % 10


def outer_sum(face: int) -> int:
    """The hundreds digit plus the units digit."""
    return face // 100 + face % 10


def list_carries(roll: Sequence[int]) -> list[int]:
    """What column addition carries into the tens, the hundreds and the thousands."""
    return [sum(face % 10**place for face in roll) // 10**place for place in (1, 2, 3)]


@dataclass(frozen=True)
class DiceSet:
    """Dice for which the shortcut holds on every roll: no other set can be constructed.

    The shortcut: if the last digits add up to u, the total is `constant - u`, then u as two digits.
    """

    dice: tuple[Die, ...]
    name: str = ""
    warnings: tuple[str, ...] = field(default=(), compare=False, repr=False)  # about its file

    def __post_init__(self) -> None:
        _check_shape(self.dice)
        _prove(self.dice)

    @classmethod
    def of(cls, dice: Iterable[Iterable[int]], name: str = "") -> "DiceSet":
        return cls(tuple(tuple(die) for die in dice), name)

    @property
    def constant(self) -> int:
        return sum(_weigh(die[0]) for die in self.dice) // 100

    @property
    def rolls(self) -> int:
        return int(FACES ** len(self.dice))

    @cached_property
    def rolls_by_sum(self) -> dict[int, int]:
        """How many rolls give each sum of last digits, smallest sum first."""
        ways = Counter({0: 1})
        for die in self.dice:
            with_this_die: Counter[int] = Counter()
            for digit_sum, rolls in ways.items():
                for face in die:
                    with_this_die[digit_sum + face % 10] += rolls
            ways = with_this_die
        return dict(sorted(ways.items()))

    @property
    def totals(self) -> list[int]:
        return sorted(map(self.total_for, self.rolls_by_sum))

    def total_for(self, digit_sum: int) -> int:
        """The total of any roll whose last digits have this sum, by the shortcut."""
        return 100 * (self.constant - digit_sum) + digit_sum

    def roll_to(self, digit_sum: int, random: Random) -> list[int]:
        """Some roll whose last digits have this sum, which must be one of `rolls_by_sum`."""
        reachable = [{0}]  # the sums that the first 0, 1, 2... dice can make
        for die in self.dice[:-1]:
            reachable.append({so_far + face % 10 for so_far in reachable[-1] for face in die})
        roll: list[int] = []
        for die, sums in zip(reversed(self.dice), reversed(reachable), strict=True):
            left = digit_sum - last_digit_sum(roll)
            roll.insert(0, random.choice([face for face in die if left - face % 10 in sums]))
        return roll

    def example_rolls(self, numbers: range) -> list[Die]:
        """Rolls from a fixed series, counted from 1. No total recurs until it must."""
        chance = Random(1927)
        rolls = [tuple(map(chance.choice, self.dice)) for _ in range(200)]
        by_total: dict[int, Die] = {}
        for roll in rolls:
            by_total.setdefault(sum(roll), roll)
        series = [*by_total.values(), *rolls]
        return [series[number - 1] for number in numbers]

    def example_roll(self) -> Die:
        """A roll for a worked example, whose total has two different halves if any has."""
        rolls = self.example_rolls(range(1, 4))
        return max(rolls, key=lambda roll: 2 * last_digit_sum(roll) != self.constant)


def _weigh(face: int) -> int:
    """A face's part in `total + 99u`, which the shortcut says is always 100 times the constant."""
    return 100 * outer_sum(face) + 10 * tens_digit(face)


def _check_shape(dice: Sequence[Die]) -> None:
    if not 1 <= len(dice) <= limits.DICE:
        raise PropgenError(
            "A set has 1 to {limit} dice, and this one has {count}.",
            limit=limits.DICE,
            count=len(dice),
        )
    for number, die in enumerate(dice, 1):
        if len(die) != FACES:
            raise PropgenError(
                "Die {number} has {count} numbers. A die needs {faces}.",
                number=number,
                count=len(die),
                faces=FACES,
            )
        for face in die:
            if not 100 <= face <= 999:
                raise PropgenError(
                    "Die {number} has {face}. Every face needs three digits.",
                    number=number,
                    face=face,
                )


def _prove(dice: Sequence[Die]) -> None:
    """Refuse dice for which the shortcut fails on any roll.

    Dice fall independently, so it holds just when all the faces of each die weigh the same.
    """
    usual_faces = [_find_usual_face(die) for die in dice]
    for number, (die, usual) in enumerate(zip(dice, usual_faces, strict=True), 1):
        for face in die:
            if _weigh(face) != _weigh(usual):
                _refuse(
                    f"{face} on die {number} breaks that die's pattern. Like {usual}, each face "
                    f"needs the middle digit {tens_digit(usual)} and outer digits that add up to "
                    f"{outer_sum(usual)}"
                )
    if (tens := sum(map(tens_digit, usual_faces))) % 10:
        _refuse(
            f"the dice's middle digits add up to {tens}, not to a multiple of 10, so the roll "
            f"{' + '.join(map(str, usual_faces))} = {sum(usual_faces)} does not end in "
            f"{last_digit_sum(usual_faces):02}. Change one die's middle digit"
        )
    if (highest := sum(max(face % 10 for face in die) for die in dice)) > 99:
        _refuse(f"the last digits can add up to {highest}, which has three digits. Use fewer dice")


def _find_usual_face(die: Die) -> int:
    weights = [_weigh(face) for face in die]
    return max(die, key=lambda face: weights.count(_weigh(face)))


def _refuse(reason: str) -> NoReturn:
    raise PropgenError(
        "The shortcut fails for this set: {reason}. {propgen dice design} makes sets that work.",
        reason=reason,
    )
