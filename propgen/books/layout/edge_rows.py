"""How the rows at a page's top or foot look, before they are compared with other pages'."""

import re
from difflib import SequenceMatcher
from functools import cached_property, lru_cache
from itertools import pairwise
from math import inf

from propgen.books import titles
from propgen.books.layout.folios import WORDS_OF_PROSE
from propgen.books.layout.sheet import PageRows
from propgen.books.lines import Line
from propgen.books.tolerances import Tolerances

EDGES_KEPT = 72  # a page's are wanted again for each page near it
PAGE_LETTERS = 4  # the most in a word that may only say "page"

_WORD = re.compile(r"\w*[^\W\d]\w*")  # not a bare number, which changes from page to page


class EdgeRow:
    """A row near the top or the foot. `inner` is the next row in from the edge."""

    def __init__(
        self, sheet: PageRows, line: Line, inner: "EdgeRow | None", limits: Tolerances
    ) -> None:
        self.line, self._sheet, self._inner, self._limits = line, sheet, inner, limits
        self._next_in = next_in = inner.line if inner else None
        self.scale = line.style.size / sheet.body.size
        is_rough = sheet.scanned and line.text.isupper()  # OCR takes capitals for larger type
        self.is_large = self.scale > (limits.display if is_rough else limits.large)
        self._space = abs(next_in.baseline - line.baseline) / sheet.leading if next_in else inf
        self.is_apart = self._space > limits.apart

    @cached_property
    def words(self) -> list[str]:
        return _WORD.findall(self.line.text.casefold())

    @cached_property
    def is_set_off(self) -> bool:
        """Whether anything parts it from the text, as a running head is parted."""
        if not self.line.text:  # a scan's line is left unread only within a paragraph
            return False
        if not self.words or self._is_cut_short:
            return True
        if self.is_apart or not (inner := self._inner) or not inner.words:
            return self.is_unlike_prose or (self.is_apart and self._has_space_of_its_own)
        if inner.line.style != self.line.style:
            return self.line.style != self._sheet.body
        return inner.is_apart and inner.is_unlike_prose and self._is_set_in  # a head of two lines

    @property
    def is_text(self) -> bool:
        """Whether it is a line like any other of the body, or of a quotation or code in it."""
        return self.scale > self._limits.tiny and not (self.is_large or self.is_set_off)

    @property
    def stands_out(self) -> bool:
        return self.is_apart and self.is_unlike_prose

    @property
    def is_head_like(self) -> bool:
        """Whether, in a margin, it says more than a page's number, and is no advert."""
        is_worded = len(self.words) > 2 or any(len(word) > PAGE_LETTERS for word in self.words)
        return is_worded and self.scale > self._limits.tiny and not titles.is_advert(self.line.text)

    @property
    def _is_set_in(self) -> bool:
        return self.line.box.left - self._sheet.left > 2 * self._limits.inset * self.line.style.size

    @cached_property
    def is_unlike_prose(self) -> bool:
        line, text, size = self.line, self.line.text, self.line.style.size
        return (
            line.style != self._sheet.body
            or titles.is_name(text)
            or text.isupper()
            or titles.is_advert(text)
            or self._is_set_in
            or len(line.split_cells(self._limits.cell_gap * size)) > 1
            or (self.is_apart and not titles.ends_sentence(text))
            or self._is_cut_short
        )

    @property
    def runs_on(self) -> bool:
        """Whether its sentence goes on in the next line."""
        is_full = self.line.box.width > self._limits.short * self._sheet.width
        return self.is_text and is_full and not titles.ends_sentence(self.line.text)

    @property
    def is_guide_words(self) -> bool:
        """Whether it names the page's first word and a later one, as a dictionary's head does."""
        text, below = self.line.text, self._next_in.text.casefold() if self._next_in else ""
        if len(self.words) != 2 or titles.ends_sentence(text) or any(map(str.isdigit, text)):
            return False
        later = (row.text.casefold() for row in self._sheet.rows if row is not self.line)
        first, *rest = _WORD.findall(below) or [""]
        is_first = first == self.words[0] and len(rest) > 1
        return is_first and any(self.words[1] in _WORD.findall(row) for row in later)

    def says_the_same(self, other: "EdgeRow") -> bool:
        if not self._sheet.scanned:
            return self.words == other.words
        ours, theirs = "".join(self.words), "".join(other.words)
        return SequenceMatcher(None, ours, theirs).ratio() >= self._limits.alike

    def looks_like(self, other: "EdgeRow") -> bool:
        if self._sheet.scanned:  # each picture has a scale of its own
            return abs(self.scale - other.scale) < self._limits.display - 1
        return self.line.style == other.line.style

    def is_level_with(self, other: "EdgeRow") -> bool:
        slack = self._limits.level * self._sheet.body.size
        return abs(self.line.baseline - other.line.baseline) <= slack

    @property
    def _is_cut_short(self) -> bool:
        """Whether it stops well before the line below does, though no sentence ends."""
        line, below = self.line, self._next_in
        if not below or below.baseline < line.baseline or len(below.tokens) < WORDS_OF_PROSE:
            return False
        is_short = line.box.width < self._limits.cut_short * below.box.width
        return is_short and not titles.ends_sentence(line.text)

    @property
    def _has_space_of_its_own(self) -> bool:
        """Whether no two paragraphs of the page are parted by as much space as it is."""
        sheet, slack = self._sheet, (self._limits.apart - 1) / 2
        return not any(
            abs((below.baseline - above.baseline) / sheet.leading - self._space) < slack
            for above, below in pairwise(sheet.rows)
            if self.line is not above and self.line is not below and len(below.tokens) > 1
        )


@lru_cache(EDGES_KEPT)
def list_edge_rows(sheet: PageRows, at_top: bool, limits: Tolerances) -> list[EdgeRow]:
    """The rows at the top or the foot, from the outside in."""
    edge: list[EdgeRow] = []
    for row in reversed((sheet.rows if at_top else sheet.rows[::-1])[: limits.edge_rows + 1]):
        edge.insert(0, EdgeRow(sheet, row, edge[0] if edge else None, limits))
    return edge[: limits.edge_rows]
