"""A scan with another program's OCR hidden in it: quick to read, but not to be taken on trust."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property

from propgen.books.book import Excerpt, Imprint
from propgen.books.entry import Entry
from propgen.books.page import Unread
from propgen.books.page_source import PageSource
from propgen.books.printed import PrintedBook
from propgen.errors import PropgenError
from propgen.messages import Message


class LayeredBook(PrintedBook):
    """Each word for a crib is read again from the page's picture, and the two are compared."""

    def __init__(
        self,
        imprint: Imprint,
        layer: PageSource,
        page_offset: int | None,
        scan: Callable[[], PageSource],
    ) -> None:
        super().__init__(imprint, layer, page_offset)
        self._imprint, self._scan = imprint, scan
        self._reread: set[int] = set()  # the pages on which the second reading prevailed

    @cached_property
    def _second(self) -> PrintedBook | None:
        try:
            second = PrintedBook(self._imprint, self._scan(), self._page_offset)
        except PropgenError:
            self.warn(
                Message(
                    "The text of {file} was made by OCR, and may hold misread words. Check "
                    "proof.pdf closely, or install the ocr extra for a second reading.",
                    file=self.file,
                )
            )
            return None
        second.numbering = self.numbering
        return second

    def checked_entry(self, page: int, position: int, letters: int = 0) -> Entry:
        first = self.entry(page, position, letters)
        if self._second is None:
            return first
        second = self._second.entry(page, position, letters)
        if any(isinstance(warning, Unread) for warning in second.warnings):
            if second.word is None or second.word == first.word or not _is_latin(first.opening):
                return first
            return _disputed(first, second)
        if second.word == first.word:
            return second if len(second.warnings) > len(first.warnings) else first
        self._reread.add(page)
        return _disputed(second, first)

    def excerpt(self, number: int, position: int) -> Excerpt:
        if number in self._reread and self._second:
            return self._second.excerpt(number, position)
        return super().excerpt(number, position)


def _is_latin(text: str) -> bool:
    return all(ord(letter) < 0x250 for letter in text if letter.isalpha())


def _disputed(likelier: Entry, other: Entry) -> Entry:
    reason = Message(
        "Two readings of the scan differ: the other gives '{word}'.", word=other.word or "no word"
    )
    return replace(likelier, warnings=(*likelier.warnings, Unread.because(reason)))
