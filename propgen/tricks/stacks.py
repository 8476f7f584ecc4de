"""A stack: the whole deck in an order that the performer knows."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from propgen.errors import MistakesError, PropgenError
from propgen.tricks.cards import DECK, RANKS, SUITS, Card


@dataclass(frozen=True)
class Stack:
    """Each of the 52 cards once, from the top of the face-down deck. Positions count from 1."""

    cards: tuple[Card, ...]
    name: str = ""
    note: str = ""  # the performer's own reminder, such as a mnemonic

    def __post_init__(self) -> None:
        if mistakes := find_deck_mistakes(self.cards, "positions", range(1, len(self.cards) + 1)):
            raise MistakesError("A stack needs each of the 52 cards once. Mend these:", mistakes)

    def position_of(self, card: Card) -> int:
        return self.cards.index(card) + 1

    def card_at(self, position: int) -> Card:
        return self.cards[position - 1]

    def count_cut(self, card: Card, number: int) -> int:
        """How many cards to cut from top to bottom to bring any card to any number."""
        return (self.position_of(card) - number) % len(self.cards)

    @property
    def setup_order(self) -> tuple[Card, ...]:
        """The order in which to drop the cards face down on one pile."""
        return self.cards[::-1]

    @property
    def suit_cycle(self) -> tuple[str, ...] | None:
        """The four suits in turn, if the whole stack repeats them."""
        return _find_cycle([card.suit for card in self.cards], len(SUITS))

    @property
    def rank_cycle(self) -> tuple[str, ...] | None:
        """The thirteen ranks in turn, if the whole stack repeats them."""
        return _find_cycle([card.corner for card in self.cards], len(RANKS))


def find_deck_mistakes(
    cards: Sequence[Card], places_are: str, places: Iterable[int]
) -> list[PropgenError]:
    """Name each card that is repeated, with its places, and each that is missing."""
    found = defaultdict(list)
    for card, place in zip(cards, places, strict=True):
        found[card].append(str(place))
    mistakes = [
        PropgenError(
            "{card} ({name}) is a duplicate, at {places_are} {places}.",
            card=card,
            name=card.name,
            places_are=places_are,
            places=_list_places(at),
        )
        for card, at in found.items()
        if len(at) > 1
    ]
    missing = [card for card in DECK if card not in found]
    if len(missing) > len(SUITS):
        return [*mistakes, PropgenError("Missing: {missing}.", missing=" ".join(map(str, missing)))]
    return mistakes + [
        PropgenError("{card} ({name}) is missing.", card=card, name=card.name) for card in missing
    ]


def _list_places(places: Sequence[str]) -> str:
    if len(places) > 5:
        places = [*places[:4], f"{len(places) - 4} more"]
    return f"{', '.join(places[:-1])} and {places[-1]}"


def _find_cycle(items: list[str], length: int) -> tuple[str, ...] | None:
    return tuple(items[:length]) if items[length:] == items[:-length] else None
