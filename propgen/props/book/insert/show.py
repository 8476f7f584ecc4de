"""Everything that the insert and the routine card are printed from."""

from collections.abc import Sequence
from dataclasses import dataclass

from propgen.books.entry import Entry
from propgen.paper.fonts import FontName
from propgen.props.book.insert.crib_book import CribBook
from propgen.tricks.book_test import Force, forces
from propgen.tricks.dice import DiceSet


@dataclass(frozen=True)
class Show:
    dice: DiceSet
    books: Sequence[CribBook]
    letters: int  # that the long-word rule asks for; 0 under the plain rule
    font: FontName | None  # the user's own

    @property
    def rows(self) -> list[tuple[Force, list[Entry]]]:
        """Each place that the dice can force, with every book's entry for it."""
        return [
            (force, [book.entries[row] for book in self.books])
            for row, force in enumerate(forces(self.dice))
        ]

    @property
    def entries(self) -> list[Entry]:
        return [entry for book in self.books for entry in book.entries]

    @property
    def faces(self) -> str:
        """One face of each die, by which to know the set that the words are right for."""
        return " ".join(str(die[0]) for die in self.dice.dice)

    @property
    def dead_sums(self) -> list[int]:
        """The sums of last digits for which some book has no word."""
        return sorted(
            digit_sum
            for force, entries in self.rows
            if not all(e.word or book.is_blank for e, book in zip(entries, self.books, strict=True))
            for digit_sum in force.digit_sums
        )
