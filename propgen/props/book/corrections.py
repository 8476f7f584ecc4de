"""What the user says of their book, for every prop that reads one: its title, and its words."""

import re
from collections.abc import Sequence
from pathlib import Path

from propgen.errors import PropgenError, blaming
from propgen.framework.options import PageOffsetOptions, option
from propgen.inputs.words import Words, parse_corrections, read_words
from propgen.tricks.book_test import Force

_FOR_A_BOOK = re.compile(r"\s*(\d)\s*:(\s*\d+\s*=.*)", re.DOTALL)  # as in 2:25=door


class CorrectionOptions(PageOffsetOptions):
    words: Path | None = option(
        None, "A table or list of the words. With a book, it replaces just those entries."
    )
    word: tuple[str, ...] = option((), "Replace one entry's word, as PAGE=WORD.", rare=True)
    title: str = option(
        "", "The book's title, for the crib. Read from the file if left out.", rare=True
    )
    edition: str = option("", "The book's edition, for the crib.", rare=True)

    def corrections(self, books: int = 1) -> list[list[str]]:
        """Each book's PAGE=WORD texts. Those that name no book are for the first."""
        by_book: list[list[str]] = [[] for _ in range(books)]
        for text in self.word:
            match = _FOR_A_BOOK.fullmatch(text)
            number, correction = (int(match[1]), match[2]) if match else (1, text)
            if not 1 <= number <= books:
                raise PropgenError(
                    "'{text}' is for book {number}, which this crib does not have.",
                    text=text,
                    number=number,
                    option="word",
                )
            by_book[number - 1].append(correction)
        return by_book


def given_words(places: Sequence[Force], file: Path | None, corrections: Sequence[str]) -> Words:
    """The words of a file, if there is one, with single corrections laid over them."""
    positions = {place.page: place.position for place in places}
    with blaming("word"):
        typed = parse_corrections(corrections, positions)
    if file is None:
        return typed
    with blaming("words"):
        listed = read_words(file, positions)
    others = {page: words for page, words in listed.others.items() if page not in typed.by_page}
    doubts = {page: doubt for page, doubt in listed.doubts.items() if page not in typed.by_page}
    return listed._replace(
        by_page=listed.by_page | typed.by_page,
        warnings=listed.warnings + typed.warnings,
        others={**others, **typed.others},
        doubts=doubts,
    )
