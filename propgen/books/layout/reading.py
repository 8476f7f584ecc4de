"""From a page's rows to its lines in reading order, each with its role and whether that is sure."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from propgen.books.entry import Doubt
from propgen.books.layout.columns import columns_of
from propgen.books.layout.folios import Folio
from propgen.books.layout.lead_ins import with_lead_ins_parted
from propgen.books.layout.margins import Margin
from propgen.books.layout.ocr_noise import footnotes_start, mark_lost_hyphens, mark_lost_initials
from propgen.books.layout.qualms import find_qualms, find_skipped_prose
from propgen.books.layout.roles import assign_roles
from propgen.books.layout.sheet import Neighbours, PageRows
from propgen.books.layout.side_notes import beside_the_text
from propgen.books.layout.speakers import Form, speakers_forms
from propgen.books.layout.text_column import TextColumn
from propgen.books.lines import Bounds, Line, Role
from propgen.books.tolerances import LAX, STRICT, USUAL, Tolerances


class PageReading(NamedTuple):
    lines: list[Line]
    words_before_columns: int | None = None  # None if no blocks stand side by side


class PageLayout:
    def __init__(
        self,
        sheet: PageRows,
        folio: Folio | None,
        neighbours: Neighbours,
        replies: Sequence[Counter[Form]],
    ) -> None:
        # Scans differ from each other in size and place, so only clean pages are compared.
        alike = [] if sheet.scanned else [other for _, other in neighbours()]
        self._sheet = _without_code_if_typed(sheet.among(alike))
        self._top = min(other.rows[0].baseline for other in (sheet, *alike))
        self._folio, self._neighbours, self._replies = folio, neighbours, replies
        self._usual_rows: list[Bounds] = []
        self._usual_columns: list[list[Line]] = []
        self.read = cache(self._read)

    @cached_property
    def lines(self) -> list[Line]:
        """The usual reading, with all that a strict or a lax one would count otherwise marked."""
        usual = self.read(USUAL).lines
        counted = set(_counted(usual))
        doubtful = {
            box
            for limits in (STRICT, LAX)
            for box in counted ^ {*_counted(self.read(limits).lines)}
        }
        doubtful |= {t.box for line in find_skipped_prose(self._sheet, usual) for t in line.tokens}
        return [part for line in usual for part in _marked(line, doubtful)] if doubtful else usual

    @cached_property
    def other_orders(self) -> list[list[Line]]:
        """The readings that find other columns, and so come to the words in another order."""
        usual = _counted(self.read(USUAL).lines)
        others = (self.read(limits).lines for limits in (STRICT, LAX))
        return [lines for lines in others if not _in_same_order(usual, _counted(lines))]

    def find_doubts(self, word: Bounds | None) -> list[Doubt]:
        """Why a picture of the page may be misread by this word, or with none, by its end."""
        return list(find_qualms(self._sheet, self.lines, word)) if self._sheet.scanned else []

    def _read(self, limits: Tolerances) -> PageReading:
        sheet, folio = self._sheet, self._folio
        top, foot = (
            Margin(sheet, at_top, folio, self._neighbours, limits).depth()
            for at_top in (True, False)
        )
        end = max(top, len(sheet.rows) - foot)
        aside = folio.aside if folio else None
        rows, notes = beside_the_text(sheet.rows[top:end], sheet.body, aside, limits)
        columns = self._columns(rows, limits)
        blocks = [self._with_roles(column, n == 0, limits) for n, column in enumerate(columns)]
        head, footer = (
            [row.labelled(Role.MARGIN) for row in part]
            for part in (sheet.rows[:top], sheet.rows[end:])
        )
        body = [line for block in blocks for line in block]
        return PageReading([*head, *_in_place(notes, body), *footer], _words_before_columns(blocks))

    def _columns(self, rows: list[Line], limits: Tolerances) -> list[list[Line]]:
        """Parting columns is slow, so those that the usual reading has found serve for all."""
        boxes = [row.box for row in rows]
        if limits is USUAL or boxes != self._usual_rows or len(self._usual_columns) == 1:
            columns = columns_of(
                [r.labelled(Role.BODY) for r in rows], self._sheet.body.size, limits
            )
        else:
            columns = self._usual_columns
        if limits is USUAL:
            self._usual_rows, self._usual_columns = boxes, columns
        return [[line.labelled(line.role) for line in column] for column in columns]

    def _with_roles(self, lines: list[Line], is_first: bool, limits: Tolerances) -> list[Line]:
        sheet, speakers = self._sheet, speakers_forms(self._replies, limits.replies)
        end = footnotes_start(lines) if sheet.scanned else len(lines)
        column = TextColumn(lines[:end], sheet.body, sheet.size[0] / 2, limits, sheet.figures)
        assign_roles(column, self._top if is_first else lines[0].baseline, bool(speakers))
        if sheet.scanned:
            mark_lost_initials(column.lines)
            mark_lost_hyphens(column.lines)
        notes = (line.labelled(Role.NOTE) for line in lines[end:])
        return [*with_lead_ins_parted(column, speakers), *notes]


def _without_code_if_typed(sheet: PageRows) -> PageRows:
    """In a typewritten book, typewriter letters do not mean code."""
    if not sheet.body.mono:
        return sheet
    rows = [
        Line([token._replace(style=token.style._replace(mono=False)) for token in row.tokens])
        for row in sheet.rows
    ]
    return replace(sheet, rows=rows, body=sheet.body._replace(mono=False))


def _in_place(notes: Sequence[Line], body: Sequence[Line]) -> list[Line]:
    """Each side note goes before the first line that is as low as it is."""
    lines, waiting = [], list(notes)
    for line in body:
        while waiting and waiting[0].baseline <= line.box.bottom:
            lines.append(waiting.pop(0))
        lines.append(line)
    return lines + waiting


def _words_before_columns(blocks: Sequence[list[Line]]) -> int | None:
    words = 0
    for block, following in pairwise(blocks):
        if following[0].baseline < block[-1].baseline:
            return words
        words += len(_counted(block))
    return None


def _counted(lines: Sequence[Line]) -> list[Bounds]:
    """The counted tokens, each known by its place."""
    return [token.box for line in lines if line.role.is_counted for token in line.tokens]


def _in_same_order(one: Sequence[Bounds], other: Sequence[Bounds]) -> bool:
    shared = set(one) & set(other)
    return [box for box in one if box in shared] == [box for box in other if box in shared]


def _marked(line: Line, doubtful: set[Bounds]) -> Iterator[Line]:
    for is_doubtful, group in groupby(line.tokens, lambda token: token.box in doubtful):
        tokens = list(group)
        ends_block = line.ends_block and tokens[-1] is line.tokens[-1]
        yield replace(line, tokens=tokens, ends_block=ends_block, is_sure=not is_doubtful)
