"""One row of a crib: a place in the book and the word that stands there."""

from dataclasses import dataclass
from enum import Enum, auto


class Miscount(Enum):
    """A way in which a spectator may count otherwise than the rule does."""

    HEADING = auto()  # counting a heading or a running head
    TITLE_LIKE = auto()  # skipping a line of the text that looks like a heading
    SPEAKER = auto()  # counting a speaker's name in a play
    SMALL_PRINT = auto()  # counting a caption or a footnote
    FRAGMENT = auto()  # skipping the half word carried over from the page before
    COMPOUND = auto()  # counting a hyphenated word's parts
    DASH = auto()  # counting two words joined by a dash as one
    NUMERAL = auto()  # skipping a number
    SIGN = auto()  # counting a bullet or a lone sign
    TABLE = auto()  # skipping a table or code
    DROP_CAP = auto()  # counting a large initial as a word
    READING = auto()  # seeing the print otherwise than propgen did, which no instruction prevents


@dataclass(frozen=True)
class Entry:
    page: int
    position: int
    word: str | None  # None where there is no word; the warnings then say why
    warnings: tuple[str, ...] = ()
    before: str = ""  # the words on either side, which save a miscount by one
    after: str = ""
    others: tuple[str, ...] = ()  # the words that a spectator might reach instead, likeliest first
    opening: str = ""  # the page's first words, to know the edition by
    may_be_corrected: bool = True  # not in a book that we set ourselves
    read_on: int = 0  # how many words past `position` the word stands, under the long-word rule
    miscounts: frozenset[Miscount] = frozenset()  # those that would reach another word

    def as_json(self) -> dict[str, object]:
        return {
            "page": self.page,
            "position": self.position,
            "word": self.word,
            "warnings": list(self.warnings),
        }
