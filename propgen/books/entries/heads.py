"""What dictionaries and directories share: the word that heads an entry, its face and spelling."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from propgen.books.lines import Token
from propgen.books.spelling import UNKNOWN_LETTER, is_garbled, tidy

_SIGNS_BEFORE = re.compile(r"^[\W\d_]*?(?=[-='(]?[^\W\d_])")
_SIGNS_AFTER = re.compile(r"(?<=[^\dA-Z])\d{1,2}$|(?<=[A-Z]{2})\d$|[,;:#*†‡•◊♦►▪]+$")


@dataclass(frozen=True)
class Head:
    """The start of an entry, or of a line that might be taken for one."""

    word: str  # the headword, or the subscriber's name
    tokens: Sequence[Token]  # where the entry starts
    detail: str  # the opening of the definition, or the number
    section: int  # how many headings that cut across all the columns stand above it
    is_counted: bool = True
    is_sure: bool = True  # of whether it is counted
    is_clear: bool = True  # False if the word or a number may be misread
    may_go_on: bool = False  # nothing shows whether the headword is a phrase


class Face(NamedTuple):
    """What makes a word stand out from those round it."""

    bold: bool
    italic: bool
    family: str
    size: int
    capitals: bool

    @classmethod
    def of(cls, token: Token) -> "Face":
        """Return the token's face. All bold is one face: a book may change its bold in mid-page."""
        size, bold, italic, _mono, family = token.style
        if bold:
            return cls(bold, italic, "", round(size), capitals=False)
        is_capitals = token.text.isupper() and sum(map(str.isalpha, token.text)) > 1
        return cls(bold, italic, family, round(size), is_capitals)


def has_letters(token: Token) -> bool:
    return any(map(str.isalpha, token.text)) or UNKNOWN_LETTER in token.text


def spell_head(text: str) -> str:
    """The headword as a reader would give it: an affix keeps its hyphen, but no sign or number."""
    text = _SIGNS_BEFORE.sub("", tidy(text), count=1)
    if text.count(".") == 1:
        text = text.removesuffix(".")
    text = _SIGNS_AFTER.sub("", _SIGNS_AFTER.sub("", text))
    return text.replace(UNKNOWN_LETTER, "?").strip()


def is_legible(token: Token) -> bool:
    """Whether its spelling can be trusted. Phonetic letters are at home in a dictionary."""
    if is_garbled(tidy(token.text)) or UNKNOWN_LETTER in token.text:
        return False
    is_phonetic = not token.text.isascii() and token.text[1:] == token.text[1:].lower()
    return token.legible and token.is_clear and (is_phonetic or not token.is_misnamed)


def find_initial(word: str) -> str:
    """Find the letter under which the word is filed."""
    return next(filter(str.isalpha, unicodedata.normalize("NFD", word.lower())), "")


def measure_order(words: Sequence[str]) -> float:
    """The share of the words that start with the same letter as a different word before them."""
    pairs = list(pairwise(words))
    alike = sum(a != b and find_initial(a) == find_initial(b) for a, b in pairs)
    return alike / max(1, sum(a != b for a, b in pairs))
