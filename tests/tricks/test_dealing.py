"""Dealing plans, checked by dealing simulated cards."""

from itertools import product

import pytest

from propgen import limits
from propgen.errors import PropgenError
from propgen.tricks.dealing import Grid, Plan, follow_card, plan_pickups, prove_plan

# OEIS A264386: where the card ends, for pick-ups from top-top-top to bottom-bottom-bottom.
PUBLISHED_27 = "1 10 19 4 13 22 7 16 25 2 11 20 5 14 23 8 17 26 3 12 21 6 15 24 9 18 27"


def perform(grid, pickups, card):
    """Where a card ends, from 1, when the whole pack is dealt and gathered."""
    pack = list(range(grid.cards))
    for piles_above in pickups:
        piles = [pack[first :: grid.columns] for first in range(grid.columns)]
        piles.insert(piles_above, piles.pop(pack.index(card) % grid.columns))
        pack = [card for pile in piles for card in pile]
    return pack.index(card) + 1


def endings(grid, pickups):
    return {perform(grid, pickups, card) for card in range(grid.cards)}


@pytest.mark.parametrize("columns", range(2, 16))
def test_every_position_is_forced_on_every_grid_to_15_by_15(columns):
    for rows in range(1, 16):
        grid = Grid(columns, rows)
        assert endings(grid, plan_pickups(grid, grid.centre).pickups) == {grid.centre}
        for position in range(1, grid.cards + 1):
            pickups = plan_pickups(grid, position).pickups
            # Dealing never lets one card overtake another, so these two hem in all the rest.
            assert perform(grid, pickups, 0) == position
            assert perform(grid, pickups, grid.cards - 1) == position


@pytest.mark.parametrize(("columns", "rows"), list(product(range(2, 6), range(1, 8))))
def test_no_plan_has_fewer_rounds(columns, rows):
    grid = Grid(columns, rows)
    fewest = {}
    rounds = 0
    while len(fewest) < grid.cards:
        rounds += 1
        for pickups in product(range(columns), repeat=rounds):
            if len(ends := endings(grid, pickups)) == 1:
                fewest.setdefault(ends.pop(), rounds)
    assert {position: plan_pickups(grid, position).rounds for position in fewest} == fewest


def test_the_27_card_table_is_the_published_one():
    for position, pickups in zip(PUBLISHED_27.split(), product(range(3), repeat=3), strict=True):
        assert plan_pickups(Grid(3, 9), int(position)).pickups == pickups


def test_21_cards_take_a_fourth_round_for_most_positions():
    rounds = {position: plan_pickups(Grid(3, 7), position).rounds for position in range(1, 22)}
    assert [p for p in rounds if rounds[p] == 3] == [1, 4, 7, 8, 11, 14, 15, 18, 21]
    assert set(rounds.values()) == {3, 4}


def test_odd_grids_reach_the_centre_with_the_named_pile_always_in_the_middle():
    for columns, rows in product(range(3, 16, 2), range(1, 40, 2)):
        grid = Grid(columns, rows)
        plan = plan_pickups(grid, grid.centre)
        assert set(plan.pickups) == {columns // 2}
        assert columns ** (plan.rounds - 1) < grid.cards <= columns**plan.rounds


def test_following_a_card_agrees_with_dealing_it():
    for pickups, card in product(product(range(3), repeat=3), range(21)):
        assert follow_card(Grid(3, 7), card + 1, pickups)[-1] == perform(Grid(3, 7), pickups, card)


def test_the_proof_shows_the_card_closing_in():
    places = prove_plan(plan_pickups(Grid(3, 7), 11))
    assert places == [range(1, 22), range(8, 15), range(10, 13), range(11, 12)]


@pytest.mark.parametrize("pickups", [(1, 1), (1, 1, 0), (0, 1, 1)])
def test_the_proof_refuses_a_wrong_plan(pickups):
    with pytest.raises(PropgenError, match="do not bring every card"):
        prove_plan(Plan(Grid(3, 7), 11, pickups))


@pytest.mark.parametrize(
    ("columns", "rows", "position", "message"),
    [
        (1, 7, 1, "single column"),
        (3, 0, 1, "1 row or more"),
        (limits.GRID_SIDE + 1, 3, 1, "columns are too many"),
        (3, limits.GRID_SIDE + 1, 1, "rows are too many"),
        (3, 7, 0, "Choose 1 to 21"),
        (3, 7, 22, "Choose 1 to 21"),
    ],
)
def test_impossible_requests_are_refused(columns, rows, position, message):
    with pytest.raises(PropgenError, match=message):
        plan_pickups(Grid(columns, rows), position)
