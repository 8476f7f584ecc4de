"""The notations in which a whole deck may be typed: English, German, French or Spanish.

One letter means different things in different languages, so a file is read in one notation
throughout. Only the right one gives 52 different cards.
"""

import re

from propgen.tricks.cards import ENGLISH, RANK_SPELLINGS, SUIT_SPELLINGS, Notation

_RANK_NAMES = (
    "ass zwei drei vier fünf sechs sieben acht neun zehn bube dame könig",
    "as deux trois quatre cinq six sept huit neuf dix valet dame roi",
    "as dos tres cuatro cinco seis siete ocho nueve diez jota reina rey",
)
_RANKS = RANK_SPELLINGS | {
    name: rank for names in _RANK_NAMES for rank, name in enumerate(names.split(), 1)
}
_RANKS |= dict.fromkeys(("b", "v", "11", "sota", "bauer", "knave"), 11)
_RANKS |= dict.fromkeys(("d", "12", "dama"), 12) | dict.fromkeys(("r", "13", "koenig"), 13)

_SUIT_NAMES = {
    "C": "kreuz treff trèfle trèfles trefle trefles trébol tréboles trebol treboles",
    "D": "karo caro carreau carreaux diamante diamantes rombos",
    "H": "herz cœur cœurs coeur coeurs corazón corazon corazones",
    "S": "pik pique piques pica picas",
}
_SUITS = SUIT_SPELLINGS | {name: s for s, names in _SUIT_NAMES.items() for name in names.split()}
# Trèfle, carreau (K), cœur and pique, with which the Spanish and German initials agree.
_INITIALS = {"C": "t tr kr", "D": "k ka ca", "H": "c co he", "S": "p pi"}
_CONTINENTAL_SUITS = _SUITS | {each: s for s, short in _INITIALS.items() for each in short.split()}
_CONTINENTAL_RANKS = {spelling: rank for spelling, rank in _RANKS.items() if spelling != "t"}

NOTATIONS = (
    ENGLISH,
    *(
        Notation(ranks, suits, is_suit_first)
        for ranks, suits in ((_RANKS, _SUITS), (_CONTINENTAL_RANKS, _CONTINENTAL_SUITS))
        for is_suit_first in (False, True)
    ),
)

_SIGN = r"[♣♦♥♠♧♢♡♤]\ufe0f?"
_SUIT_FIRST = re.compile(rf"(?<![^\s,;])({_SIGN}|[CDHS])(10|[2-9ATJQK])(?![^\s,;])")


def prepare_text(text: str, notation: Notation) -> str:
    """The text as a notation reads it: in lower case, with spaces between cards run together."""
    if notation is ENGLISH:  # where capitals leave no doubt, either order will do
        text = _SUIT_FIRST.sub(r"\2\1", text)
    if notation.is_suit_first:
        return re.sub(rf"(?={_SIGN})", " ", text).lower()
    return re.sub(rf"({_SIGN})(?=\w)", r"\1 ", text).lower()
