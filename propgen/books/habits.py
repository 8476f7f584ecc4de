"""The ways of counting that differ from the rule, each with the cause of doubt that it is."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from propgen.books.counting import Trait, Word
from propgen.books.entry import Cause, Miscount, Party
from propgen.books.lines import Role
from propgen.language import N_

_PARTS = re.compile(r"[^-/]+")
_NUMERAL = re.compile(r"[\d\W]+")

Concerns = Callable[[Word], bool]


@dataclass(frozen=True)
class Habit:
    cause: Cause  # its wording names the {first} word that it concerns, and the {other} reached
    concerns: Concerns
    recount: Callable[[Sequence[Word]], list[str]]


def _skipping(
    kind: Miscount, concerns: Concerns, wording: str, may_err: Party = Party.SPECTATOR
) -> Habit:
    return Habit(
        Cause(wording, may_err, kind),
        lambda word: concerns(word) and word.is_counted,
        lambda words: [word.text for word in words if word.is_counted and not concerns(word)],
    )


def _counting(
    kind: Miscount, concerns: Concerns, wording: str, may_err: Party = Party.SPECTATOR
) -> Habit:
    return Habit(
        Cause(wording, may_err, kind),
        lambda word: concerns(word) and not word.is_counted,
        lambda words: [word.text for word in words if word.is_counted or concerns(word)],
    )


def _joining(
    kind: Miscount, trait: Trait, joint: str, wording: str, may_err: Party = Party.SPECTATOR
) -> Habit:
    def recount(words: Sequence[Word]) -> list[str]:
        texts: list[str] = []
        for word in words:
            if word.is_counted and trait in word.traits and texts:
                texts[-1] += joint + word.text
            elif word.is_counted:
                texts.append(word.text)
        return texts

    return Habit(
        Cause(wording, may_err, kind),
        lambda word: trait in word.traits and word.is_counted,
        recount,
    )


def _parting(
    kind: Miscount,
    parts: Callable[[Word], list[str]],
    wording: str,
    may_err: Party = Party.SPECTATOR,
) -> Habit:
    return Habit(
        Cause(wording, may_err, kind),
        lambda word: len(parts(word)) > 1 and word.is_counted,
        lambda words: [part for word in words if word.is_counted for part in parts(word)],
    )


def _in_role(role: Role) -> Concerns:
    return lambda word: word.role is role and word.is_word


def _having(trait: Trait) -> Concerns:
    return lambda word: trait in word.traits


def _initial_apart(word: Word) -> list[str]:
    return [word.text[0], word.text[1:]] if Trait.LOOSE_INITIAL in word.traits else [word.text]


# The close calls come first, since their words are the likeliest to be reached.
HABITS = (
    _counting(
        Miscount.HEADING,
        lambda word: Trait.UNSURE in word.traits and word.is_word,
        # Translators: in all these warnings, {first} and {other} are words of the book, in quotes.
        N_("The text at {first} may be no heading, but body text: counting it gives {other}."),
        Party.READER,
    ),
    _skipping(
        Miscount.TITLE_LIKE,
        _having(Trait.UNSURE),
        N_("The text at {first} may be a heading: skipping it gives {other}."),
        Party.READER,
    ),
    _skipping(
        Miscount.READING,
        _having(Trait.FAINT),
        N_("The text at {first} is printed very faintly: skipping it gives {other}."),
        Party.READER,
    ),
    _joining(
        Miscount.READING,
        Trait.TIGHT,
        "",
        N_("There is hardly a space before {first}: overlooking it gives {other}."),
        Party.READER,
    ),
    _counting(
        Miscount.HEADING,
        _in_role(Role.HEADING),
        N_("A heading ({first}) comes first: counting it gives {other}."),
    ),
    _counting(
        Miscount.SPEAKER,
        _in_role(Role.SPEAKER),
        N_("A speaker's name ({first}) is skipped like a heading: counting names gives {other}."),
    ),
    _counting(
        Miscount.SMALL_PRINT,
        _in_role(Role.CAPTION),
        N_("A caption or small print ({first}) comes first: counting it gives {other}."),
    ),
    _counting(
        Miscount.SMALL_PRINT,
        _in_role(Role.NOTE),
        N_("Counting the footnote ({first}) gives {other}."),
    ),
    _skipping(
        Miscount.FRAGMENT,
        _having(Trait.CARRIED),
        N_("The fragment {first} is carried over from the page before: skipping it gives {other}."),
    ),
    _parting(
        Miscount.COMPOUND,
        lambda word: _PARTS.findall(word.text),
        N_("The compound {first} is one word: counting its parts gives {other}."),
    ),
    _joining(
        Miscount.DASH,
        Trait.AFTER_DASH,
        "—",
        N_("A dash joins {first} to the word before: counting the two as one gives {other}."),
    ),
    _skipping(
        Miscount.NUMERAL,
        lambda word: (
            bool(_NUMERAL.fullmatch(word.text))
            and not word.traits & (Trait.LIST_NUMBER | Trait.RIGHT_TO_LEFT)
        ),
        N_("The numeral {first} is a word: skipping it gives {other}."),
    ),
    _skipping(
        Miscount.NUMERAL,
        _having(Trait.LIST_NUMBER),
        N_("The list number {first} is a word: skipping it gives {other}."),
    ),
    _counting(
        Miscount.SIGN,
        lambda word: Trait.BULLET in word.traits and word.role.is_counted,
        N_("The count runs through a list: counting its bullets gives {other}."),
    ),
    _counting(
        Miscount.SIGN,
        lambda word: word.traits == Trait.SIGN and word.role.is_counted,
        N_("The sign {first} is no word: counting it gives {other}."),
    ),
    _skipping(
        Miscount.TABLE,
        _in_role(Role.TABLE),
        N_(
            "The count runs through a table, which people read in different orders: "
            "skipping it gives {other}."
        ),
    ),
    _skipping(
        Miscount.TABLE,
        _having(Trait.CODE),
        N_("The count runs through code ({first}): skipping it gives {other}."),
    ),
    _parting(
        Miscount.DROP_CAP,
        _initial_apart,
        N_("The drop cap of {first} may be a word of its own, which gives {other}."),
        Party.READER,
    ),
)
