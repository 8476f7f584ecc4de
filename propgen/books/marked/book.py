"""A book whose file has no layout, but marks where each page of a printed edition begins."""

from collections.abc import Sequence

from propgen.books import titles
from propgen.books.book import Book
from propgen.books.lines import Line, Role, Token
from propgen.books.marked.pages import paginate
from propgen.books.marked.text import MarkedText, lacking
from propgen.books.page import Unread
from propgen.errors import PropgenError, blaming
from propgen.language import N_
from propgen.messages import Message


class MarkedBook(Book):
    def __init__(self, text: MarkedText, page_offset: int | None = None) -> None:
        super().__init__(text.imprint)
        self.guessed_encoding, self._missing = text.guessed_encoding, text.missing
        offset = page_offset or 0
        found = paginate(text)
        self._scraps = {number - offset: copies[0] for number, copies in found.items()}
        self._marked_twice = {number - offset for number, copies in found.items() if copies[1:]}
        self._disputed = {number - offset for number in text.disputed}
        if not self._scraps:
            self._require_whole()
            raise PropgenError(
                "{file} has no fixed pages: it does not mark where the pages of a printed edition "
                "begin. Make a book of your own from it with {propgen book typeset}, or look the "
                "words up in a paper copy with {--blank}.",
                file=self.file,
                option="book",
            )
        self.warn(
            Message(
                "The page markers in {file} follow one printed edition, and may be a word out "
                "where a word is split between pages. Check proof.pdf against your copy.",
                file=self.file,
            )
        )

    @property
    def pages(self) -> range:
        return range(max(1, min(self._scraps)), max(self._scraps) + 1)

    def require(self, numbers: Sequence[int]) -> None:
        if any(number not in self._scraps for number in numbers):
            self._require_whole()
        super().require(numbers)

    def _require_whole(self) -> None:
        if self._missing:
            with blaming("book"):
                raise lacking(self.file, self._missing)

    def lines(self, number: int, words: int = 0) -> list[Line]:
        lines = self._all_lines(number)
        for line in lines[:1] + lines[-1:]:
            if line.text == str(number):
                line.role, line.is_sure = Role.MARGIN, True
        if lines:
            self._label_running_head(lines[0], number)
        return lines

    def _all_lines(self, number: int) -> list[Line]:
        return [
            Line([Token(word) for word in words], part.role, is_sure=part.is_sure)
            for part, scrap in self._scraps.get(number, ())
            for line in scrap.split("\n")
            if (words := line.split())
        ]

    def _label_running_head(self, line: Line, number: int) -> None:
        """A text taken from page images may have kept them. A refrain recurs too, but less."""
        head = _without_folio(line, number)
        if line.role is Role.SPEAKER or not (titles.is_title(head) or titles.is_in_capitals(head)):
            return
        nearby = (number + step for step in (-4, -2, -1, 1, 2, 4))
        heads = [_without_folio(top, n) for n in nearby for top in self._all_lines(n)[:1]]
        if heads.count(head) >= (2 if head != line.text else 4):
            line.role, line.is_sure = Role.MARGIN, True
        elif heads.count(head) >= 2:
            line.is_sure = False

    def page_warnings(self, number: int) -> list[str]:
        if number not in self._scraps:
            reason = Message(N_("The file has no marker for page {page}."), page=number)
        elif number in self._marked_twice:
            reason = Message(
                N_("The file has two pages {page}, and this is the first."), page=number
            )
        elif number in self._disputed:
            reason = Message(N_("The file gives two places where page {page} begins."), page=number)
        else:
            return []
        return [Unread.because(reason)]


def _without_folio(line: Line, number: int) -> str:
    return " ".join(token.text for token in line.tokens if token.text != str(number))
