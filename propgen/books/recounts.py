"""Recounts a page in each way that a spectator fairly might, to find where the word changes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propgen.books.counting import Word
from propgen.books.entry import Cause, Miscount
from propgen.books.habits import HABITS
from propgen.books.rules import Rule
from propgen.language import N_

OTHER_ORDER = Cause(
    N_("The text at {first} may or may not be in columns: the other way gives {other}."),
    miscount=Miscount.READING,
)


class Recount(NamedTuple):
    cause: Cause
    first_word: str  # the first that it treats otherwise than the rule does
    words: list[str]

    def find_word(self, position: int, rule: Rule) -> str | None:
        place = rule.find_stop(self.words, position)
        return self.words[place - 1] if place <= len(self.words) else None


def make_recounts(words: Sequence[Word], other_orders: Sequence[Sequence[Word]]) -> list[Recount]:
    """Count the page in each other order, and with each habit that concerns one of its words."""
    return [
        *(recount for other in other_orders for recount in _recount_in_order(words, other)),
        *(
            Recount(habit.cause, first.text, habit.recount(words))
            for habit in HABITS
            if (first := next(filter(habit.concerns, words), None))
        ),
    ]


def _recount_in_order(words: Sequence[Word], other: Sequence[Word]) -> Iterator[Recount]:
    ours, theirs = ([word.text for word in some if word.is_counted] for some in (words, other))
    if first := next((a for a, b in zip(ours, theirs, strict=False) if a != b), None):
        yield Recount(OTHER_ORDER, first, theirs)
