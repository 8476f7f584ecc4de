"""Fishing: naming a letter, as if starting to reveal a word, to learn which word is meant."""

import unicodedata
from collections.abc import Sequence
from functools import cache
from math import fsum, inf
from typing import NamedTuple

QUESTION_COST = 0.01  # in noes, so that of two trees with as few the shorter wins
BEST_SHARE = 0.75  # of the chance, on the side of yes
LETTERS_TRIED = 8  # the most promising, at each step of the search


class Bait(NamedTuple):
    """A question with a yes or no: is this letter in the word, or does the word begin so?"""

    letters: str  # in lower case
    is_opening: bool = False

    def catches(self, word: str) -> bool:
        word = word.lower()
        if self.is_opening:
            return word.startswith(self.letters)
        return self.letters in _detach_accents(word)


def drop_repeats(words: Sequence[str]) -> list[str]:
    """Drop each word that repeats an earlier one, ignoring capitals and punctuation."""
    by_sound: dict[str, str] = {}
    for word in words:
        by_sound.setdefault("".join(filter(str.isalnum, word.lower())), word)
    return list(by_sound.values())


def choose_baits(words: Sequence[str]) -> list[Bait]:
    """Choose questions whose answers tell these distinct words apart: just one, for two words.

    The likeliest word comes first, and gets a yes where it can, since a miss is bad theatre.
    """
    asked: list[Bait] = []
    for place, word in enumerate(words):
        for earlier in words[:place]:
            if all(bait.catches(earlier) == bait.catches(word) for bait in asked):
                asked.append(_choose_bait(earlier, word))
    return asked


class Catch(NamedTuple):
    """A leaf of a fishing tree. It has several words only if no letter tells them apart."""

    words: list[str]  # the likeliest first

    def as_json(self) -> dict[str, object]:
        return {"words": self.words}


class Cast(NamedTuple):
    """A letter to name, and how to go on if the word has it, or has not."""

    letter: str
    yes: "Cast | Catch"
    no: "Cast | Catch"

    def as_json(self) -> dict[str, object]:
        return {"letter": self.letter, "yes": self.yes.as_json(), "no": self.no.as_json()}


def plan_fishing(chances: Sequence[tuple[str, float]]) -> Cast | Catch:
    """Plan the tree that singles out each of these words with the fewest noes to be expected."""
    weights: dict[str, float] = {}
    for word, chance in chances:
        weights[word] = weights.get(word, 0) + chance
    letters = sorted({sign for word in weights for sign in word.lower() if _is_plain_letter(sign)})
    has = {sign: frozenset(word for word in weights if sign in word.lower()) for sign in letters}
    # A spectator may or may not find an E in "café", or an S in "Fuß".
    may_have = {
        sign: frozenset(word for word in weights if sign in _detach_accents(word.casefold()))
        for sign in letters
    }

    @cache
    def weigh(words: frozenset[str]) -> float:
        return fsum(map(weights.__getitem__, words))

    @cache
    def plan(words: frozenset[str]) -> tuple[float, Cast | Catch]:
        """Return the best tree for these words, after its cost in noes."""
        splits = {
            yes: sign
            for sign in reversed(letters)
            if (yes := words & has[sign]) and yes != words and words & may_have[sign] <= yes
        }
        likeliest_first = sorted(words, key=lambda word: (-weights[word], word))
        best: tuple[float, Cast | Catch] = (inf if splits else 0, Catch(likeliest_first))
        # The best letter is in most of the words, but not in so many that it tells little.
        aim = BEST_SHARE * weigh(words)
        for yes in sorted(splits, key=lambda yes: abs(weigh(yes) - aim))[:LETTERS_TRIED]:
            (yes_cost, if_yes), (no_cost, if_no) = plan(yes), plan(words - yes)
            cost = QUESTION_COST * weigh(words) + weigh(words - yes) + yes_cost + no_cost
            if cost < best[0]:
                best = (cost, Cast(splits[yes], if_yes, if_no))
        return best

    return plan(frozenset(weights))[1]


def _choose_bait(likelier: str, other: str) -> Bait:
    """Choose a letter that only one of the words has, or else an opening."""
    both = (likelier.lower(), other.lower())
    # A spectator may or may not take é for e, so neither is asked for against the other.
    letters = [Bait(sign) for word in both for sign in word if _is_plain_letter(sign)]
    openings = [Bait(word[:end], True) for word in both for end in range(1, len(word) + 1)]
    return next(
        bait for bait in letters + openings if bait.catches(likelier) != bait.catches(other)
    )


def _detach_accents(word: str) -> str:
    return unicodedata.normalize("NFD", word)


def _is_plain_letter(sign: str) -> bool:
    return sign.isalpha() and _detach_accents(sign) == sign and len(sign.upper()) == 1
