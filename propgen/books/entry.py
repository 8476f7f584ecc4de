"""One row of a crib: a place in the book and the word that stands there."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Entry:
    page: int
    position: int
    word: str | None  # None where there is no word; the warnings then say why
    warnings: tuple[str, ...] = ()
    before: str = ""  # the words on either side, which save a miscount by one
    after: str = ""
    others: tuple[str, ...] = ()  # the words that a spectator might reach instead
    opening: str = ""  # the page's first words, to know the edition by
    may_be_corrected: bool = True  # not in a book that we set ourselves

    def as_json(self) -> dict[str, object]:
        return {
            "page": self.page,
            "position": self.position,
            "word": self.word,
            "warnings": list(self.warnings),
        }
