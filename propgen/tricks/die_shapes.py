"""What a working die is made of, and how a list of such dice becomes a set that looks random."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from random import Random

from propgen.errors import PropgenError
from propgen.messages import Setting
from propgen.tricks.dice import FACES, DiceSet

FEWEST_DICE, MOST_DICE = 3, 10
OUTER_SUMS = range(6, 14)  # no other sum of hundreds and units digits has six different faces


@dataclass(frozen=True)
class DieShape:
    """A die: its faces share a middle digit and a sum of outer digits, and differ in the last."""

    outer_sum: int
    middle: int
    last_digits: tuple[int, ...]

    @property
    def faces(self) -> list[int]:
        return [
            100 * (self.outer_sum - last) + 10 * self.middle + last for last in self.last_digits
        ]


def list_last_digits(outer_sum: int) -> tuple[int, ...]:
    """Every last digit that leaves a hundreds digit from 1 to 9."""
    return tuple(last for last in range(10) if 1 <= outer_sum - last <= 9)


def check_count(count: int) -> None:
    if not FEWEST_DICE <= count <= MOST_DICE:
        nearest = min(max(count, FEWEST_DICE), MOST_DICE)
        why = (
            "with fewer, anybody can add them up"
            if count < nearest
            else "with more, the middle digits keep repeating and the totals outgrow four digits"
        )
        raise PropgenError(
            "A new set has {fewest_dice} to {most_dice} dice: {why}. The nearest to {count} is "
            "{nearest}.",
            fewest_dice=FEWEST_DICE,
            most_dice=MOST_DICE,
            why=why,
            count=count,
            nearest=Setting("dice", nearest),
            option="dice",
        )


def count_repeats(items: Sequence[Hashable]) -> int:
    return len(items) - len(set(items))


def shuffle_into_set(shapes: Sequence[DieShape], random: Random, name: str) -> DiceSet:
    """The proven set, with no die listed in the rising or falling order that shows its steps."""
    dice = []
    for shape in random.sample(shapes, len(shapes)):
        faces = shape.faces
        while faces in (sorted(faces), sorted(faces, reverse=True)):
            faces = random.sample(faces, FACES)
        dice.append(faces)
    return DiceSet.of(dice, name)
