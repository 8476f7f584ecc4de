"""Cheney's own method: an indicator gives the suit, and three cards count on from its rank."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from propgen.tricks.cards import DECK, RANKS, Card
from propgen.tricks.cheney.convention import Convention
from propgen.tricks.cheney.method import Method, Play
from propgen.tricks.cheney.orders import ORDERS_OF_THREE, arrange, name_order

CLOCK = len(RANKS)  # the ranks run round in a circle, as hours do


class Signal(NamedTuple):
    """What the partner reads from the four cards."""

    indicator: Card
    others: list[Card]
    order: str
    steps: int


@dataclass(frozen=True)
class Classic(Method[Card]):
    convention: Convention

    name = "classic"
    deck = DECK
    order_count = len(ORDERS_OF_THREE)

    def plays(self, hand: Sequence[Card]) -> Iterator[Play[Card]]:
        convention = self.convention
        low_to_high = sorted(hand, key=convention.ranking.__getitem__)
        for indicator, hidden in combinations(low_to_high, 2):
            if indicator.suit != hidden.suit:
                continue
            steps = (hidden.rank - indicator.rank) % CLOCK
            if steps > CLOCK // 2:
                indicator, hidden, steps = hidden, indicator, CLOCK - steps
            others = [card for card in low_to_high if card != indicator and card != hidden]
            shown = arrange(others, convention.orders[steps - 1])
            shown.insert(convention.indicator_place([indicator, *others]), indicator)
            yield Play(hidden, tuple(shown))

    def read_signal(self, shown: Sequence[Card]) -> Signal:
        others = list(shown)
        indicator = others.pop(self.convention.indicator_place(shown))
        order = name_order([self.convention.ranking[card] for card in others])
        return Signal(indicator, others, order, self.convention.orders.index(order) + 1)

    def _read(self, face_up: list[Card], shown: Sequence[object], sideways: bool) -> Card:
        indicator, _, _, steps = self.read_signal(face_up)
        return Card((indicator.rank - 1 + steps) % CLOCK + 1, indicator.suit)
