from itertools import combinations
from random import Random

import numpy as np
import pytest

from propgen.tricks.book_test import list_forces
from propgen.tricks.dice_design import design
from propgen.tricks.dice_fitting import find_best_dice, list_possible_pages


def random_book(seed, blank=()):
    """Three words in ten are good."""
    random = Random(seed)
    good = {(page, at): float(random.random() < 0.3) for page in range(100) for at in range(1, 70)}
    return lambda page, position: None if page in blank else good.get((page, position))


def chance(dice, worth):
    return sum(force.chance * worth(force.page, force.position) for force in list_forces(dice))


def best_of_all_three_dice(worth):
    """Try every set of three dice with different middle digits and different outer digits."""
    dice = [
        (outer, lasts)
        for outer in range(6, 14)
        for lasts in combinations([last for last in range(10) if 0 < outer - last < 10], 6)
    ]
    outers = np.array([outer for outer, _ in dice])
    chances = np.array([[(last in lasts) / 6 for last in range(10)] for _, lasts in dice])
    table = np.array([[worth(max(u, k - u), min(u, k - u)) for u in range(28)] for k in range(42)])
    table = np.nan_to_num(table.astype(float), nan=-1000)
    windows = np.lib.stride_tricks.sliding_window_view(table, 19, axis=1)
    best = 0
    for first, second in combinations(range(len(dice) - 1), 2):
        gains = windows @ np.convolve(chances[first], chances[second])
        constants = outers[first] + outers[second] + outers[second + 1 :] + [[1], [2]]
        best = max(best, (gains[constants] * chances[second + 1 :]).sum(axis=2).max())
    return best


def test_three_dice_are_the_best_that_exist():
    worth = random_book(1)
    assert chance(find_best_dice(3, worth), worth) == pytest.approx(best_of_all_three_dice(worth))


@pytest.mark.parametrize("count", [4, 5, 9, 10])
def test_a_fitted_set_is_sound_and_beats_unfitted_ones(count):
    worth = random_book(count)
    dice = find_best_dice(count, worth)
    assert len({face for die in dice.dice for face in die}) == 6 * count
    assert len({die[0] // 10 % 10 for die in dice.dice}) == min(count, 9)
    assert all(force.page in list_possible_pages(count) for force in list_forces(dice))
    assert chance(dice, worth) > max(chance(design(count, seed=n), worth) for n in range(3))


def test_a_planted_set_is_found():
    planted = design(5, 47, short_crib=True)
    places = {(force.page, force.position) for force in list_forces(planted)}

    def worth(page, position):
        return float((page, position) in places)

    assert chance(find_best_dice(5, worth), worth) == pytest.approx(1)


def test_no_roll_lands_on_a_blank_page_or_word_zero():
    dice = find_best_dice(5, random_book(2, blank={19, 33}))
    assert all(force.page not in {19, 33} and force.position > 0 for force in list_forces(dice))


def test_a_book_with_too_many_blank_pages_has_no_set():
    assert find_best_dice(5, random_book(3, blank=range(0, 100, 4))) is None


def test_the_seed_changes_the_numbers_and_repeats_them():
    worth = random_book(4)
    assert (
        find_best_dice(3, worth, seed=1)
        == find_best_dice(3, worth, seed=1)
        != find_best_dice(3, worth, seed=2)
    )
