"""One book as the insert shows it: a column of words, and the lines that say whose they are."""

from collections.abc import Sequence
from dataclasses import dataclass

from propgen.books.entry import Entry
from propgen.language import _
from propgen.tricks.fishing import distinct


@dataclass(frozen=True)
class CribBook:
    entries: Sequence[Entry]  # one for each of the dice's forces, in page order
    title: str
    edition: str = ""

    @property
    def is_blank(self) -> bool:
        """Whether its words are all still to be written in by hand."""
        return not any(entry.word for entry in self.entries)

    @property
    def name(self) -> str:
        return " · ".join(filter(None, (self.title, self.edition)))

    def check_line(self, letters: int) -> str:
        """A line by which to know the right copy."""
        for entry in sorted(self.entries, key=lambda each: (not each.opening, bool(each.warnings))):
            if entry.opening:
                return _(
                    "Check: page {page} begins “{words}”", page=entry.page, words=entry.opening
                )
            if entry.word and letters:
                return _("Check: page {page} has “{word}”", page=entry.page, word=entry.word)
            if entry.word:
                return _(
                    "Check: word {position} of page {page} is “{word}”",
                    position=entry.position,
                    page=entry.page,
                    word=entry.word,
                )
        return ""


def candidates(entry: Entry) -> list[str]:
    """The words that a spectator may have in mind, the likeliest first."""
    return distinct([entry.word, *entry.others]) if entry.word else []


def is_unsure(entry: Entry) -> bool:
    """Whether it has a warning for which there is no other word to show."""
    return bool(entry.warnings) and len(candidates(entry)) == 1
