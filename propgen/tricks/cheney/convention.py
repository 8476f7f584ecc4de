"""What two partners must agree on before the classic method works."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations
from typing import Literal, get_args

from propgen.tricks.cards import DECK, RANKS, SUITS, Card
from propgen.tricks.cheney.orders import ORDERS_OF_THREE

Compare = Literal["rank", "suit"]
Ace = Literal["low", "high"]
Indicator = Literal["first", "second", "third", "fourth", "sum"]

PLACES: tuple[Indicator, ...] = ("first", "second", "third", "fourth")

# No look-alikes, no vowels to spell words with, and no suit letters to be taken for a card.
_CODE_LETTERS = "23456789BFGJKLMNPQRTVWXYZ"
_CODE_LENGTH = 4
# Shares no factor with the count of codes, so it makes like conventions look unlike without
# ever giving two of them one code.
_SCRAMBLER = 241_427


@dataclass(frozen=True)
class Convention:
    compare: Compare = "rank"  # what decides first which of two cards is higher
    suits: str = SUITS  # low to high
    ace: Ace = "low"
    indicator: Indicator = "first"  # its place among the four cards shown
    orders: tuple[str, ...] = ORDERS_OF_THREE  # those that mean 1 to 6 steps

    @property
    def ranks(self) -> list[int]:
        """Low to high."""
        ace, *others = range(1, len(RANKS) + 1)
        return [ace, *others] if self.ace == "low" else [*others, ace]

    @cached_property
    def ranking(self) -> dict[Card, int]:
        """Each card's place, from 1 for the lowest to 52."""

        def height(card: Card) -> tuple[int, int]:
            rank, suit = self.ranks.index(card.rank), self.suits.index(card.suit)
            return (rank, suit) if self.compare == "rank" else (suit, rank)

        return {card: place for place, card in enumerate(sorted(DECK, key=height), 1)}

    def indicator_place(self, shown: Iterable[Card]) -> int:
        """From 0. By the sum of the ranks, a remainder of 1 is first, and none is fourth."""
        if self.indicator == "sum":
            return (sum(card.rank for card in shown) - 1) % len(PLACES)
        return PLACES.index(self.indicator)

    @cached_property
    def code(self) -> str:
        """Four characters that no other convention has."""
        serial = 0
        for choice, choices in (
            (self.compare, get_args(Compare)),
            (tuple(self.suits), tuple(permutations(SUITS))),
            (self.ace, get_args(Ace)),
            (self.indicator, get_args(Indicator)),
            (self.orders, tuple(permutations(ORDERS_OF_THREE))),
        ):
            serial = serial * len(choices) + choices.index(choice)
        scrambled, base = (serial + 1) * _SCRAMBLER, len(_CODE_LETTERS)
        return "".join(_CODE_LETTERS[scrambled // base**n % base] for n in range(_CODE_LENGTH))
