"""Brings a words file that is typed freely, or laid on its side, into rows of cells."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from propgen.inputs.tables import Row, Sheet
from propgen.inputs.word_columns import Positions, WordTable
from propgen.inputs.word_headings import NOTES, PAGE_RANGE, is_header, number_in

_PAGE = r"(?:(?:p(?:ages?|[gp])?|s(?:eiten?)?|p[aá]g(?:ina)?)\.? ?)?"
_GAP = r"[ .:=)/,;–—>→-]+"
_TYPED_ROW = re.compile(
    rf"{_PAGE}(\d{{1,4}}){_GAP}"
    rf"(?:(?:word|wort|mot|palabra|w\.?)? ?#?(\d{{1,4}})(?![,.]\d{{3}}\b|[-/.]\d+$){_GAP})?(.+)",
    re.IGNORECASE,
)
_WORD_FIRST = re.compile(r"\S+ \d{1,4}")
_PUNCTUATED = re.compile(r"\d[.:)=] | [-–—=:] ")
_NUMERAL = re.compile(r"\W?\d{1,3}((,\d{3})+(\.\d+|th)?|,\d+)")
_NEXT_ENTRY = re.compile(rf"[ ,;]+(?={_PAGE}(\d{{1,4}}){_GAP}\S)", re.IGNORECASE)


def in_cells(sheet: Sheet, positions: Positions) -> Sheet:
    rows = [row for row in sheet.rows if not re.match(r"(#|//) \S", row.cells[0])]  # comments
    if any(map(is_header, rows)):
        return sheet._replace(rows=rows)
    if laid_out := _turned(rows, positions) or _spaced(rows, sheet.separator):
        return sheet._replace(rows=laid_out)
    typed = [row for row in rows if " " in row.cells[0] or len(row.cells) == 1]
    if sum(bool(_TYPED_ROW.fullmatch(" ".join(row.cells))) for row in typed) >= len(rows) / 2:
        rows = [part for row in rows for part in _split_by_hand(row, sheet, positions)]
    elif all(len(row.cells) == 1 for row in rows) and _is_word_first(rows):
        rows = [row._replace(cells=tuple(row.cells[0].rsplit(maxsplit=1))) for row in rows]
    return sheet._replace(rows=rows)


def with_numeral_whole(row: Row, column: int, table: WordTable) -> Row | None:
    """The row with a numeral such as 1,000 or 3,5 put back together, if that column has one."""
    in_use = {at for block in table.blocks for at in block}
    end = column + 1
    while end < len(row.cells) and _NUMERAL.fullmatch(",".join(row.cells[column : end + 1])):
        has_spare = len(row.cells) - (end - column) >= table.width
        if not (has_spare or (end not in in_use and len(row.cells[end]) == 3)):
            break
        end += 1
    cells = (*row.cells[:column], ",".join(row.cells[column:end]), *row.cells[end:])
    return row._replace(cells=cells) if end > column + 1 else None


def _is_word_first(rows: list[Row]) -> bool:
    return sum(bool(_WORD_FIRST.fullmatch(row.cells[0])) for row in rows) > len(rows) / 2


def _turned(rows: list[Row], positions: Positions) -> list[Row]:
    """Where the pages run along a row and the words along another, each column as a row."""
    for at, row in enumerate(rows[:-1]):
        pages = {number_in(cell) for cell in row.cells} & set(positions)
        if len(pages) >= max(4, len(row.cells) - 1):
            below = [each for each in rows[at : at + 3] if len(each.cells) > len(row.cells) / 2]
            columns = zip_longest(*(each.cells for each in below), fillvalue="")
            turned = [Row(below[-1].number, column) for column in columns]
            return turned + _turned(rows[at + len(below) :], positions)
    return []


def _spaced(rows: list[Row], separator: str) -> list[Row]:
    """A table whose columns only spaces part, if it has a one-word heading over each."""
    texts = [(separator or " ").join(row.cells) for row in rows]
    for at, text in enumerate(texts[:-1]):
        width, first = len(text.split()), texts[at + 1].split()
        is_even = len(first) == width or (len(first) > 2 and NOTES.search(text.lower()))
        are_bare = any(map(str.isdecimal, first)) and not _PUNCTUATED.search(texts[at + 1])
        if is_even and are_bare and is_header(Row(0, tuple(text.split()))):
            return [
                row._replace(cells=tuple(line.split(maxsplit=width - 1)))
                for row, line in zip(rows[at:], texts[at:], strict=True)
                if line is text or re.search(r"\d", line)
            ]
    return []


def _split_by_hand(row: Row, sheet: Sheet, positions: Positions) -> Iterator[Row]:
    """For rows with no one separator, like "25 25 door" or "Page 25, word 25: door"."""
    text = re.sub(r"(?<=\d)\0(?=\d{3}\b)", sheet.separator or " ", "\0".join(row.cells))
    text = text.replace("\0", " ")
    if not _TYPED_ROW.fullmatch(text):
        yield row
    while match := _TYPED_ROW.fullmatch(text):
        page, position, word = match.groups()
        span = PAGE_RANGE.match(text)
        if span and positions.get(int(page)) != int(span[2]) and int(span[2]) > int(page):
            yield Row(row.number, (span[0], text[span.end() :].strip(" .:=,")))
            return
        # Another table may stand beside this one.
        beside = (gap for gap in _NEXT_ENTRY.finditer(word) if int(gap[1]) in positions)
        gap = next(beside, None)
        word, text = (word[: gap.start()], word[gap.end() :]) if gap else (word, "")
        yield Row(row.number, tuple(filter(None, (page, position, word))))
