"""Dealing into columns: the pick-ups that bring a thought-of card to any place in the pack."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count, islice

from propgen import limits
from propgen.errors import PropgenError
from propgen.messages import Setting


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    def __post_init__(self) -> None:
        if self.columns < 2:
            raise PropgenError(
                "With a single column, pointing to it tells you nothing. Deal 2 columns or more.",
                option="columns",
            )
        if self.rows < 1:
            raise PropgenError("A column needs cards in it. Deal 1 row or more.", option="rows")
        for side, length in (("columns", self.columns), ("rows", self.rows)):
            if length > limits.GRID_SIDE:
                raise PropgenError(
                    "{length} {side} are too many. Deal {limit} or fewer.",
                    length=length,
                    side=side,
                    limit=limits.GRID_SIDE,
                    option=side,
                )

    @property
    def cards(self) -> int:
        return self.columns * self.rows

    @property
    def centre(self) -> int:
        return (self.cards + 1) // 2


@dataclass(frozen=True)
class Plan:
    grid: Grid
    position: int  # where the card ends, from 1 at the top of the face-down pack
    pickups: tuple[int, ...]  # for each round, how many piles go above the named one

    @property
    def rounds(self) -> int:
        return len(self.pickups)


def plan_pickups(grid: Grid, position: int) -> Plan:
    """The plan with the fewest rounds, and of those the easiest to remember.

    Read the pick-ups as the digits of a number A in base `columns`, first round last. In a pack
    of n, k rounds take the card at p (from 0) to (p + n * A) // columns**k. So a plan is any A
    for which that is the same, and the one wanted, at both p = 0 and p = n - 1.
    """
    if not 1 <= position <= grid.cards:
        raise PropgenError(
            "Position {position} is outside a pack of {cards} cards. Choose 1 to {cards}, or deal "
            "a larger grid.",
            position=position,
            cards=grid.cards,
            option="target",
        )
    rounds = next(rounds for rounds in count(1) if _find_solutions(grid, position, rounds))
    choices = [
        tuple(number // grid.columns**place % grid.columns for place in range(rounds))
        for number in _find_solutions(grid, position, rounds)
    ]
    return Plan(grid, position, min(choices, key=lambda pickups: len(set(pickups))))


def prove_plan(plan: Plan) -> list[range]:
    """Deal the plan out, whichever card is thought of, and refuse it if any goes astray.

    Returns the positions (from 1) where the card may be: at the start, then after each round.
    """
    pack = range(1, plan.grid.cards + 1)
    possible = [set(pack)]
    for piles_above in plan.pickups:
        after: set[int] = set()
        columns = [pack[first :: plan.grid.columns] for first in range(plan.grid.columns)]
        for named in range(len(columns)):
            piles = list(columns)
            piles.insert(piles_above, piles.pop(named))
            candidates = possible[-1].intersection(columns[named])
            after.update(place for place, card in enumerate(chain(*piles), 1) if card in candidates)
        possible.append(after)
    if possible[-1] != {plan.position}:
        raise PropgenError(
            "The pick-ups {pickups} do not bring every card to position {position}. Do not "
            "perform this; please report it.",
            pickups=plan.pickups,
            position=plan.position,
        )
    return [range(min(places), max(places) + 1) for places in possible]


def follow_card(grid: Grid, place: int, pickups: Sequence[int]) -> list[int]:
    """The places (from 1) of one card: at the start, then after each round."""
    places = [place]
    for piles_above in pickups:
        places.append((places[-1] - 1) // grid.columns + 1 + piles_above * grid.rows)
    return places


def choose_grid(cards: int) -> Grid:
    """The squarest grid of this many cards, in an odd number of columns if there is one."""
    grids = _list_grids(cards)
    if not grids:
        near = sorted(range(4, limits.GRID_SIDE**2 + 1), key=lambda other: abs(other - cards))
        first, second = sorted(islice(filter(_list_grids, near), 2))
        raise PropgenError(
            "{cards} cards cannot be dealt into equal columns, with 2 to {most} each way. Try "
            "{first} or {second}.",
            cards=cards,
            most=limits.GRID_SIDE,
            first=Setting("cards", first),
            second=Setting("cards", second),
            option="cards",
        )
    return max(grids, key=lambda grid: (grid.columns % 2, grid.columns))


def _list_grids(cards: int) -> list[Grid]:
    """Every grid of this many cards that is no wider than it is long."""
    return [
        Grid(columns, cards // columns)
        for columns in range(2, limits.GRID_SIDE + 1)
        if cards % columns == 0 and columns <= cards // columns <= limits.GRID_SIDE
    ]


def _find_solutions(grid: Grid, position: int, rounds: int) -> range:
    """Every number A (see `plan_pickups`) that reaches the position in so many rounds."""
    scale = grid.columns**rounds
    lowest = -(-(position - 1) * scale // grid.cards)  # rounded up
    return range(lowest, position * scale // grid.cards)
