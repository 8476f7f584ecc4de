"""What the user says of their book, for every prop that reads one: its title, and its words."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from propgen.books.book import Book
from propgen.books.entry import Entry
from propgen.errors import blaming
from propgen.framework.options import PageOffsetOptions, option
from propgen.inputs.words import Words, parse_corrections, read_words
from propgen.messages import Message
from propgen.tricks.book_test import Force


class CorrectionOptions(PageOffsetOptions):
    words: Path | None = option(
        None, "A table or list of the words. With a book, it replaces just those entries."
    )
    word: tuple[str, ...] = option((), "Replace one entry's word, as PAGE=WORD.", rare=True)
    title: str = option(
        "", "The book's title, for the crib. Read from the file if left out.", rare=True
    )
    edition: str = option("", "The book's edition, for the crib.", rare=True)

    def given_words(self, places: Sequence[Force]) -> Words:
        positions = {place.page: place.position for place in places}
        with blaming("word"):
            typed = parse_corrections(self.word, positions)
        with blaming("words"):
            listed = read_words(self.words, positions) if self.words else Words({}, [])
        return Words(listed.by_page | typed.by_page, listed.warnings + typed.warnings)


def corrected_entries(
    places: Sequence[Force], book: Book | None, given: Mapping[int, str]
) -> list[Entry]:
    found = {}
    if book:
        wanted = [place for place in places if place.page not in given or book.spans(place.page)]
        found = {entry.page: entry for entry in book.entries(wanted)}
    return [_entry(place, found.get(place.page), given) for place in places]


def _entry(place: Force, found: Entry | None, given: Mapping[int, str]) -> Entry:
    """A word from the user stands as it is: they have seen the page."""
    if place.page not in given:
        return found or Entry(
            place.page, place.position, None, (Message("No word was given for it."),)
        )
    if found and found.word == given[place.page]:
        return replace(found, warnings=(), others=())
    return Entry(place.page, place.position, given[place.page])
