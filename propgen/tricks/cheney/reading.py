"""Reads hands and rows of cards as people type them."""

import re
from typing import Any

from propgen.errors import PropgenError
from propgen.tricks.cards import ENGLISH, Notation, parse_cards
from propgen.tricks.cheney.kleber import Kleber
from propgen.tricks.cheney.method import FACE_DOWN, Method

_FACE_DOWN = re.compile(rf"\b{FACE_DOWN}\b", re.IGNORECASE)


def read_shown(method: Method[Any], text: str, notation: Notation = ENGLISH) -> list[Any]:
    """Read a row of cards from left to right, with None for a face-down card."""
    first, *later = (_read_face_up(method, part, notation) for part in _FACE_DOWN.split(text))
    return [*first, *(card for cards in later for card in (None, *cards))]


def read_hand(method: Method[Any], text: str, notation: Notation = ENGLISH) -> list[Any]:
    hand = read_shown(method, text, notation)
    if None in hand:
        raise PropgenError(
            "{face_down} is a face-down card. Name every card in the hand.", face_down=FACE_DOWN
        )
    return hand


def read_card(method: Method[Any], text: str, notation: Notation = ENGLISH) -> Any:
    cards = read_hand(method, text, notation)
    if len(cards) != 1:
        raise PropgenError(
            "'{text:.40}' is not one card. Write it like QH or 'queen of hearts'.", text=text
        )
    return cards[0]


def _read_face_up(method: Method[Any], text: str, notation: Notation) -> list[Any]:
    if not isinstance(method, Kleber):
        return parse_cards(text, notation)
    words = re.findall(r"[^\s,;|]+", text)
    for word in words:
        if not (re.fullmatch(r"\d{1,3}", word) and int(word) in method.deck):
            raise PropgenError(
                "'{word:.40}' is not in the kleber deck. Its cards are the numbers {first} to "
                "{last}.",
                word=word,
                first=method.deck[0],
                last=method.deck[-1],
            )
    return [int(word) for word in words]
