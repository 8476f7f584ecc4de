"""Takes off what surrounds the text: running heads, page numbers, footers and side notes."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from itertools import islice
from math import inf

from propgen.books import titles
from propgen.books.layout.folios import ALONE, EDGE_ROWS, WORDS_OF_PROSE, Folio
from propgen.books.layout.rows import leading_of
from propgen.books.layout.side_notes import without_side_notes
from propgen.books.lines import Line, Style

APART, FAR_APART = 1.3, 1.7  # times the leading
ALIKE = 0.85
LONGEST_HEAD = 24  # words

_ADVERT = re.compile(r"https?:|www\.|\w\.(com|org|net)\b|©")
_CODE = re.compile(r"[a-z]\d+[a-z]\w*")  # its figures are no page number
_NOT_LETTERS = re.compile(r"[\W\d_]+")


class PageRows:
    """A page's rows, and the style of its body text."""

    def __init__(self, rows: Sequence[Line], body: Style, scanned: bool) -> None:
        self.rows, self.body, self.scanned = rows, body, scanned

    @cached_property
    def leading(self) -> float:
        return leading_of(self.rows, self.body.size)

    def edge(self, at_top: bool) -> list["EdgeRow"]:
        """The rows at the top or the foot, from the outside in."""
        rows = (self.rows if at_top else self.rows[::-1])[: EDGE_ROWS + 1]
        inner = [*rows[1:], None]
        return [EdgeRow(self, *pair) for pair in zip(rows[:EDGE_ROWS], inner, strict=False)]


class EdgeRow:
    def __init__(self, sheet: PageRows, line: Line, next_in: Line | None) -> None:
        self.line, self._rows, self._next_in = line, sheet, next_in
        self.letters = _NOT_LETTERS.sub("", line.text).casefold()[:100]
        self.next_letters = _NOT_LETTERS.sub("", next_in.text) if next_in else ""
        self.is_large = line.style.size > 1.15 * sheet.body.size
        self.is_subheading = line.style.bold and line.style.size >= sheet.body.size
        self._space = abs(next_in.baseline - line.baseline) / sheet.leading if next_in else inf
        self.is_apart = self._space > APART

    @property
    def stands_out(self) -> bool:
        """Whether it looks unlike a line of a paragraph."""
        line, measure = self.line, max(row.box.width for row in self._rows.rows)
        if line.style != self._rows.body or line.text.isupper() or _ADVERT.search(line.text):
            return True
        is_sparse = sum(token.box.width for token in line.tokens) < 0.6 * measure
        return is_sparse and not self._reads_as_prose

    @property
    def is_head_like(self) -> bool:
        if self._is_cut_short or (self._space > FAR_APART and not self._reads_as_prose):
            return True
        is_unlike_next = self._next_in and self.line.style != self._next_in.style == self._rows.body
        return self.stands_out and bool(self.is_apart or is_unlike_next)

    @property
    def _is_cut_short(self) -> bool:
        """Whether it stops well before the line below does, though no sentence ends."""
        line, below = self.line, self._next_in
        if not below or below.baseline < line.baseline or len(below.tokens) < WORDS_OF_PROSE:
            return False
        return line.box.width < 0.6 * below.box.width and not titles.ends_sentence(line.text)

    @property
    def _reads_as_prose(self) -> bool:
        text, size = self.line.text, self.line.style.size
        indent = self.line.box.left - min(row.box.left for row in self._rows.rows)
        if indent > 4 * size or (self.is_apart and len(self.line.cells(3 * size)) > 1):
            return False
        is_name = " " in text and titles.is_title_case(text) and not titles.is_speech(text)
        runs_on = text[:1].islower() and not self.is_apart
        return not is_name and (runs_on or titles.ends_sentence(text))

    @property
    def is_guide_words(self) -> bool:
        """Whether it names the page's first word and a later one, as a dictionary's head does."""
        words, below = _words_in(self.line), _words_in(self._next_in) if self._next_in else []
        if not len(below) > len(words) == 2 or below[0] != words[0]:
            return False
        others = (row for row in self._rows.rows if row is not self.line)
        # A sentence is prose, and a name with figures is an entry in a phone book.
        is_text = titles.ends_sentence(self.line.text) or any(map(str.isdigit, self.line.text))
        return not is_text and any(words[1] in _words_in(row) for row in others)

    def is_level_with(self, other: "EdgeRow") -> bool:
        slack = self._rows.body.size * (4 if self._rows.scanned else 0.4)
        return abs(self.line.baseline - other.line.baseline) <= slack


def _words_in(line: Line) -> list[str]:
    return _NOT_LETTERS.sub(" ", line.text).casefold().split()


Neighbours = Callable[[], Iterator[PageRows]]  # lazy, as each may cost a page of OCR


def without_margins(sheet: PageRows, folio: Folio | None, neighbours: Neighbours) -> list[Line]:
    top, foot = (_margin_depth(sheet, at_top, folio, neighbours) for at_top in (True, False))
    rows = sheet.rows[top : max(top, len(sheet.rows) - foot)]
    return without_side_notes(rows, sheet.body, folio.aside if folio else None)


def _margin_depth(
    sheet: PageRows, at_top: bool, folio: Folio | None, neighbours: Neighbours
) -> int:
    """How many rows at this edge belong to the margin."""
    edge, depth = sheet.edge(at_top), 0
    if folio and folio.at_top == at_top and folio.depth < len(edge):
        row = edge[folio.depth]
        if folio.weight >= ALONE or row.is_apart or row.stands_out:
            depth = folio.depth + 1

    def twins(row: EdgeRow) -> Iterator[list[EdgeRow]]:
        return ([r for r in n.edge(at_top) if row.is_level_with(r)] for n in neighbours())

    def is_margin(row: EdgeRow) -> bool:
        if len(row.line.tokens) > LONGEST_HEAD:
            return False
        is_stray_number = not (row.letters or folio or depth or row.is_large) and row.is_apart
        if is_stray_number or (at_top and row.is_guide_words and not row.is_large):
            return True
        return _repeats(row, twins(row)) or _fills_slot(row, depth, twins(row))

    def is_over_head(row: EdgeRow, inner: EdgeRow) -> bool:
        """Whether this row is an advert above the running head."""
        is_lone = at_top and row.is_apart and inner.is_apart and not inner.is_subheading
        return is_lone and not inner.is_large and _repeats(inner, twins(inner))

    if not depth and len(edge) > 1 and is_over_head(*edge[:2]):
        depth = 2
    while depth < len(edge) and is_margin(edge[depth]):
        depth += 1
    return depth


def _repeats(row: EdgeRow, twins: Iterator[list[EdgeRow]]) -> bool:
    """Whether pages close by have the same words in the same place."""
    if not row.letters:
        return False
    if not (row.is_apart or row.stands_out):
        return _is_slogan(row, twins)
    if row.is_large and titles.is_chapter_line(row.line.text):
        return False  # short chapters differ only in their numbers
    echoes = (
        twin
        for level in twins
        for twin in level
        if SequenceMatcher(None, row.letters, twin.letters).ratio() >= ALIKE
        and _CODE.findall(row.line.text) == _CODE.findall(twin.line.text)
    )
    needed = 1 if row.stands_out and len(row.letters) > 4 else 2
    return len(list(islice(echoes, needed))) == needed


def _is_slogan(row: EdgeRow, twins: Iterator[list[EdgeRow]]) -> bool:
    """Whether it is a whole sentence that every page has, though their text differs."""
    text = row.line.text
    if not (text[:1].isupper() and text.endswith((".", "!"))):
        return False
    same = [twin for level in twins for twin in level if twin.line.text == text]
    return len(same) >= 4 and all(twin.next_letters != row.next_letters for twin in same)


def _fills_slot(row: EdgeRow, depth: int, twins: Iterator[list[EdgeRow]]) -> bool:
    """Whether the pages close by all keep this height for such a row, as for a changing head."""
    if row.is_large or (depth and row.is_subheading) or not row.is_head_like:
        return False
    filled = [any(twin.is_head_like for twin in level) for level in twins if level]
    return sum(filled) >= 2 and sum(filled) > 0.8 * len(filled)


def stray_folio(folios: Sequence[Folio], number: int) -> Folio | None:
    """This page's number, printed where its neighbours do not have theirs."""
    return next((f for f in folios if f.number == number and f.weight >= ALONE), None)
