"""Splits a class into groups, each with one set of dice and at most one pupil to a die."""

from math import ceil
from random import Random
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.tricks.dice import DiceSet
from propgen.tricks.dice_design import design


class Group(NamedTuple):
    number: int  # from 0, which picks its mark
    pupils: int
    dice: DiceSet


def form_groups(students: int, dice: DiceSet) -> list[Group]:
    """Splits the class as evenly as can be, so that nobody is left over to work alone."""
    count = ceil(students / len(dice.dice))
    each, larger = divmod(students, count)
    return [Group(n, each + 1 if n < larger else each, dice) for n in range(count)]


def give_own_sets(groups: list[Group], seed: int) -> list[Group]:
    """Designs new dice for every group but the first, which keeps the teacher's.

    The constants differ as far as they go round, so that an overheard answer is no help.
    """
    first, *others = groups
    count = len(first.dice.dice)
    usual = range(8 * count, 12 * count + 1)  # about ten for each die
    constants = [constant for constant in usual if constant != first.dice.constant]
    chance = Random(seed)
    chance.shuffle(constants)
    try:
        sets = [
            design(count, constants[n % len(constants)], upright=True, seed=chance.getrandbits(32))
            for n in range(len(others))
        ]
    except PropgenError as error:
        raise PropgenError(
            "{--different-sets} cannot match a set of {count}. {cause}",
            count=count,
            cause=error.message,
            option="different_sets",
        ) from None
    return [first, *(group._replace(dice=dice) for group, dice in zip(others, sets, strict=True))]
