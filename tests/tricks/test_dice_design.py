from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.tricks.book_test import list_forces
from propgen.tricks.dice_design import design, fewest_entries

TURNED = dict(zip("01689", "01986", strict=True))


def faces_of(dice):
    return [face for die in dice.dice for face in die]


def every_total_and_last_digit_sum(dice):
    totals = sums = np.zeros(1, dtype=np.int32)
    for die in np.array(dice.dice, dtype=np.int32):
        totals = np.add.outer(totals, die).ravel()
        sums = np.add.outer(sums, die % 10).ravel()
    return totals, sums


@settings(max_examples=30, derandomize=True, deadline=None)
@given(st.integers(3, 7), st.integers(8, 12), st.booleans(), st.booleans(), st.integers(0, 10**6))
def test_the_shortcut_holds_on_every_roll(count, per_die, short_crib, upright, seed):
    constant = count * per_die
    dice = design(count, constant, short_crib=short_crib, upright=upright, seed=seed)
    totals, sums = every_total_and_last_digit_sum(dice)
    assert len(totals) == 6**count
    assert (totals == 100 * (constant - sums) + sums).all()
    assert len(set(faces_of(dice))) == 6 * count
    assert sums.min() >= 1


@pytest.mark.parametrize("count", range(3, 11))
def test_a_set_does_not_look_patterned(count):
    dice = design(count, seed=count)
    assert dice.constant == 10 * count
    assert len({die[0] // 10 % 10 for die in dice.dice}) == min(count, 9)
    assert len({frozenset((f // 100, f % 10) for f in die) for die in dice.dice}) == count
    for die in dice.dice:
        assert list(die) not in (sorted(die), sorted(die, reverse=True))
    assert not any(len(set(str(face))) == 1 for face in faces_of(dice))


@pytest.mark.parametrize(("count", "entries"), [(3, 8), (4, 11), (5, 13), (8, 21), (10, 26)])
def test_a_short_crib_is_the_shortest_possible(count, entries):
    assert len(list_forces(design(count, short_crib=True))) == entries == fewest_entries(count)


def test_no_face_of_an_upright_set_reads_upside_down():
    def turnable(dice):
        return [face for face in faces_of(dice) if all(digit in TURNED for digit in str(face))]

    assert any(turnable(design(seed=seed)) for seed in range(20))
    assert not any(turnable(design(upright=True, seed=seed)) for seed in range(20))


def test_seeds_give_different_sets_and_each_the_same_set_again():
    sets = [design(seed=seed) for seed in range(50)]
    assert len({frozenset(faces_of(dice)) for dice in sets}) == 50
    assert design(seed=7) == sets[7]


def test_exactly_the_constants_that_exist_are_designed():
    shares = [100 * outer + 10 * middle for outer in range(6, 14) for middle in range(10)]
    possible = {sum(three) // 100 for three in combinations(shares, 3) if sum(three) % 100 == 0}
    for constant in range(10, 50):
        if constant in possible:
            dice = design(3, constant)
            assert (dice.constant, len(set(faces_of(dice)))) == (constant, 18)
        else:
            nearest = min(possible) if constant < 30 else max(possible)
            with pytest.raises(PropgenError, match=f"The nearest is --constant {nearest}"):
                design(3, constant)


@pytest.mark.parametrize(("count", "nearest"), [(-1, 3), (2, 3), (11, 10), (10**9, 10)])
def test_too_few_or_too_many_dice_are_refused_with_the_nearest(count, nearest):
    with pytest.raises(PropgenError, match=f"nearest to {count} is --dice {nearest}"):
        design(count)
