"""Recounts a page in each way that a spectator fairly might, to find where the word changes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from propgen.books.counting import Trait, Word
from propgen.books.entry import Cause, Miscount, Party
from propgen.books.lines import Role
from propgen.books.rules import Rule
from propgen.language import N_

OTHER_ORDER = Cause(
    N_("The text at {first} may or may not be in columns: the other way gives {other}."),
    miscount=Miscount.READING,
)

_PARTS = re.compile(r"[^-/]+")
_NUMERAL = re.compile(r"[\d\W]+")


class Recount(NamedTuple):
    cause: Cause
    first_word: str  # the first word that it treats otherwise than the rule does
    words: list[str]

    def find_word(self, position: int, rule: Rule) -> str | None:
        place = rule.find_stop(self.words, position)
        return self.words[place - 1] if place <= len(self.words) else None


def make_recounts(
    words: Sequence[Word], other_orders: Sequence[Sequence[Word]]
) -> Iterator[Recount]:
    """Count the page in each other order, and with each habit that concerns one of its words."""
    ours = [word.text for word in words if word.is_counted]
    for order in other_orders:
        theirs = [word.text for word in order if word.is_counted]
        if differing := next((a for a, b in zip(ours, theirs, strict=False) if a != b), None):
            yield Recount(OTHER_ORDER, differing, theirs)
    for habit in _HABITS:
        if first := next(filter(habit.concerns, words), None):
            cause = Cause(habit.wording, habit.may_err, habit.miscount)
            yield Recount(cause, first.text, habit.recount(words))


@dataclass(frozen=True)
class _Habit:
    """A way of counting that treats some words otherwise than the rule does."""

    miscount: Miscount
    selects: Callable[[Word], bool]
    wording: str  # names the {first} word that it concerns, and the {other} that it reaches
    may_err: Party = Party.SPECTATOR

    def concerns(self, word: Word) -> bool:
        return self.selects(word) and word.is_counted

    def add_word(self, count: list[str], word: Word) -> None:
        """Add a word that it concerns to the count so far."""

    def recount(self, words: Sequence[Word]) -> list[str]:
        count: list[str] = []
        for word in words:
            if self.concerns(word):
                self.add_word(count, word)
            elif word.is_counted:
                count.append(word.text)
        return count


class _Skip(_Habit):
    """Leaves out words that the rule counts."""


class _Count(_Habit):
    """Counts words that the rule leaves out."""

    def concerns(self, word: Word) -> bool:
        return self.selects(word) and not word.is_counted

    def add_word(self, count: list[str], word: Word) -> None:
        count.append(word.text)


class _Join(_Habit):
    """Takes a word as part of the one before."""

    def add_word(self, count: list[str], word: Word) -> None:
        joint = "—" if self.miscount is Miscount.DASH else ""
        count.append(count.pop() + joint + word.text if count else word.text)


class _Split(_Habit):
    """Counts a word's parts: those of a compound, or a drop cap and the rest."""

    def add_word(self, count: list[str], word: Word) -> None:
        is_drop_cap = self.miscount is Miscount.DROP_CAP
        count += [word.text[0], word.text[1:]] if is_drop_cap else _PARTS.findall(word.text)


def _has_role(role: Role) -> Callable[[Word], bool]:
    return lambda word: word.role is role and word.is_word


def _has_trait(trait: Trait) -> Callable[[Word], bool]:
    return lambda word: trait in word.traits


# The close calls come first, since their words are the likeliest to be reached.
_HABITS = (
    _Count(
        Miscount.HEADING,
        lambda word: Trait.UNSURE in word.traits and word.is_word,
        # Translators: in all these warnings, {first} and {other} are words of the book, in quotes.
        N_("The text at {first} may be no heading, but body text: counting it gives {other}."),
        Party.READER,
    ),
    _Skip(
        Miscount.TITLE_LIKE,
        _has_trait(Trait.UNSURE),
        N_("The text at {first} may be a heading: skipping it gives {other}."),
        Party.READER,
    ),
    _Skip(
        Miscount.READING,
        _has_trait(Trait.FAINT),
        N_("The text at {first} is printed very faintly: skipping it gives {other}."),
        Party.READER,
    ),
    _Join(
        Miscount.READING,
        _has_trait(Trait.TIGHT),
        N_("There is hardly a space before {first}: overlooking it gives {other}."),
        Party.READER,
    ),
    _Count(
        Miscount.HEADING,
        _has_role(Role.HEADING),
        N_("A heading ({first}) comes first: counting it gives {other}."),
    ),
    _Count(
        Miscount.SPEAKER,
        _has_role(Role.SPEAKER),
        N_("A speaker's name ({first}) is skipped like a heading: counting names gives {other}."),
    ),
    _Count(
        Miscount.SMALL_PRINT,
        _has_role(Role.CAPTION),
        N_("A caption or small print ({first}) comes first: counting it gives {other}."),
    ),
    _Count(
        Miscount.SMALL_PRINT,
        _has_role(Role.NOTE),
        N_("Counting the footnote ({first}) gives {other}."),
    ),
    _Skip(
        Miscount.FRAGMENT,
        _has_trait(Trait.CARRIED),
        N_("The fragment {first} is carried over from the page before: skipping it gives {other}."),
    ),
    _Split(
        Miscount.COMPOUND,
        lambda word: len(_PARTS.findall(word.text)) > 1,
        N_("The compound {first} is one word: counting its parts gives {other}."),
    ),
    _Join(
        Miscount.DASH,
        _has_trait(Trait.AFTER_DASH),
        N_("A dash joins {first} to the word before: counting the two as one gives {other}."),
    ),
    _Skip(
        Miscount.NUMERAL,
        lambda word: (
            bool(_NUMERAL.fullmatch(word.text))
            and not word.traits & (Trait.LIST_NUMBER | Trait.RIGHT_TO_LEFT)
        ),
        N_("The numeral {first} is a word: skipping it gives {other}."),
    ),
    _Skip(
        Miscount.NUMERAL,
        _has_trait(Trait.LIST_NUMBER),
        N_("The list number {first} is a word: skipping it gives {other}."),
    ),
    _Count(
        Miscount.SIGN,
        lambda word: Trait.BULLET in word.traits and word.role.is_counted,
        N_("The count runs through a list: counting its bullets gives {other}."),
    ),
    _Count(
        Miscount.SIGN,
        lambda word: word.traits == Trait.SIGN and word.role.is_counted,
        N_("The sign {first} is no word: counting it gives {other}."),
    ),
    _Skip(
        Miscount.TABLE,
        _has_role(Role.TABLE),
        N_(
            "The count runs through a table, which people read in different orders: "
            "skipping it gives {other}."
        ),
    ),
    _Skip(
        Miscount.TABLE,
        _has_trait(Trait.CODE),
        N_("The count runs through code ({first}): skipping it gives {other}."),
    ),
    _Split(
        Miscount.DROP_CAP,
        _has_trait(Trait.LOOSE_INITIAL),
        N_("The drop cap of {first} may be a word of its own, which gives {other}."),
        Party.READER,
    ),
)
