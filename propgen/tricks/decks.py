"""Special decks: what is on the two sides of each card."""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

from propgen.tricks.cards import DECK, Card, parse_card, parse_cards
from propgen.tricks.cheney.kleber import Kleber


class Back(Enum):
    USUAL = "usual"
    ODD = "odd"


class StackPlace(NamedTuple):
    """Where a card lies in a stack. The order runs on from the bottom card to the top one."""

    position: int
    before: Card
    after: Card


Side = Card | int | Back | StackPlace  # the cards of Kleber's deck are plain numbers


class TwoSides(NamedTuple):
    front: Side
    reverse: Side = Back.USUAL


# As a sealed deck comes, from the top: the kings of clubs and diamonds meet in the middle.
_NEW_DECK_ORDER = (
    *(Card(rank, suit) for suit in "HC" for rank in range(1, 14)),
    *(Card(rank, suit) for suit in "DS" for rank in range(13, 0, -1)),
)
_THE_LADY = parse_card("QH")


def add_usual_backs(faces: Iterable[Card | int]) -> list[TwoSides]:
    return [TwoSides(face) for face in faces]


def standard() -> list[TwoSides]:
    return add_usual_backs(_NEW_DECK_ORDER)


def flashcards(stack: Sequence[Card]) -> list[TwoSides]:
    return [
        TwoSides(card, StackPlace(at + 1, stack[at - 1], stack[(at + 1) % len(stack)]))
        for at, card in enumerate(stack)
    ]


def duplicate(card: Card) -> list[TwoSides]:
    return add_usual_backs([card])


def one_way(card: Card) -> list[TwoSides]:
    return add_usual_backs([card] * len(DECK))


def kleber() -> list[TwoSides]:
    return add_usual_backs(Kleber.deck)


def monte(winner: Card = _THE_LADY) -> list[TwoSides]:
    """The card to follow, between two spot cards of the other colour."""
    left, right = parse_cards("4C 4S" if winner.is_red else "4D 4H")
    return add_usual_backs([left, winner, right])


def macdonald() -> list[TwoSides]:
    """The three aces that vanish, each with a forgettable card behind. The spade is ungaffed."""
    aces, others = parse_cards("AC AH AD"), parse_cards("8D 6S 9C")
    return [TwoSides(ace, other) for ace, other in zip(aces, others, strict=True)]


def double_back() -> list[TwoSides]:
    return [TwoSides(Back.USUAL, Back.USUAL)]


def odd_backed_card(card: Card) -> list[TwoSides]:
    return [TwoSides(card, Back.ODD)]
