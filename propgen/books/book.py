"""A book as the book test sees it: printed pages, read only when they are asked for."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple, Self

from propgen.books.counting import Word
from propgen.books.dashes import with_hyphens
from propgen.books.entry import Entry
from propgen.books.lines import Bounds, Line
from propgen.books.page import Page
from propgen.books.spelling import bare, tidy
from propgen.errors import PropgenError
from propgen.messages import Message
from propgen.progress import track
from propgen.tricks.book_test import Force

if TYPE_CHECKING:
    from PIL.Image import Image

NEARBY_PAGES = 4  # how far to look for the book's own spelling of a word
USUAL_COUNT = 64  # words counted at first, which is more than five dice ask for
WORDS_TO_SPARE = 4  # read past the target, for the recounts and the word after


@dataclass(frozen=True)
class Imprint:
    """The book's title, author and edition, as its file gives them."""

    file: str
    title: str
    author: str = ""
    edition: str = ""


class Excerpt(NamedTuple):
    words: list[Word]  # those that the rule skips included
    picture: "Image | None" = None  # if the file shows the page as printed
    part: Bounds = Bounds(0, 0, 0, 0)  # of the page, that the picture shows


class Book(ABC):
    is_scan = False  # then each page takes about a second to read
    guessed_encoding: str | None = None  # of a text file that is not Unicode

    def __init__(self, imprint: Imprint) -> None:
        self.file, self.title = imprint.file, imprint.title
        self.author, self.edition = imprint.author, imprint.edition
        self.warnings: list[str] = []  # about the whole book; grows as pages are read
        self._read: dict[int, Page] = {}
        self._vocabulary = cache(self._words_of)

    @property
    def description(self) -> str:
        """The author, edition and file name, which tell this copy from others."""
        return " · ".join(filter(None, (self.author, self.edition, self.file)))

    @property
    @abstractmethod
    def pages(self) -> range:
        """The printed page numbers, first to last."""

    @abstractmethod
    def lines(self, number: int, words: int = 0) -> list[Line]:
        """The page in reading order. A scan is read only as far as this many words."""

    def other_orders(self, number: int, words: int = 0) -> list[list[Line]]:
        """Any other order in which the page's lines might fairly be read."""
        return []

    def text_of(self, number: int) -> list[Line]:
        """The page's lines with no care for their roles, from which to learn the book's words."""
        return self.lines(number)

    @abstractmethod
    def page_warnings(self, number: int) -> list[str]:
        """Why this may not be the page asked for, or why there is none."""

    def excerpt(self, number: int, position: int) -> Excerpt:
        """The top of the page, down to a little past this word."""
        page = self.page(number, position)
        last = page.counted[min(position + 2, len(page.counted)) - 1] if page.counted else None
        end = next((n + 1 for n, word in enumerate(page.words) if word is last), len(page.words))
        return Excerpt(page.words[:end])

    def close(self) -> None:
        self._read.clear()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def page(self, number: int, position: int) -> Page:
        """The page, read at least as far as this position."""
        needed = words = position + WORDS_TO_SPARE
        page = self._read.get(number)
        while page is None or not (page.is_whole or len(page.counted) >= needed):
            is_known = partial(self._is_known, number=number)
            mended = partial(
                with_hyphens,
                nearby=lambda: map(self.text_of, self._around(number)),
                is_known=is_known,
            )
            page = self._read[number] = Page(
                number,
                [mended(self.lines(number, words)), *self.other_orders(number, words)],
                mended(self.lines(number - 1)),
                is_known,
                self.page_warnings(number),
                most_words=max(USUAL_COUNT, 2 * words),
            )
            words += max(10, words // 2)
        return page

    def entry(self, number: int, position: int, letters: int = 0) -> Entry:
        """The first word from this position on that has at least this many letters."""
        page = self.page(number, position)
        while position > 0 and not page.is_read_for(position, letters, WORDS_TO_SPARE):
            page = self.page(number, len(page.counted) + 1)
        return page.entry(position, letters)

    def entries(self, forces: Collection[Force], letters: int = 0) -> list[Entry]:
        """The entries for a crib, or an error if the book does not span their pages."""
        self.require([force.page for force in forces])
        entries = [
            self.checked_entry(f.page, f.position, letters) for f in track(forces, "Reading pages")
        ]
        if 2 * sum(self.page(f.page, f.position).is_right_to_left for f in forces) > len(forces):
            raise PropgenError(
                "{file} is written from right to left, which propgen can neither count nor print. "
                "Look the words up by eye with {--blank}, and write them on the insert by hand.",
                file=self.file,
                option="book",
            )
        if len(entries) > 3 and not any(entry.opening for entry in entries):
            raise PropgenError(
                "No words could be read on pages {first} to {last} of {file}. Look them up by eye "
                "with {--blank}.",
                first=entries[0].page,
                last=entries[-1].page,
                file=self.file,
                option="book",
            )
        if self.guessed_encoding and not all((entry.word or "").isascii() for entry in entries):
            self.warn(
                Message(
                    "{file} is not Unicode, and was read as {guessed_encoding}. Check the "
                    "accented words; if they are wrong, save it as UTF-8.",
                    file=self.file,
                    guessed_encoding=self.guessed_encoding,
                )
            )
        return entries

    def checked_entry(self, page: int, position: int, letters: int = 0) -> Entry:
        """The entry, with any further check that is too slow to make on every word."""
        return self.entry(page, position, letters)

    def require(self, numbers: Sequence[int]) -> None:
        # Finding a page of a scan is slow, and much of the work of reading it.
        if not [number for number in track(numbers, "Finding pages") if not self.spans(number)]:
            return
        too_short = not self.pages or max(numbers) > self.pages[-1]
        has = Message("no such pages")
        if self.pages:
            has = Message("pages {first} to {last}", first=self.pages[0], last=self.pages[-1])
        raise PropgenError(
            "{file} {too_short}: it has {has}, and the dice can force pages {first} to {last}. "
            "Use another book, or look the words up in a paper copy with {--blank}. If its pages "
            "were misjudged, give {--page-offset}.",
            file=self.file,
            too_short="is too short" if too_short else "starts too late",
            has=has,
            first=min(numbers),
            last=max(numbers),
            option="book",
        )

    def spans(self, number: int) -> bool:
        return number in self.pages

    def warn(self, warning: str) -> None:
        if warning not in self.warnings:
            self.warnings.append(warning)

    def _is_known(self, word: str, number: int) -> bool:
        return any(word.casefold() in self._vocabulary(page) for page in self._around(number))

    def _around(self, number: int) -> list[int]:
        reach = 1 if self.is_scan else NEARBY_PAGES
        return sorted(range(number - reach, number + reach + 1), key=lambda n: abs(n - number))

    def _words_of(self, number: int) -> set[str]:
        # A line may start and end with halves of words, and what follows a drop cap is one too.
        inner = (
            token.text
            for line in self.text_of(number)
            for before, token in pairwise(line.tokens[:-1])
            if not before.drop_cap
        )
        return {bare(tidy(text)).casefold() for text in set(inner)}
