"""Takes off what surrounds the text: running heads, page numbers, footers and side notes."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from propgen.books.layout.folios import ALONE, EDGE_ROWS, Folio
from propgen.books.layout.rows import leading_of
from propgen.books.lines import Line, Style

APART = 1.3  # times the leading
ALIKE = 0.85

_NOT_LETTERS = re.compile(r"[\W\d_]+")


class Sheet(NamedTuple):
    """A page's rows, and the style of its body text."""

    rows: Sequence[Line]
    body: Style
    scanned: bool = False

    def edge(self, at_top: bool) -> Sequence[Line]:
        return (self.rows if at_top else self.rows[::-1])[: EDGE_ROWS + 1]

    def gap_after(self, at_top: bool, depth: int) -> bool:
        """Whether white space parts this row from those further in."""
        edge = self.edge(at_top)
        if depth + 1 >= len(edge):
            return True
        step = abs(edge[depth + 1].baseline - edge[depth].baseline)
        return step > APART * leading_of(self.rows, self.body.size)


Neighbours = Callable[[], Iterator[Sheet]]  # lazy, as each may cost a page of OCR


def without_margins(sheet: Sheet, folio: Folio | None, neighbours: Neighbours) -> Sequence[Line]:
    top, foot = (_margin_depth(sheet, at_top, folio, neighbours) for at_top in (True, False))
    return sheet.rows[top : max(top, len(sheet.rows) - foot)]


def _margin_depth(sheet: Sheet, at_top: bool, folio: Folio | None, neighbours: Neighbours) -> int:
    """How many rows at this edge belong to the margin."""
    margin = folio.depth + 1 if folio and folio.at_top == at_top else 0
    has_head = bool(margin) and _letters(sheet.edge(at_top)[margin - 1]) != ""
    for depth, row in list(enumerate(sheet.edge(at_top)))[margin:EDGE_ROWS]:
        apart = sheet.gap_after(at_top, depth)
        if depth == margin and not _letters(row) and apart and (depth == 0 and not folio):
            margin += not _is_display(row, sheet.body)  # a stray or roman-free page number
        elif (apart or _stands_out(row, sheet)) and _repeats(sheet, at_top, depth, neighbours):
            outer = range(margin, depth)
            if all(
                _repeats(sheet, at_top, d, neighbours) or _is_small(sheet, at_top, d) for d in outer
            ):
                margin, has_head = depth + 1, True
        elif depth == margin and apart and _fills_slot(sheet, at_top, depth, has_head, neighbours):
            margin, has_head = depth + 1, True
    return margin


def _letters(row: Line) -> str:
    return _NOT_LETTERS.sub("", row.text).casefold()


def _is_display(row: Line, body: Style) -> bool:
    return row.style.size > 1.15 * body.size


def _is_small(sheet: Sheet, at_top: bool, depth: int) -> bool:
    return sheet.edge(at_top)[depth].style.size < 0.95 * sheet.body.size


def _stands_out(row: Line, sheet: Sheet) -> bool:
    measure = max(other.box.width for other in sheet.rows)
    return row.style != sheet.body or row.text.isupper() or row.box.width < 0.6 * measure


def _level_with(row: Line, other: Sheet, at_top: bool) -> Iterator[tuple[int, Line]]:
    slack = other.body.size * (4 if other.scanned else 0.4)
    for depth, candidate in enumerate(other.edge(at_top)[:EDGE_ROWS]):
        if abs(candidate.baseline - row.baseline) <= slack:
            yield depth, candidate


def _repeats(sheet: Sheet, at_top: bool, depth: int, neighbours: Neighbours) -> bool:
    """Whether pages close by have the same words in the same place."""
    row = sheet.edge(at_top)[depth]
    letters = _letters(row)
    echoes = (
        other
        for other in neighbours()
        for _, twin in _level_with(row, other, at_top)
        if SequenceMatcher(None, letters[:100], _letters(twin)[:100]).ratio() >= ALIKE
    )
    needed = 1 if depth == 0 and sheet.gap_after(at_top, 0) else 2
    return bool(letters) and sum(1 for _ in zip(range(needed), echoes, strict=False)) == needed


def _fills_slot(
    sheet: Sheet, at_top: bool, depth: int, has_head: bool, neighbours: Neighbours
) -> bool:
    """Whether pages close by all keep this height for a lone row, as for a changing head."""
    row = sheet.edge(at_top)[depth]
    if _is_display(row, sheet.body) or (has_head and not _is_small(sheet, at_top, depth)):
        return False
    lone = 0
    for other in neighbours():
        twins = [twin_depth for twin_depth, _ in _level_with(row, other, at_top)]
        if any(other.gap_after(at_top, twin_depth) for twin_depth in twins):
            lone += 1
        elif twins:
            return False
    return lone >= 2


def stray_folio(folios: Sequence[Folio], number: int) -> Folio | None:
    """This page's number, printed where its neighbours do not have theirs."""
    return next((f for f in folios if f.number == number and f.weight >= ALONE), None)
