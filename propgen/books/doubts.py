"""Recounts a page in each way that a spectator fairly might, to warn where the word changes."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from propgen.books.counting import Trait, Word
from propgen.books.entry import Miscount
from propgen.books.lines import Role
from propgen.messages import Message
from propgen.tricks.book_test import reached

_PARTS = re.compile(r"[^-/]+")
_NUMERAL = re.compile(r"[\d\W]+")

Recount = Callable[[Sequence[Word]], list[str]]


class Doubt(NamedTuple):
    kind: Miscount
    warning: str
    other_word: str | None


@dataclass(frozen=True)
class Habit:
    """A way of counting that differs from the rule."""

    kind: Miscount
    concerns: Callable[[Word], bool]
    recount: Recount
    warning: str  # names the {first} word that it concerns, and the {other} word reached


def _skipping(kind: Miscount, concerns: Callable[[Word], bool], warning: str) -> Habit:
    return Habit(
        kind,
        lambda word: word.is_counted and concerns(word),
        lambda words: [word.text for word in words if word.is_counted and not concerns(word)],
        warning,
    )


def _counting(kind: Miscount, concerns: Callable[[Word], bool], warning: str) -> Habit:
    return Habit(
        kind,
        concerns,
        lambda words: [word.text for word in words if word.is_counted or concerns(word)],
        warning,
    )


def _parts(word: Word) -> list[str]:
    return _PARTS.findall(word.text) if word.is_counted else []


def _dashes_joined(words: Sequence[Word]) -> list[str]:
    texts: list[str] = []
    for word in words:
        if word.is_counted and Trait.AFTER_DASH in word.traits and texts:
            texts[-1] += f"—{word.text}"
        elif word.is_counted:
            texts.append(word.text)
    return texts


def _initial_apart(words: Sequence[Word]) -> list[str]:
    return [
        text
        for word in words
        if word.is_counted
        for text in (
            (word.text[0], word.text[1:]) if Trait.LOOSE_INITIAL in word.traits else (word.text,)
        )
    ]


HABITS = (
    _counting(
        Miscount.HEADING,
        lambda word: word.role is Role.HEADING,
        "A heading ({first}) comes first: counting it gives {other}.",
    ),
    _counting(
        Miscount.SMALL_PRINT,
        lambda word: word.role is Role.CAPTION,
        "A caption or small print ({first}) comes first: counting it gives {other}.",
    ),
    _counting(
        Miscount.SMALL_PRINT,
        lambda word: word.role is Role.NOTE,
        "Counting the footnote ({first}) gives {other}.",
    ),
    _skipping(
        Miscount.HEADING,
        lambda word: word.role is Role.TITLE_LIKE,
        "The text at {first} may be a heading: skipping it gives {other}.",
    ),
    _skipping(
        Miscount.FRAGMENT,
        lambda word: Trait.CARRIED in word.traits,
        "The fragment {first} is carried over from the page before: skipping it gives {other}.",
    ),
    Habit(
        Miscount.COMPOUND,
        lambda word: len(_parts(word)) > 1,
        lambda words: [part for word in words for part in _parts(word)],
        "The compound {first} is one word: counting its parts gives {other}.",
    ),
    Habit(
        Miscount.DASH,
        lambda word: word.is_counted and Trait.AFTER_DASH in word.traits,
        _dashes_joined,
        "A dash joins {first} to the word before: counting the two as one gives {other}.",
    ),
    _skipping(
        Miscount.NUMERAL,
        lambda word: bool(_NUMERAL.fullmatch(word.text)) and Trait.LIST_NUMBER not in word.traits,
        "The numeral {first} is a word: skipping it gives {other}.",
    ),
    _skipping(
        Miscount.NUMERAL,
        lambda word: Trait.LIST_NUMBER in word.traits,
        "The list number {first} is a word: skipping it gives {other}.",
    ),
    _counting(
        Miscount.SIGN,
        lambda word: Trait.BULLET in word.traits,
        "The count runs through a list: counting its bullets gives {other}.",
    ),
    _counting(
        Miscount.SIGN,
        lambda word: word.role.is_counted and word.traits == Trait.SIGN,
        "The sign {first} is no word: counting it gives {other}.",
    ),
    _skipping(
        Miscount.TABLE,
        lambda word: word.role is Role.TABLE,
        "The count runs through a table, which people read in different orders: "
        "skipping it gives {other}.",
    ),
    _skipping(
        Miscount.TABLE,
        lambda word: Trait.CODE in word.traits,
        "The count runs through code ({first}): skipping it gives {other}.",
    ),
    Habit(
        Miscount.DROP_CAP,
        lambda word: Trait.LOOSE_INITIAL in word.traits,
        _initial_apart,
        "The drop cap of {first} may be a word of its own, which gives {other}.",
    ),
)


class Doubts:
    """The recounts of one page, made once and then asked about any position."""

    def __init__(self, words: Sequence[Word], is_whole_page: bool) -> None:
        self._past_the_end = "no word" if is_whole_page else "a word further down"
        self._recounts = [
            (habit, first, habit.recount(words))
            for habit in HABITS
            if (first := next(filter(habit.concerns, words), None))
        ]

    def about(self, position: int, letters: int, word: str | None) -> Iterator[Doubt]:
        for habit, first, recount in self._recounts:
            place = reached(recount, position, letters)
            other = recount[place - 1] if place <= len(recount) else None
            if other != word:
                named = f"'{other}'" if other else self._past_the_end
                yield Doubt(
                    habit.kind, Message(habit.warning, first=f"'{first.text}'", other=named), other
                )
