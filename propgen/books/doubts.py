"""Recounts a page in each way that a spectator fairly might, to warn where the word changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propgen.books.counting import Word
from propgen.books.entry import Miscount
from propgen.books.habits import HABITS
from propgen.language import N_
from propgen.messages import Message
from propgen.tricks.book_test import reached

_OTHER_ORDER = N_("The text at {first} may or may not be in columns: the other way gives {other}.")
# Translators: the quotation marks round a word of the book.
_QUOTED = N_("'{word}'")
# Translators: these two stand for {other} in the warnings, as in "counting it gives no word".
_NO_WORD, _FURTHER_DOWN = N_("no word"), N_("a word further down")


class Doubt(NamedTuple):
    kind: Miscount
    warning: str
    other_word: str | None


class Recount(NamedTuple):
    kind: Miscount
    warning: str
    first: str  # the first word that it treats otherwise than the rule does
    words: list[str]


class Doubts:
    """The recounts of one page, made once and then asked about any position."""

    def __init__(
        self, words: Sequence[Word], other_orders: Sequence[Sequence[Word]], is_whole_page: bool
    ) -> None:
        self._past_the_end = Message(_NO_WORD if is_whole_page else _FURTHER_DOWN)
        self._recounts = [
            *(recount for other in other_orders for recount in _in_other_order(words, other)),
            *(
                Recount(habit.kind, habit.warning, first.text, habit.recount(words))
                for habit in HABITS
                if (first := next(filter(habit.concerns, words), None))
            ),
        ]

    def all_reach_a_word(self, position: int, letters: int) -> bool:
        return all(reached(r.words, position, letters) <= len(r.words) for r in self._recounts)

    def about(self, position: int, letters: int, word: str | None) -> Iterator[Doubt]:
        told = set()
        for kind, warning, first, words in self._recounts:
            place = reached(words, position, letters)
            other = words[place - 1] if place <= len(words) else None
            if other != word and (kind, other) not in told:
                told.add((kind, other))
                named = Message(_QUOTED, word=other) if other else self._past_the_end
                quoted = Message(_QUOTED, word=first)
                yield Doubt(kind, Message(warning, first=quoted, other=named), other)


def _in_other_order(words: Sequence[Word], other: Sequence[Word]) -> Iterator[Recount]:
    ours, theirs = ([word.text for word in some if word.is_counted] for some in (words, other))
    if first := next((a for a, b in zip(ours, theirs, strict=False) if a != b), None):
        yield Recount(Miscount.READING, _OTHER_ORDER, first, theirs)
