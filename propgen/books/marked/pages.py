"""The pages of a file that has no layout, but marks where each page of a printed edition begins."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from propgen.books import titles
from propgen.books.entry import Cause, Doubt
from propgen.books.lines import Line, Role, Token
from propgen.books.marked.drop_caps import join_drop_caps
from propgen.books.marked.headings import label_headings
from propgen.books.marked.speakers import label_speakers
from propgen.books.marked.text import BODY, MarkedText, PageBreak, Paragraph, Part, make_lack_error
from propgen.books.numbered_pages import NumberedPages
from propgen.errors import PropgenError, blaming
from propgen.language import N_
from propgen.messages import Message

NO_MARKER = Cause(N_("The file has no marker for page {page}."), is_unread=True)
MARKED_TWICE = Cause(N_("The file has two pages {page}, and this is the first."), is_unread=True)
TWO_STARTS = Cause(N_("The file gives two places where page {page} begins."), is_unread=True)

Scrap = tuple[Part, str]  # words of one part and one paragraph, on one page


class MarkedPages(NumberedPages):
    def __init__(self, text: MarkedText, page_offset: int | None = None) -> None:
        self._file, self._missing = text.imprint.file, text.missing
        found, offset = _gather_pages(text), page_offset or 0
        self._scraps = {number - offset: copies[0] for number, copies in found.items()}
        self._marked_twice = {number - offset for number, copies in found.items() if copies[1:]}
        self._disputed = {number - offset for number in text.disputed}
        if not self._scraps:
            self._require_whole()
            raise PropgenError(
                "{file} has no fixed pages: it does not mark where the pages of a printed edition "
                "begin. Make a book of your own from it with {propgen book typeset}, or look the "
                "words up in a paper copy with {--blank}.",
                file=self._file,
                option="book",
            )

    @property
    def numbers(self) -> range:
        return range(max(1, min(self._scraps)), max(self._scraps) + 1)

    def list_warnings(self) -> Iterator[Message]:
        yield Message(
            "The page markers in {file} follow one printed edition, and may be a word out "
            "where a word is split between pages. Check proof.pdf against your copy.",
            file=self._file,
        )

    def can_do_without(self, missing: Sequence[int], wanted: Sequence[int]) -> bool:
        if any(number not in self._scraps for number in wanted):
            self._require_whole()
        return not missing

    def _require_whole(self) -> None:
        if self._missing:
            with blaming("book"):
                raise make_lack_error(self._file, self._missing)

    def read_orders(self, number: int, words: int = 0) -> list[list[Line]]:
        lines = self._list_lines(number)
        for line in lines[:1] + lines[-1:]:
            if line.text == str(number):
                line.role, line.is_sure = Role.MARGIN, True
        if lines:
            self._label_running_head(lines[0], number)
        return [lines]

    def _list_lines(self, number: int) -> list[Line]:
        return [
            Line([Token(word) for word in words], part.role, is_sure=part.is_sure)
            for part, scrap in self._scraps.get(number, ())
            for line in scrap.split("\n")
            if (words := line.split())
        ]

    def _label_running_head(self, line: Line, number: int) -> None:
        """Label a top line that the pages nearby have too. A refrain recurs as well, but less."""
        head = _strip_folio(line, number)  # a text taken from page images may have kept them
        if line.role is Role.SPEAKER or not (titles.is_title(head) or titles.is_in_capitals(head)):
            return
        nearby = (number + step for step in (-4, -2, -1, 1, 2, 4))
        heads = [_strip_folio(top, n) for n in nearby for top in self._list_lines(n)[:1]]
        if heads.count(head) >= (2 if head != line.text else 4):
            line.role, line.is_sure = Role.MARGIN, True
        elif heads.count(head) >= 2:
            line.is_sure = False

    def find_doubts(self, number: int) -> list[Doubt]:
        if number not in self._scraps:
            cause = NO_MARKER
        elif number in self._marked_twice:
            cause = MARKED_TWICE
        elif number in self._disputed:
            cause = TWO_STARTS
        else:
            return []
        return [Doubt(cause, details={"page": number})]


def _strip_folio(line: Line, number: int) -> str:
    return " ".join(token.text for token in line.tokens if token.text != str(number))


def _gather_pages(text: MarkedText) -> dict[int, list[list[Scrap]]]:
    """Return the pages of each number, of which a file may have more than one.

    Those that stand in sequence are preferred, since the rest may be numbers in an index.
    """
    paragraphs = label_speakers(list(label_headings(join_drop_caps(text.paragraphs))))
    pages = list(_cut_into_pages(paragraphs))
    numbers = [None, *(number for number, _ in pages), None]
    in_sequence: dict[int, list[list[Scrap]]] = defaultdict(list)
    strays: dict[int, list[list[Scrap]]] = defaultdict(list)
    for at, (number, scraps) in enumerate(pages, 1):
        if number is not None:
            follows = numbers[at - 1] == number - 1 or numbers[at + 1] == number + 1
            (in_sequence if follows else strays)[number].append(scraps)
    return {**strays, **in_sequence}


def _cut_into_pages(paragraphs: Iterable[Paragraph]) -> Iterator[tuple[int | None, list[Scrap]]]:
    """Yield each page's number and text. A word that a break splits gets a hyphen."""
    page = PageBreak()
    scraps: list[Scrap] = []
    for part, runs in (group for paragraph in paragraphs for group in _group_by_part(paragraph)):
        text = ""
        for run, following in zip(runs, [*runs[1:], None], strict=True):
            text += run.text
            if run.page_break and run.page_break.label != page.label:
                is_mid_word = text[-1:].isalpha() and following and following.text[:1].isalpha()
                yield page.number, [*scraps, (part, f"{text}-" if is_mid_word else text)]
                page, scraps, text = run.page_break, [], ""
        scraps.append((part, text))
    yield page.number, scraps


def _group_by_part(paragraph: Paragraph) -> Iterator[tuple[Part, Paragraph]]:
    """Group the runs by their part. A page break or a space takes that of the run before it."""
    part, runs = BODY, []
    for run in paragraph:
        part = run.part if run.has_ink else part
        if run.text or run.page_break:
            runs.append(run._replace(part=part))
    return ((part, list(group)) for part, group in groupby(runs, key=lambda run: run.part))
