"""The playing card, and the ways in which people write one."""

import re
from typing import NamedTuple

from propgen.errors import PropgenError

RANKS = "A23456789TJQK"
SUITS = "CDHS"
RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}


class Card(NamedTuple):
    rank: int  # ace is 1, king is 13
    suit: str  # one of SUITS

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit

    @property
    def corner(self) -> str:
        """The rank as it stands in a card's corner."""
        return "10" if self.rank == 10 else RANKS[self.rank - 1]

    @property
    def label(self) -> str:
        """As printed on a prop, such as 10♥."""
        return self.corner + SUIT_SIGNS[self.suit]

    @property
    def name(self) -> str:
        return f"{RANK_NAMES[self.rank - 1]} of {SUIT_NAMES[self.suit]}"

    @property
    def is_red(self) -> bool:
        return self.suit in "DH"


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, 14))

_RANK_SPELLINGS = {
    spelling: rank
    for rank, (letter, name) in enumerate(zip(RANKS, RANK_NAMES, strict=True), 1)
    for spelling in (letter.lower(), name, *([str(rank)] if rank <= 10 else []))
} | {"deuce": 2}
_SUIT_SPELLINGS = {
    spelling: suit
    for (suit, name), hollow_sign in zip(SUIT_NAMES.items(), "♧♢♡♤", strict=True)
    for spelling in (suit.lower(), name, name[:-1], SUIT_SIGNS[suit], hollow_sign)
}
_ANY_RANK, _ANY_SUIT = (
    "|".join(sorted(spellings, key=len, reverse=True))
    for spellings in (_RANK_SPELLINGS, _SUIT_SPELLINGS)
)
# Phones put a variation selector after a suit sign.
_CARD = re.compile(
    rf"(?<![^\W_])(?:the\s+)?({_ANY_RANK})[\s_-]*(?:of[\s_-]+)?({_ANY_SUIT})[\ufe0e\ufe0f]?(?![^\W_])"
)


def parse_card(text: str) -> Card:
    """Read one card, such as `QH`, `10s`, `q♥` or `queen of hearts`."""
    match = _CARD.fullmatch(text.strip().lower())
    if not match:
        raise _not_a_card(text.strip())
    return _card_from(match)


def parse_cards(text: str) -> list[Card]:
    """Read any number of cards, parted by spaces, commas or semicolons."""
    cards, rest = find_cards(text)
    if strays := re.findall(r"[^\s,;|]+", rest):
        raise _not_a_card(strays[0].upper())
    return cards


def find_cards(text: str) -> tuple[list[Card], str]:
    """The cards in a text, and what is left of it without them, in lower case."""
    text = text.lower()
    return [_card_from(match) for match in _CARD.finditer(text)], _CARD.sub(" ", text)


def _card_from(match: re.Match[str]) -> Card:
    return Card(_RANK_SPELLINGS[match[1]], _SUIT_SPELLINGS[match[2]])


def _not_a_card(text: str) -> PropgenError:
    return PropgenError(
        "'{text:.40}' is not a card. Write it like QH, 10s or 'queen of hearts'.", text=text
    )
