"""Orders of a few cards, spelt with a letter for each: LMH for three cards, ABCD for four."""

from collections.abc import Sequence
from itertools import permutations
from typing import TypeVar

Item = TypeVar("Item")

LOW_TO_HIGH = {3: "LMH", 4: "ABCD"}
ORDERS_OF_THREE = tuple(map("".join, permutations(LOW_TO_HIGH[3])))
ORDERS_OF_FOUR = tuple(map("".join, permutations(LOW_TO_HIGH[4])))  # as in a dictionary

_PLACES = {
    order: tuple(map(LOW_TO_HIGH[len(order)].index, order))
    for order in ORDERS_OF_THREE + ORDERS_OF_FOUR
}
_ORDERS = {places: order for order, places in _PLACES.items()}


def arrange(low_to_high: Sequence[Item], order: str) -> list[Item]:
    return [low_to_high[place] for place in _PLACES[order]]


def name_order(values: Sequence[int]) -> str:
    """Spell the order that three or four values are in: 9, 2, 5 is "HLM"."""
    return _ORDERS[tuple(map(sorted(values).index, values))]


def find_order_number(values: Sequence[int]) -> int:
    """Which of the 24 orders four values are in: ABCD is 1, and DCBA is 24."""
    return ORDERS_OF_FOUR.index(name_order(values)) + 1
