"""A book whose file has no layout, but marks where each page of a printed edition begins."""

from collections.abc import Iterator

from propgen.books import titles
from propgen.books.book import Book
from propgen.books.lines import Line, Role, Token
from propgen.books.page import Unread
from propgen.books.passages import ITALIC_MARK, PAGE_MARK, Kind, RunningText
from propgen.errors import PropgenError
from propgen.messages import Message

_ROLES = {
    Kind.HEADING: Role.HEADING,
    Kind.TABLE: Role.TABLE,
    Kind.CAPTION: Role.CAPTION,
    Kind.NOTE: Role.NOTE,
}

Scrap = tuple[Kind, str]  # a line, or the part of it that is on one page


class MarkedBook(Book):
    def __init__(self, text: RunningText, page_offset: int | None = None) -> None:
        super().__init__(text.imprint)
        self._scraps: dict[int, list[Scrap]] = {}
        self._marked_twice: set[int] = set()
        for label, scraps in _pages(text):
            if label.isdecimal() and len(label) < 6:
                number = int(label) - (page_offset or 0)
                if self._scraps.setdefault(number, scraps) is not scraps:
                    self._marked_twice.add(number)
        if not self._scraps:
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

    def lines(self, number: int, words: int = 0) -> list[Line]:
        lines = self._all_lines(number)
        if lines and self._is_running_head(lines[0], number):
            lines = lines[1:]
        edges = (0, len(lines) - 1)
        return [
            line for at, line in enumerate(lines) if at not in edges or line.text != str(number)
        ]

    def _all_lines(self, number: int) -> list[Line]:
        return [
            Line([Token(run) for run in runs], _ROLES.get(kind, Role.BODY))
            for kind, scrap in self._scraps.get(number, ())
            if (runs := scrap.replace(ITALIC_MARK, "").split())
        ]

    def _is_running_head(self, line: Line, number: int) -> bool:
        """A text taken from page images may have kept them."""
        head = _without_folio(line, number)
        if not (titles.is_title(head) or titles.is_in_capitals(head)):
            return False
        nearby = (number + step for step in (-4, -2, -1, 1, 2, 4))
        heads = [_without_folio(top, n) for n in nearby for top in self._all_lines(n)[:1]]
        return heads.count(head) >= 2

    def page_warnings(self, number: int) -> list[str]:
        if number in self._marked_twice:
            self.warn("Some of the pages are marked twice, and the first of each is used.")
        if number not in self._scraps:
            return [Unread.because(Message("The file has no marker for page {page}.", page=number))]
        return []


def _without_folio(line: Line, number: int) -> str:
    return " ".join(token.text for token in line.tokens if token.text != str(number))


def _pages(text: RunningText) -> Iterator[tuple[str, list[Scrap]]]:
    label = ""
    scraps: list[Scrap] = []
    for passage in text.passages:
        for line in passage.lines:
            first, *rest = PAGE_MARK.split(line)
            scraps.append((passage.kind, first))
            for next_label, scrap in zip(rest[::2], rest[1::2], strict=True):
                if scraps[-1][1][-1:].isalpha() and scrap[:1].isalpha():
                    scraps[-1] = (passage.kind, scraps[-1][1] + "-")  # marked in mid-word
                if next_label != label:
                    yield label, scraps
                    label, scraps = next_label, []
                scraps.append((passage.kind, scrap))
    yield label, scraps
