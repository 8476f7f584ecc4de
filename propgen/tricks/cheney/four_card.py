"""Four cards, after Colm Mulcahy: three are laid out, each face up or face down."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.tricks.cards import DECK, Card
from propgen.tricks.cheney.convention import Convention
from propgen.tricks.cheney.method import Method, Play

SPECIAL = Card(1, "D")  # shown by three face-down cards
RANKING = Convention().ranking


def _lengthen_suit(suit: str, first_diamond: int) -> tuple[Card, ...]:
    diamonds = (Card(first_diamond + n, "D") for n in range(4))
    return (*(card for card in DECK if card.suit == suit), *diamonds)


# The other twelve diamonds lengthen the other three suits to 17 cards each.
LONG_SUITS = (_lengthen_suit("C", 2), _lengthen_suit("H", 6), _lengthen_suit("S", 10))
CLOCK = len(LONG_SUITS[0])
_LONG_SUIT_OF = {card: suit for suit in LONG_SUITS for card in suit}


class Pattern(NamedTuple):
    faces: str  # U for up and D for down, left to right
    high_first: bool = False  # of the two cards after the indicator, when all are face up


# Those that mean 1 to 8 steps. Up to 7 they count in binary, with a face-up card as 1.
PATTERNS = (
    *map(Pattern, ("DDU", "DUD", "DUU", "UDD", "UDU", "UUD", "UUU")),
    Pattern("UUU", high_first=True),
)


def count_steps(indicator: Card, hidden: Card) -> int:
    suit = _LONG_SUIT_OF[indicator]
    return (suit.index(hidden) - suit.index(indicator)) % CLOCK


class FourCard(Method[Card]):
    name = "four-card"
    deck = DECK
    hand_size = 4
    order_count = len(PATTERNS)
    lays_face_down = True

    def plays(self, hand: Sequence[Card]) -> Iterator[Play[Card]]:
        if SPECIAL in hand:
            yield Play(SPECIAL, (None, None, None))
            return
        low_to_high = sorted(hand, key=RANKING.__getitem__)
        for indicator, hidden in combinations(low_to_high, 2):
            if _LONG_SUIT_OF[indicator] is not _LONG_SUIT_OF[hidden]:
                continue
            if count_steps(indicator, hidden) > len(PATTERNS):
                indicator, hidden = hidden, indicator
            faces, high_first = PATTERNS[count_steps(indicator, hidden) - 1]
            others = [card for card in low_to_high if card not in (indicator, hidden)]
            row = others[::-1] if high_first else others
            row.insert(faces.index("U"), indicator)
            shown = (card if face == "U" else None for card, face in zip(row, faces, strict=True))
            yield Play(hidden, tuple(shown))

    def _read(self, face_up: list[Card], shown: Sequence[object], sideways: bool) -> Card:
        if not face_up:
            return SPECIAL
        if SPECIAL in face_up:
            raise PropgenError(
                "No hand shows {special}: in the four-card method it is always the hidden card. "
                "Hide it, and lay the other three face down.",
                special=SPECIAL,
            )
        indicator, *others = face_up
        faces = "".join("D" if card is None else "U" for card in shown)
        high_first = len(others) == 2 and RANKING[others[0]] > RANKING[others[1]]
        steps = PATTERNS.index(Pattern(faces, high_first)) + 1
        suit = _LONG_SUIT_OF[indicator]
        return suit[(suit.index(indicator) + steps) % CLOCK]
