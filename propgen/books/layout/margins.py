"""Weighs the evidence that the rows at a page's top or foot are running heads and footers.

A row is certain to be one if it holds the page's number, is tagged as one, recurs on most pages
of its side, or is plainly no prose and stands where the other pages have no body text.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from propgen.books import titles
from propgen.books.layout.edge_rows import EdgeRow, list_edge_rows
from propgen.books.layout.folios import ALONE, Folio
from propgen.books.layout.sheet import Neighbours, PageRows
from propgen.books.lines import Role
from propgen.books.tolerances import CERTAIN, LIKELY, POSSIBLE, Tolerances


class OtherEdge(NamedTuple):
    rows: list[EdgeRow]
    is_same_side: bool  # heads often differ between left and right pages


class Margin:
    """The top or the foot of one page."""

    def __init__(
        self,
        sheet: PageRows,
        at_top: bool,
        folio: Folio | None,
        neighbours: Neighbours,
        limits: Tolerances,
    ) -> None:
        self._sheet, self._at_top, self._folio = sheet, at_top, folio
        self._neighbours, self._limits = neighbours, limits
        self._rows = list_edge_rows(sheet, at_top, limits)

    def count_rows(self) -> int:
        """How many rows belong to the margin."""
        points = list(self._score_rows())
        for depth in reversed(range(len(points) - 1)):
            # What lies outside a running head, such as an advert, is margin as well.
            most = LIKELY if self._rows[depth].is_text else CERTAIN
            points[depth] = max(points[depth], min(points[depth + 1], most))
        return next((n for n, each in enumerate(points) if each < self._limits.enough), len(points))

    def _score_rows(self) -> Iterator[int]:
        """Yield each row's points, from the outside in, until the body is reached."""
        declared = [n for n, row in enumerate(self._rows) if self._is_declared(row, n)]
        deepest = max(declared, default=0)
        for depth, row in enumerate(self._rows):
            if depth in declared:
                yield CERTAIN
            elif depth < deepest and not row.is_text:
                yield 0  # needs no evidence of its own
            else:
                points = self._score_row(row, depth)
                yield points
                is_body = points < LIKELY and (row.is_text or depth > 0)
                if is_body and not self._is_outside(row) and depth >= deepest:
                    return

    def _is_declared(self, row: EdgeRow, depth: int) -> bool:
        """Whether it holds the page's number, or the file tags it as margin."""
        folio = self._folio
        if folio and (folio.at_top, folio.depth) == (self._at_top, depth) and not folio.aside:
            return folio.weight >= ALONE or row.is_apart or row.is_unlike_prose
        outermost = self._rows[: depth + 1]
        return all(each.line.tokens[0].tag is Role.MARGIN for each in outermost) and all(
            token.tag is Role.MARGIN for token in row.line.tokens
        )

    def _score_row(self, row: EdgeRow, depth: int) -> int:
        height = row.line.baseline / self._sheet.size[1]
        if row.words and (height if self._at_top else 1 - height) > self._limits.edge:
            return 0
        if row.scale < self._limits.tiny and self._is_outside(row):
            return CERTAIN
        is_slow_to_check = self._sheet.scanned and row.is_text
        if is_slow_to_check or len(row.line.tokens) > self._limits.longest_head:
            return 0
        if row.is_large:  # a heading, unless the same one tops each page
            return 0 if titles.is_chapter_line(row.line.text) else self._score_words(row, depth)
        is_stray_number = not (row.words or self._folio or depth) and row.is_apart
        if is_stray_number or (self._at_top and row.is_guide_words):
            return CERTAIN
        return max(self._score_words(row, depth), self._score_place(row, depth))

    def _score_words(self, row: EdgeRow, depth: int) -> int:
        """The points for other pages having the same words in the same place."""
        if not row.words:
            return 0
        echoes: list[bool] = []
        side: list[bool] = []
        is_among_text = False  # on the level of other pages' body text, as a refrain is
        for other in self._others:
            twins = self._find_twins(row, depth, other)
            is_copy = row.is_text and self._rows[-1].says_the_same(other.rows[-1])
            echoes.append(any(map(row.says_the_same, twins)) and not is_copy)
            is_among_text |= not echoes[-1] and any(twin.is_text for twin in twins)
            if other.is_same_side and (twins or self._has_text_by(row, other)):
                side.append(echoes[-1])
        is_among_text &= row.line.style == self._sheet.body and not self._sheet.scanned
        if is_among_text and row.line.text.endswith(","):
            return 0  # a greeting
        # Fewer of a scan's pages are compared, but no refrain is set as a head is on all of them.
        is_head = self._sheet.scanned and row.stands_out and all(side)
        needed = self._limits.echoes - 1 if is_head else self._limits.echoes
        if sum(echoes) >= needed and sum(side) > len(side) / 2:
            if row.runs_on or row.line.text.endswith(",") or (is_among_text and not all(side)):
                return POSSIBLE
            if row.is_text or is_among_text:
                return POSSIBLE if row.is_text and is_among_text else LIKELY
            is_sentence = titles.ends_sentence(row.line.text) and row.line.style == self._sheet.body
            return LIKELY if is_sentence and self._is_under_head(depth) else CERTAIN
        return POSSIBLE if any(echoes) and row.is_apart else 0

    def _score_place(self, row: EdgeRow, depth: int) -> int:
        """The points for other pages keeping this height clear of text, as for a changing head."""
        text, is_under_head = row.line.text, self._is_under_head(depth)
        if is_under_head and row.line.style.bold and row.scale > self._limits.small:
            return 0  # a subheading
        if self._at_top and _is_end_of_sentence(text):
            return 0
        if not self._others:  # a lone photo
            return LIKELY if row.stands_out and not depth and not titles.ends_sentence(text) else 0
        votes = self._poll_other_pages(row, depth) if row.is_set_off else []
        is_usual = sum(votes) >= max(2, self._limits.most_pages * len(votes))
        is_habit = all(votes) and len(votes) >= self._limits.echoes
        is_above = row.is_set_off and self._is_above_the_text(row)
        if not (row.is_set_off and row.is_unlike_prose) or titles.is_addressed(text):
            if is_habit and not text.endswith(","):
                return LIKELY
            return POSSIBLE if is_usual or is_above or self._is_always_apart(row, depth) else 0
        if is_usual:
            # Under another head stands the text's first line, unless there is no sign of that.
            is_sentence = titles.ends_sentence(text) and not titles.is_title_case(text)
            is_plain = row.line.style == self._sheet.body and not self._sheet.scanned
            may_be_text = (is_under_head and is_sentence) or (
                (is_under_head or is_plain) and not all(votes)
            )
            return CERTAIN if (row.stands_out or is_habit) and not may_be_text else LIKELY
        if not is_above:
            return 0
        is_notice = row.scale < self._limits.small or titles.is_advert(text)
        return CERTAIN if row.stands_out and is_notice else LIKELY

    def _is_always_apart(self, row: EdgeRow, depth: int) -> bool:
        """Whether each page has a lone line here, which paragraphs seldom give by chance."""
        if not row.is_apart:
            return False
        twins = [twin for other in self._others for twin in self._find_twins(row, depth, other)]
        return len(twins) >= self._limits.echoes and all(twin.is_apart for twin in twins)

    def _is_under_head(self, depth: int) -> bool:
        return any(outer.is_head_like for outer in self._rows[:depth])

    def _poll_other_pages(self, row: EdgeRow, depth: int) -> list[bool]:
        """For each other page that can tell, whether it has such a row there, and not its text."""
        votes: list[bool] = []
        for other in self._others:
            twins = self._find_twins(row, depth, other)
            if any(twin.is_large for twin in twins):
                continue  # a chapter's first page
            if any(twin.is_set_off and row.looks_like(twin) for twin in twins):
                votes.append(True)
            elif twins and not other.is_same_side and all(twin.is_set_off for twin in twins):
                continue  # facing pages' heads may be set in different types
            elif twins or self._has_text_by(row, other):
                votes.append(False)
        return votes

    def _is_above_the_text(self, row: EdgeRow) -> bool:
        """Whether it lies outside the place at which this page's text and the others' start."""
        first = _find_first_text(self._rows)
        if first is None or not self._is_outside(row):
            return False
        starts = filter(None, (_find_first_text(other.rows) for other in self._others))
        return sum(map(first.is_level_with, starts)) >= 2

    def _is_outside(self, row: EdgeRow) -> bool:
        """Whether no other page's text comes as close to the edge."""
        if self._sheet.scanned:
            return False
        return bool(self._others) and not any(self._has_text_by(row, o) for o in self._others)

    def _has_text_by(self, row: EdgeRow, other: OtherEdge) -> bool:
        """Whether the other page's text, or a heading of it, has begun by this row's height."""
        first = next((each for each in other.rows if each.is_text or each.is_large), None)
        if first is None or self._sheet.scanned:
            return False
        further_in = (first.line.baseline - row.line.baseline) * (1 if self._at_top else -1)
        return further_in < self._sheet.body.size  # which leaves no room for this row

    def _find_twins(self, row: EdgeRow, depth: int, other: OtherEdge) -> list[EdgeRow]:
        """The other page's rows in the same place. Scans differ too much to go by heights."""
        if self._sheet.scanned:
            return other.rows[depth : depth + 1]
        return [twin for twin in other.rows if row.is_level_with(twin)]

    @cached_property
    def _others(self) -> list[OtherEdge]:
        return [
            OtherEdge(list_edge_rows(sheet, self._at_top, self._limits), step % 2 == 0)
            for step, sheet in self._neighbours()
        ]


def _is_end_of_sentence(text: str) -> bool:
    return text[:1].islower() and text.endswith((".", "?", "!")) and not titles.is_advert(text)


def _find_first_text(rows: list[EdgeRow]) -> EdgeRow | None:
    return next((row for row in rows if row.is_text), None)
