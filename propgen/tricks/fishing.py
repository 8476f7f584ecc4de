"""Fishing: naming a letter, as if starting to reveal a word, to learn which word is meant."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple


class Bait(NamedTuple):
    """A question with a yes or no: is this letter in the word, or does the word begin so?"""

    letters: str  # in lower case
    is_opening: bool = False

    def catches(self, word: str) -> bool:
        word = word.lower()
        return word.startswith(self.letters) if self.is_opening else self.letters in _plain(word)


def distinct(words: Sequence[str]) -> list[str]:
    """The words without those that repeat an earlier one, but for capitals and punctuation."""
    by_sound: dict[str, str] = {}
    for word in words:
        by_sound.setdefault("".join(filter(str.isalnum, word.lower())), word)
    return list(by_sound.values())


def baits(words: Sequence[str]) -> list[Bait]:
    """Questions whose answers tell these distinct words apart: just one, for two words.

    The likeliest word comes first, and gets a yes where it can, since a miss is bad theatre.
    """
    asked: list[Bait] = []
    for place, word in enumerate(words):
        for earlier in words[:place]:
            if all(bait.catches(earlier) == bait.catches(word) for bait in asked):
                asked.append(_bait_for(earlier, word))
    return asked


def _bait_for(likelier: str, other: str) -> Bait:
    both = (likelier.lower(), other.lower())
    # A spectator may or may not take é for e, so neither is asked for against the other.
    letters = [Bait(sign) for word in both for sign in word if _is_plain_letter(sign)]
    openings = [Bait(word[:end], True) for word in both for end in range(1, len(word) + 1)]
    return next(
        bait for bait in letters + openings if bait.catches(likelier) != bait.catches(other)
    )


def _plain(word: str) -> str:
    return unicodedata.normalize("NFD", word)


def _is_plain_letter(sign: str) -> bool:
    return sign.isalpha() and _plain(sign) == sign and len(sign.upper()) == 1
