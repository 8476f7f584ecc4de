"""Which words make a good revelation: 'lantern' astonishes, and 'the' does not."""

from collections.abc import Container
from enum import IntEnum

from propgen.tricks.book_test import letters_in

GOOD_LENGTH = 5


class Strength(IntEnum):
    """What the dice may land on, worst first."""

    NOTHING = 0  # a blank or missing page, or word 0
    DOUBTFUL = 1  # a spectator could fairly count to another word
    SHORT = 2
    COMMON = 3  # long enough, but a stop word such as 'which'
    STRONG = 4

    @property
    def is_good(self) -> bool:
        return self >= Strength.COMMON


def strength(word: str | None, stop_words: Container[str], *, doubtful: bool = False) -> Strength:
    if word is None:
        return Strength.NOTHING
    if doubtful:
        return Strength.DOUBTFUL
    if letters_in(word) < GOOD_LENGTH:
        return Strength.SHORT
    return Strength.COMMON if word.lower().replace("’", "'") in stop_words else Strength.STRONG
