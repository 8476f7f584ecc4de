from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import PropgenError
from propgen.inputs.dice_sets import load_set
from propgen.tricks.book_test import list_forces
from propgen.tricks.dice import DiceSet, last_digit_sum

HEATH = load_set("heath")


def constants_by_brute_force(dice):
    """The constant that each roll implies, or None for a roll that ends in the wrong digits."""
    rolls = ((sum(roll), last_digit_sum(roll)) for roll in product(*dice))
    return {total // 100 + u if total % 100 == u else None for total, u in rolls}


@pytest.mark.parametrize("name", ["heath", "heath-762"])
def test_the_shortcut_holds_on_all_7776_rolls(name):
    dice = load_set(name)
    rolls = list(product(*dice.dice))
    assert (len(rolls), dice.rolls, dice.constant) == (7776, 7776, 50)
    assert all(dice.total_for(last_digit_sum(roll)) == sum(roll) for roll in rolls)
    assert dice.rolls_by_sum == Counter(map(last_digit_sum, rolls))
    assert dice.totals == sorted({sum(roll) for roll in rolls})


def test_heaths_totals():
    assert HEATH.totals == list(range(1139, 4506, 99))


@st.composite
def nearly_working_sets(draw):
    tens = draw(st.lists(st.integers(0, 9), min_size=1, max_size=3))
    tens.append(draw(st.sampled_from([-sum(tens) % 10] * 3 + [3])))
    dice = []
    for middle in tens:
        outer = draw(st.integers(6, 13))
        hundreds = st.integers(max(1, outer - 9), min(9, outer))
        six = draw(st.lists(hundreds, min_size=6, max_size=6))
        dice.append([100 * each + 10 * middle + outer - each for each in six])
    if draw(st.booleans()):
        dice[0][draw(st.integers(0, 5))] = draw(st.integers(100, 999))
    return dice


@given(nearly_working_sets())
def test_a_set_is_accepted_just_when_every_roll_works(dice):
    constants = constants_by_brute_force(dice)
    if len(constants) == 1 and None not in constants:
        assert {DiceSet.of(dice).constant} == constants
    else:
        with pytest.raises(PropgenError, match="shortcut fails"):
            DiceSet.of(dice)


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ([(484, *HEATH.dice[0][1:]), *HEATH.dice[1:]], "484 on die 1"),
        (HEATH.dice[:4], "add up to 23"),
        ([HEATH.dice[0][:5]], "Die 1 has 5 numbers"),
        ([(83, *HEATH.dice[0][1:])], "three digits"),
        ([(409, 508, 607, 706, 805, 904)] * 12, "can add up to 108"),
        ([HEATH.dice[0]] * 21, "1 to 20 dice"),
    ],
)
def test_a_refusal_names_the_cause(dice, message):
    with pytest.raises(PropgenError, match=message):
        DiceSet.of(dice)


def test_the_forces_are_where_spectators_land():
    landings = Counter(
        tuple(sorted(divmod(sum(roll), 100), reverse=True)) for roll in product(*HEATH.dice)
    )
    found = list_forces(HEATH)
    assert {(each.page, each.position): round(each.chance * 7776) for each in found} == landings
    assert [each.page for each in found] == list(range(25, 46))
    assert [each.digit_sums for each in found[:2]] == [(25,), (24, 26)]


def test_five_digit_totals_make_no_book_test():
    with pytest.raises(PropgenError, match="two two-digit numbers"):
        list_forces(DiceSet.of([(900, 801, 702, 603, 504, 405)] * 12))
