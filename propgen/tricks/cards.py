"""The playing card, and the ways in which people write one."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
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


DECK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, len(RANKS) + 1))

RANK_SPELLINGS = {
    spelling: rank
    for rank, (letter, name) in enumerate(zip(RANKS, RANK_NAMES, strict=True), 1)
    for spelling in (letter.lower(), name, *([str(rank)] if rank <= 10 else []))
} | {"deuce": 2}
SUIT_SPELLINGS = {
    spelling: suit
    for (suit, name), hollow_sign in zip(SUIT_NAMES.items(), "♧♢♡♤", strict=True)
    for spelling in (suit.lower(), name, name[:-1], SUIT_SIGNS[suit], hollow_sign)
}
_START, _END = r"(?<![^\W_])", r"(?![^\W_])"  # of a word, in which _ counts as a space


@dataclass(frozen=True)
class Notation:
    """A way of writing cards. Its spellings are in lower case."""

    ranks: Mapping[str, int]
    suits: Mapping[str, str]
    is_suit_first: bool = False

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        ranks, suits = (
            "|".join(sorted(each, key=len, reverse=True)) for each in (self.ranks, self.suits)
        )
        # Phones put a variation selector after a suit sign.
        rank, suit = f"(?P<rank>{ranks})", f"(?P<suit>{suits})[\ufe0e\ufe0f]?"
        if self.is_suit_first:
            return re.compile(rf"{_START}{suit}[\s_-]*{rank}{_END}")
        # In "2 D♥" the D is a queen, and no diamond.
        either = "|".join(self.ranks.keys() & self.suits.keys()) or "(?!)"
        no_rank = rf"(?!(?<=\s)(?:{either})[\s_-]*(?:{suits}){_END})"
        link = r"[\s_-]*(?:(?:of|de)[\s_-]+)?"
        return re.compile(rf"{_START}(?:the\s+)?{rank}{link}{no_rank}{suit}{_END}")

    def card(self, match: re.Match[str]) -> Card:
        return Card(self.ranks[match["rank"]], self.suits[match["suit"]])


ENGLISH = Notation(RANK_SPELLINGS, SUIT_SPELLINGS)


def parse_card(text: str) -> Card:
    """Read one card, such as `QH`, `10s`, `q♥` or `queen of hearts`."""
    match = ENGLISH.pattern.fullmatch(text.strip().lower())
    if not match:
        raise _explain_bad_card(text.strip())
    return ENGLISH.card(match)


def parse_cards(text: str, notation: Notation = ENGLISH) -> list[Card]:
    """Read any number of cards, parted by spaces, commas or semicolons."""
    text = text.lower()
    if strays := re.findall(r"[^\s,;|]+", notation.pattern.sub(" ", text)):
        raise _explain_bad_card(strays[0].upper())
    return list(map(notation.card, notation.pattern.finditer(text)))


def _explain_bad_card(text: str) -> PropgenError:
    return PropgenError(
        "'{text:.40}' is not a card. Write it like QH, 10s or 'queen of hearts'.", text=text
    )
