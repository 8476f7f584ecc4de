"""Playing cards as the page reads and shows them, which is as the language in use prints them."""

import re

from propgen.inputs.card_notations import NOTATIONS, prepared
from propgen.language import ENGLISH, languages, printing_in
from propgen.props.faces.names import card_label
from propgen.tricks.cards import RANKS, SUITS, parse_card
from propgen.tricks.cheney.method import FACE_DOWN

_IN_LETTERS = re.compile(rf"\b(?:10|[{RANKS}])[{SUITS}]\b")
_C_IS_HEARTS = ("fr", "es")


def show_cards(text: str, language: str) -> str:
    """The text with each card as its corner shows it: TH as 10♥, and in French KS as R♠."""
    with printing_in(language if language in languages() else ENGLISH):
        return _IN_LETTERS.sub(lambda card: card_label(parse_card(card[0])), text)


def read_cards(text: str, language: str) -> str:
    """The cards in English letters. What no notation explains is left for the prop to refuse."""
    english, *others = (notation for notation in NOTATIONS if not notation.is_suit_first)
    for notation in (english, *(reversed(others) if language in _C_IS_HEARTS else others)):
        typed = prepared(text, notation)
        strays = re.findall(r"[^\s,;|]+", notation.pattern.sub(" ", typed))
        if all(stray.upper() == FACE_DOWN for stray in strays):
            return notation.pattern.sub(lambda card: str(notation.card(card)), typed)  # noqa: B023
    return text
