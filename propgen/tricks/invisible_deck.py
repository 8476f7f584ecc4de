"""The Invisible Deck: 26 pairs of cards, each pair clinging back to back."""

from dataclasses import dataclass

from propgen.errors import MistakesError
from propgen.tricks.cards import Card
from propgen.tricks.stacks import find_deck_mistakes


@dataclass(frozen=True)
class Pairing:
    """The first card of every pair faces one side of the deck, and the second the other."""

    pairs: tuple[tuple[Card, Card], ...]
    sides: tuple[str, str]  # what the performer calls them
    note: str = ""

    def __post_init__(self) -> None:
        cards = [card for pair in self.pairs for card in pair]
        numbers = [place // 2 + 1 for place in range(len(cards))]
        if mistakes := find_deck_mistakes(cards, "pairs", numbers):
            raise MistakesError("A pairing needs each card in one pair. Mend these:", mistakes)

    def find(self, named: Card) -> tuple[str, Card]:
        """Which side to spread face up, and the card behind which the named one lies face down."""
        first, second = next(pair for pair in self.pairs if named in pair)
        return (self.sides[1], second) if named == first else (self.sides[0], first)
