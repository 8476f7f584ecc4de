"""From a page's rows to its lines in reading order, each with its role and whether that is sure."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

from propgen.books.entry import Doubt
from propgen.books.layout.columns import split_into_columns
from propgen.books.layout.folios import Folio
from propgen.books.layout.lead_ins import split_off_lead_ins
from propgen.books.layout.margins import Margin
from propgen.books.layout.ocr_noise import find_footnotes, mark_lost_hyphens, mark_lost_initials
from propgen.books.layout.qualms import find_qualms, find_skipped_prose
from propgen.books.layout.roles import assign_roles
from propgen.books.layout.sheet import Neighbours, PageRows
from propgen.books.layout.side_notes import split_off_side_notes
from propgen.books.layout.speakers import Form, choose_speaker_forms
from propgen.books.layout.text_column import TextColumn
from propgen.books.lines import Bounds, Line, Role
from propgen.books.tolerances import LAX, STRICT, USUAL, Tolerances


class PageReading(NamedTuple):
    lines: list[Line]
    counted: list[Bounds]  # the counted tokens, each known by its place
    words_before_columns: int | None  # None if no blocks stand side by side


class PageLayout:
    """One page, laid out when it is asked for."""

    def __init__(
        self,
        sheet: PageRows,
        folio: Folio | None,
        neighbours: Neighbours,
        replies: Sequence[Counter[Form]],
    ) -> None:
        # Scans differ from each other in size and place, so only clean pages are compared.
        alike = [] if sheet.scanned else [other for _, other in neighbours()]
        self._sheet = sheet.settle_body(alike)
        self._top = min(other.rows[0].baseline for other in (sheet, *alike))
        self._folio, self._neighbours, self._replies = folio, neighbours, replies
        self._usual_rows: list[Bounds] = []
        self._usual_columns: list[list[Line]] = []
        self.read = cache(self._read)

    @cached_property
    def lines(self) -> list[Line]:
        """The usual reading, with all that a strict or a lax one would count otherwise marked."""
        usual = self.read(USUAL)
        skipped = find_skipped_prose(self._sheet, usual.lines)
        doubtful = {token.box for line in skipped for token in line.tokens}
        for other in self._other_readings:
            doubtful |= set(usual.counted) ^ set(other.counted)
        if not doubtful:
            return usual.lines
        return [part for line in usual.lines for part in _split_off_doubtful(line, doubtful)]

    @cached_property
    def other_orders(self) -> list[list[Line]]:
        """The readings that find other columns, and so come to the words in another order."""
        usual, others = self.read(USUAL).counted, self._other_readings
        return [other.lines for other in others if not _are_in_same_order(usual, other.counted)]

    @property
    def _other_readings(self) -> list[PageReading]:
        """The strict and the lax reading, unless they count just what the usual one does."""
        usual = self.read(USUAL).counted
        return [reading for reading in map(self.read, (STRICT, LAX)) if reading.counted != usual]

    def find_doubts(self, word: Bounds | None) -> list[Doubt]:
        """Why a scan may be misread on the way to this word or, with none, to its end."""
        return list(find_qualms(self._sheet, self.lines, word)) if self._sheet.scanned else []

    def _read(self, limits: Tolerances) -> PageReading:
        sheet, folio = self._sheet, self._folio
        top, foot = (
            Margin(sheet, at_top, folio, self._neighbours, limits).count_rows()
            for at_top in (True, False)
        )
        end = max(top, len(sheet.rows) - foot)
        aside = folio.aside if folio else None
        rows, notes = split_off_side_notes(sheet.rows[top:end], sheet.body, aside, limits)
        columns = self._find_columns(rows, limits)
        blocks = [self._label_column(column, n == 0, limits) for n, column in enumerate(columns)]
        head, footer = (
            [row.copy_as(Role.MARGIN) for row in part]
            for part in (sheet.rows[:top], sheet.rows[end:])
        )
        body = [line for block in blocks for line in block]
        lines = [*head, *_insert_side_notes(notes, body), *footer]
        return PageReading(lines, _list_counted(lines), _count_words_before_columns(blocks))

    def _find_columns(self, rows: list[Line], limits: Tolerances) -> list[list[Line]]:
        """The columns, in lines of this reading's own."""
        boxes = [row.box for row in rows]
        # Parting columns is slow, so those that the usual reading has found serve for all.
        if limits is USUAL or boxes != self._usual_rows or len(self._usual_columns) == 1:
            columns = split_into_columns(rows, self._sheet.body.size, limits)
        else:
            columns = self._usual_columns
        if limits is USUAL:
            self._usual_rows, self._usual_columns = boxes, columns
        return [[line.copy_as(line.role) for line in column] for column in columns]

    def _label_column(self, lines: list[Line], is_first: bool, limits: Tolerances) -> list[Line]:
        sheet, speakers = self._sheet, choose_speaker_forms(self._replies, limits.replies)
        end = find_footnotes(lines) if sheet.scanned else len(lines)
        column = TextColumn(lines[:end], sheet.body, sheet.size[0] / 2, limits, sheet.figures)
        assign_roles(column, self._top if is_first else lines[0].baseline, bool(speakers))
        if sheet.scanned:
            mark_lost_initials(column.lines)
            mark_lost_hyphens(column.lines)
        notes = (line.copy_as(Role.NOTE) for line in lines[end:])
        return [*split_off_lead_ins(column, speakers), *notes]


def _insert_side_notes(notes: Sequence[Line], body: Sequence[Line]) -> list[Line]:
    """Put each side note before the first line that is as low as it is."""
    lines, waiting = [], list(notes)
    for line in body:
        while waiting and waiting[0].baseline <= line.box.bottom:
            lines.append(waiting.pop(0))
        lines.append(line)
    return lines + waiting


def _count_words_before_columns(blocks: Sequence[list[Line]]) -> int | None:
    words = 0
    for block, following in pairwise(blocks):
        if following[0].baseline < block[-1].baseline:
            return words
        words += len(_list_counted(block))
    return None


def _list_counted(lines: Sequence[Line]) -> list[Bounds]:
    return [token.box for line in lines if line.role.is_counted for token in line.tokens]


def _are_in_same_order(one: Sequence[Bounds], other: Sequence[Bounds]) -> bool:
    shared = set(one) & set(other)
    return [box for box in one if box in shared] == [box for box in other if box in shared]


def _split_off_doubtful(line: Line, doubtful: set[Bounds]) -> Iterator[Line]:
    """Yield the line in parts, of which those with doubtful tokens are unsure."""
    for is_doubtful, group in groupby(line.tokens, lambda token: token.box in doubtful):
        tokens = list(group)
        ends_block = line.ends_block and tokens[-1] is line.tokens[-1]
        yield replace(line, tokens=tokens, ends_block=ends_block, is_sure=not is_doubtful)
