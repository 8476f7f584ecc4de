"""A performer's book as one value, and the options that spell it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import Annotated, NamedTuple, Self

from propgen.books.rules import Rule
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import PageOffsetOptions, also_accept, only_if_unclaimed, option
from propgen.messages import Setting

_FOR_A_BOOK = re.compile(r"\s*(\d)\s*:(\s*\d+\s*=.*)", re.DOTALL)  # as in 2:25=door
_TABLES = (".csv", ".tsv", ".xlsx")


class Correction(NamedTuple):
    """A word that is right at one place under one rule. Any other crib passes it over."""

    page: int
    position: int
    rule: Rule
    word: str
    is_confirmed: bool = True  # False if it was typed before the book had its file


@dataclass(frozen=True)
class OwnBook:
    """A performer's book, with all that they have said about it."""

    file: Path | None = None  # with none, its words are looked up by eye
    word_list: Path | None = None
    title: str = ""  # in place of what the file says
    edition: str = ""
    page_offset: int | None = None
    written: tuple[str, ...] = ()  # words given as PAGE=WORD, for whichever crib is made
    corrections: tuple[Correction, ...] = ()
    predates_file: bool = False  # its list and written words were given before it had its file


BookChoice = Annotated[Path | OwnBook, also_accept(Path, OwnBook)]


class BookOptions(PageOffsetOptions):
    """`book` is a path, to which the other options add, or else an OwnBook that has it all."""

    book: BookChoice | None = option(
        None, "A PDF, a scan, an EPUB, a text file or a folder of photos.", positional=True
    )
    words: Path | None = option(
        None, "A table or list of the words. With a book, it replaces just those entries."
    )
    word: tuple[str, ...] = option((), "Replace one entry's word, as PAGE=WORD.", rare=True)
    title: str = option(
        "", "The book's title, for the crib. Read from the file if left out.", rare=True
    )
    edition: str = option("", "The book's edition, for the crib.", rare=True)

    def gather_books(self) -> list[OwnBook]:
        """The crib's books, one for each column."""
        return [self._gather_first(self._share_out_words(1)[0])]

    def replace_books(self, books: Sequence[OwnBook]) -> Self:
        return self.model_copy(update={"book": books[0]})

    def _gather_first(self, written: tuple[str, ...]) -> OwnBook:
        if isinstance(self.book, OwnBook):
            return self.book
        return OwnBook(self.book, self.words, self.title, self.edition, self.page_offset, written)

    def _share_out_words(self, books: int) -> list[tuple[str, ...]]:
        """Sort the PAGE=WORD texts by book. Those that name no book are for the first."""
        by_book: list[tuple[str, ...]] = [()] * books
        for text in self.word:
            match = _FOR_A_BOOK.fullmatch(text)
            number, written = (int(match[1]), match[2]) if match else (1, text)
            if not 1 <= number <= books:
                raise PropgenError(
                    "'{text}' is for book {number}, which this crib does not have.",
                    text=text,
                    number=number,
                    option="word",
                )
            by_book[number - 1] += (written,)
        return by_book


class FittedBookOptions(BookOptions):
    """Takes no words from a recipe that gives them to another crib, whose places differ."""

    words: Path | None = only_if_unclaimed(BookOptions, "words")
    word: tuple[str, ...] = only_if_unclaimed(BookOptions, "word")
    title: str = only_if_unclaimed(BookOptions, "title")
    edition: str = only_if_unclaimed(BookOptions, "edition")


class SeveralBooksOptions(BookOptions):
    """Up to three books on one insert, for a free choice of book or a second performance."""

    also: tuple[BookChoice, ...] = option(
        (),
        "A second or third book for the same insert, or a table of its words. "
        "Correct its words like 2:25=door.",
        max_length=2,
    )
    also_title: tuple[str, ...] = option((), "The other books' titles, in order.", rare=True)
    also_offset: tuple[int, ...] = option((), "The other books' page offsets, in order.", rare=True)

    def gather_books(self) -> list[OwnBook]:
        for name in ("also_title", "also_offset"):
            if len(getattr(self, name)) > len(self.also):
                raise UsageError(
                    "{setting} is given more often than {--also}.",
                    setting=Setting(name),
                    option=name,
                )
        first, *others = self._share_out_words(1 + len(self.also))
        spelt = zip_longest(self.also, self.also_title, self.also_offset, others)
        return [self._gather_first(first), *(_gather_other(*parts) for parts in spelt)]

    def replace_books(self, books: Sequence[OwnBook]) -> Self:
        return self.model_copy(update={"book": books[0], "also": tuple(books[1:])})


def _gather_other(
    given: Path | OwnBook, title: str | None, offset: int | None, written: tuple[str, ...]
) -> OwnBook:
    if isinstance(given, OwnBook):
        return given
    if given.suffix.lower() in _TABLES:
        return OwnBook(word_list=given, title=title or "", written=written)
    return OwnBook(given, title=title or "", page_offset=offset, written=written)


def name_row(book_number: int, page: int) -> str:
    """Name a page as the `word` option and the proof's regions do: 25, or 2:25 in book 2."""
    return str(page) if book_number == 1 else f"{book_number}:{page}"
