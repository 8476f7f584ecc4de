"""The spectator chooses the hidden card: 24 orders, straight or sideways, name any of 48."""

from collections.abc import Iterator, Sequence

from propgen.tricks.cards import DECK, Card
from propgen.tricks.cheney.method import Method, Play
from propgen.tricks.cheney.orders import ORDERS_OF_FOUR, arrange, find_order_number
from propgen.tricks.cheney.unseen import decode_number, encode_number

SUIT_ORDER = "HSDC"
CARDS = dict(enumerate(sorted(DECK, key=lambda card: SUIT_ORDER.index(card.suit)), 1))
NUMBERS = {card: number for number, card in CARDS.items()}
SIDEWAYS_ADDS = len(ORDERS_OF_FOUR)


class Sideways(Method[Card]):
    name = "sideways"
    deck = DECK
    free_choice = True

    def plays(self, hand: Sequence[Card]) -> Iterator[Play[Card]]:
        low_to_high = sorted(hand, key=NUMBERS.__getitem__)
        for hidden in reversed(hand):
            others = [card for card in low_to_high if card != hidden]
            code = encode_number(NUMBERS[hidden], map(NUMBERS.__getitem__, others))
            order = ORDERS_OF_FOUR[(code - 1) % SIDEWAYS_ADDS]
            yield Play(hidden, tuple(arrange(others, order)), code > SIDEWAYS_ADDS)

    def _read(self, face_up: list[Card], shown: Sequence[object], sideways: bool) -> Card:
        numbers = [NUMBERS[card] for card in face_up]
        code = find_order_number(numbers) + (SIDEWAYS_ADDS if sideways else 0)
        return CARDS[decode_number(code, numbers)]
