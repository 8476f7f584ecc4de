"""A book as the book test sees it: printed pages, read only when they are asked for."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Self

from propgen.books.counter import PageCounter, suppress_page_failure
from propgen.books.counting import Word
from propgen.books.entry import Entry, Reading
from propgen.books.lines import Bounds
from propgen.books.numbered_pages import NumberedPages
from propgen.books.page import Page
from propgen.books.rules import ENTRY, PLAIN, Rule
from propgen.books.scans.layered import SecondReader
from propgen.errors import PropgenError
from propgen.inputs.text import warn_of_encoding
from propgen.messages import Message
from propgen.progress import track
from propgen.tricks.book_test import Force

if TYPE_CHECKING:
    from PIL.Image import Image

EXCERPT_PIXELS = 1200
_WORDS_SHOWN_AFTER = 2  # in an excerpt, past the word that is taken
_FEW_PAGES = 3  # so few may all be blank by chance, and are enough to know a dictionary by


@dataclass(frozen=True)
class Imprint:
    """The book's title, author and edition, as its file gives them."""

    file: str
    title: str
    author: str = ""
    edition: str = ""


class Excerpt(NamedTuple):
    """The top of a page, for a proof."""

    words: list[Word]  # those that the rule skips included
    picture: "Image | None" = None  # if the file shows the page as printed
    part: Bounds = Bounds(0, 0, 0, 0)  # of the page, that the picture shows


class Book:
    def __init__(
        self,
        imprint: Imprint,
        source: NumberedPages,
        *,
        second_reader: SecondReader | None = None,  # of a PDF's own text
        guessed_encoding: str | None = None,  # of a text that is not Unicode
        warnings: Sequence[Message] = (),  # about how the file was opened
    ) -> None:
        self.file, self.title = imprint.file, imprint.title
        # The performer tells one copy from another by this.
        self.description = " · ".join(filter(None, (imprint.author, imprint.edition, self.file)))
        self.source = source
        self.is_slow = source.pace.is_slow  # then each page takes about a second to read
        self.is_numbered = source.is_numbered  # False for one photo that shows no number
        self._counter, self._second_reader = PageCounter(source), second_reader
        self._guessed_encoding, self._warnings = guessed_encoding, warnings

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.source.close()

    @property
    def pages(self) -> range:
        """The printed page numbers, first to last."""
        return self.source.numbers

    @property
    def first_sound_page(self) -> int:
        """The first page, or the one that a single photo shows best."""
        return self.source.find_first_sound_page()

    def spans(self, number: int) -> bool:
        """Whether the book has a page with this printed number."""
        return self.source.spans(number)

    def require_pages(self, numbers: Sequence[int]) -> None:
        """Raise an error unless the book can give a crib for these pages."""
        # Finding a page of a scan is slow, and much of the work of reading it.
        missing = [number for number in track(numbers, "Finding pages") if not self.spans(number)]
        if self.source.can_do_without(missing, numbers):
            return
        is_too_short = not self.pages or max(numbers) > self.pages[-1]
        has = Message("no such pages")
        if self.pages:
            has = Message("pages {first} to {last}", first=self.pages[0], last=self.pages[-1])
        raise PropgenError(
            "{file} {too_short}: it has {has}, and the dice can force pages {first} to {last}. "
            "Use another book, or look the words up in a paper copy with {--blank}. If its pages "
            "were misjudged, give {--page-offset}.",
            file=self.file,
            too_short="is too short" if is_too_short else "starts too late",
            has=has,
            first=min(numbers),
            last=max(numbers),
            option="book",
        )

    def count_page(self, number: int, position: int, rule: Rule = PLAIN) -> Page:
        """The page, read at least as far as this position."""
        return self._counter.count_page(number, position, rule)

    def find_entry_quickly(self, page: int, position: int, rule: Rule = PLAIN) -> Entry:
        """Read the entry with no second reading, which is quick enough for a search."""
        return self._counter.find_entry(page, position, rule)

    def find_entry(self, page: int, position: int, rule: Rule = PLAIN) -> Entry:
        """Read the entry, and again by OCR where a PDF's own text is in doubt."""
        entry = self.find_entry_quickly(page, position, rule)
        if self._second_reader is None:
            return entry
        return self._second_reader.check(entry, self.count_page(page, position, rule), rule)

    def read(self, places: Collection[Force], rule: Rule = PLAIN) -> list[Entry]:
        """Read the entries for a crib, or raise an error if the book cannot give them."""
        self.require_pages([at.page for at in places])
        entries = [
            self.find_entry(at.page, at.position, rule) for at in track(places, "Reading pages")
        ]
        backwards = [
            at for at in places if self.count_page(at.page, at.position, rule).is_right_to_left
        ]
        if len(backwards) > len(places) / 2:
            raise PropgenError(
                "{file} is written from right to left, which propgen can neither count nor print. "
                "Look the words up by eye with {--blank}, and write them on the insert by hand.",
                file=self.file,
                option="book",
            )
        if len(entries) > _FEW_PAGES and not any(entry.opening for entry in entries):
            raise PropgenError(
                "No {things} could be read on pages {first} to {last} of {file}. Look them up by "
                "eye with {--blank}.",
                things="entries" if rule == ENTRY else "words",
                first=entries[0].page,
                last=entries[-1].page,
                file=self.file,
                option="book",
            )
        return entries

    def has_entries(self, numbers: Sequence[int]) -> bool:
        """Whether it looks like a dictionary or a directory, going by a few of these pages."""
        sample = list(filter(self.spans, numbers))[: 1 if self.is_slow else _FEW_PAGES]
        with suppress_page_failure():
            return sum(map(self._counter.entry_reader.has_entries, sample)) > len(sample) / 2
        return False

    def list_warnings(self, entries: Collection[Entry]) -> list[Message]:
        """List the warnings about the whole book that apply once these entries have been read."""
        warnings = [*self._warnings, *self.source.list_warnings()]
        for entry in entries:
            with suppress_page_failure():
                warnings += self.source.list_warnings_at(entry)
            if self._second_reader and entry.reading is Reading.UNCHECKED:
                warnings.append(self._second_reader.ask_for_ocr(entry.page))
        words = (entry.word or "" for entry in entries)
        warnings += warn_of_encoding(self.file, self._guessed_encoding, words)
        return list(dict.fromkeys(warnings))

    def get_counter(self, reading: Reading) -> PageCounter:
        if reading is Reading.SECOND and self._second_reader and self._second_reader.counter:
            return self._second_reader.counter
        return self._counter

    def cut_excerpt(
        self, number: int, position: int, reading: Reading = Reading.FIRST, rule: Rule = PLAIN
    ) -> Excerpt:
        """Cut out the top of the page to just past this word, as an entry's `reading` has it."""
        counter = self.get_counter(reading)
        page = counter.count_page(number, position, rule)
        words = page.list_words_to(position + _WORDS_SHOWN_AFTER)
        boxes = [word.box for word in words]
        with suppress_page_failure():
            return Excerpt(words, *counter.source.draw(number, boxes, EXCERPT_PIXELS))
        return Excerpt(words)

    def draw_page(self, number: int, pixels: int) -> "Image | None":
        """Draw the page with this many pixels on its longer side, if the file shows it."""
        with suppress_page_failure():
            return self.source.draw(number, (), pixels).image
        return None
