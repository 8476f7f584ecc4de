"""The crib as data. The insert, the proof, JSON, the terminal and the web page only show it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from propgen.books.book import Excerpt
from propgen.books.entry import Entry
from propgen.books.rules import Rule
from propgen.errors import PropgenError
from propgen.paper.fonts import FontName
from propgen.props.book.own_book import Correction
from propgen.props.book.scoring import Score
from propgen.tricks.book_test import Force
from propgen.tricks.dice import DiceSet
from propgen.tricks.fishing import drop_repeats

LONGEST_TITLE = 200  # characters that are printed
_REST_OF_PAGE = 1000  # words


@dataclass(frozen=True)
class Column:
    """One book's words."""

    entries: Sequence[Entry]  # one for each of the crib's places
    title: str
    edition: str = ""
    file: Path | None = None  # the book or the list that they came from
    warnings: Sequence[str] = ()  # about the book as a whole
    excerpts: Mapping[int, Excerpt] = field(default_factory=dict)  # by page, if the book was read
    corrections: Sequence[Correction] = ()  # those that were taken
    refusals: Mapping[int, PropgenError] = field(default_factory=dict)  # of corrections, by page
    may_be_corrected: bool = True  # not in a book that we set ourselves

    @property
    def is_blank(self) -> bool:
        """Whether its words are all still to be written in by hand."""
        return not any(entry.word for entry in self.entries)

    @property
    def name(self) -> str:
        return " · ".join(filter(None, (self.title, self.edition)))


@dataclass(frozen=True)
class Crib:
    dice: DiceSet | None  # None if the spectator opens the book at any page
    places: Sequence[Force]
    rule: Rule
    columns: Sequence[Column]
    font: FontName | None = None  # the user's own, for the words
    warnings: Sequence[str] = ()  # from reading its books

    @property
    def rows(self) -> list[tuple[Force, Sequence[Entry]]]:
        """Each place, with every book's entry for it."""
        by_place = zip(*(column.entries for column in self.columns), strict=True)
        return list(zip(self.places, by_place, strict=True))

    @property
    def entries(self) -> list[Entry]:
        return [entry for column in self.columns for entry in column.entries]

    @property
    def scores(self) -> list[Score]:
        return [Score(self.places, column.entries, self.rule) for column in self.columns]

    @property
    def rolled_dice(self) -> DiceSet:
        """The dice, for code that an any-page crib never reaches."""
        assert self.dice
        return self.dice

    @property
    def faces(self) -> str:
        """One face of each die, by which to know the set that the words are right for."""
        return " ".join(str(die[0]) for die in self.rolled_dice.dice)

    def list_dead_sums(self, column: Column) -> list[int]:
        """The sums of last digits for which this book has no word."""
        rows = () if column.is_blank else zip(self.places, column.entries, strict=True)
        return sorted(each for place, entry in rows if not entry.word for each in place.digit_sums)


def list_candidates(entry: Entry) -> list[str]:
    """The words that a spectator may have in mind, the likeliest first."""
    return drop_repeats([entry.word, *entry.other_words]) if entry.word else []


def join_detail(entry: Entry) -> str:
    """The word as a user would type it: with its meaning or number, if any, after a colon."""
    return ": ".join(filter(None, (entry.word, entry.detail))) if entry.word else ""


def is_unsure(entry: Entry) -> bool:
    """Whether it needs checking, and there is no other word to show for that."""
    return entry.check and len(list_candidates(entry)) == 1


def count_words_passed(entry: Entry, rule: Rule) -> int:
    """Count the words that the spectator reads past: all the rest, if no long word comes."""
    return _REST_OF_PAGE if rule.reads_on and not entry.word else entry.read_on
