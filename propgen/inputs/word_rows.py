"""Brings a words file that is typed freely, or laid on its side, into rows of cells."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from propgen.inputs.tables import Row, Sheet
from propgen.inputs.word_columns import Positions, WordTable
from propgen.inputs.word_headings import COMMA_NUMERAL, NOTES, PAGE_RANGE, is_header, number_in

_PAGE = r"(?:(?:p(?:ages?|[gp])?|s(?:eiten?)?|p[aá]g(?:ina)?)\.? ?)?"
_GAP = r"[ .:=)/,;–—>→-]+"
_TYPED_ROW = re.compile(
    rf"{_PAGE}(\d{{1,4}}){_GAP}"
    rf"(?:(?:word|wort|mot|palabra|w\.?)? ?#?(\d{{1,4}})(?![,.]\d{{3}}\b|[-/.]\d+$){_GAP})?(.+)",
    re.IGNORECASE,
)
_WORD_FIRST = re.compile(r"\S+ \d{1,4}")
_PUNCTUATED = re.compile(r"\d[.:)=] | [-–—=:] ")
_NEXT_ENTRY = re.compile(rf"[ ,;]+(?={_PAGE}(\d{{1,4}}){_GAP}\S)", re.IGNORECASE)


def in_cells(sheet: Sheet, positions: Positions) -> Sheet:
    rows = [row for row in sheet.rows if not re.match(r"(#|//) \S", row.cells[0])]  # comments
    if any(map(is_header, rows)):
        return sheet._replace(rows=rows)
    if laid_out := _turned(rows, positions) or _spaced(rows, sheet.separator):
        return sheet._replace(rows=laid_out, has_cells=False)
    typed = [row for row in rows if " " in row.cells[0] or len(row.cells) == 1]
    if sum(bool(_TYPED_ROW.fullmatch(" ".join(row.cells))) for row in typed) >= len(rows) / 2:
        return sheet._replace(
            rows=_typed_entries(rows, sheet.separator, positions), has_cells=False
        )
    if all(len(row.cells) == 1 for row in rows) and _is_word_first(rows):
        rows = [row._replace(cells=tuple(row.cells[0].rsplit(maxsplit=1))) for row in rows]
        return sheet._replace(rows=rows, has_cells=False)
    return sheet._replace(rows=rows)


def with_numeral_whole(row: Row, column: int, table: WordTable) -> Row | None:
    """The row with a numeral such as 1,000 or 3,5 put back together, if that column has one."""
    in_use = {at for block in table.blocks for at in block}
    end = column + 1
    while end < len(row.cells) and COMMA_NUMERAL.fullmatch(",".join(row.cells[column : end + 1])):
        has_spare = len(row.cells) - (end - column) >= table.width
        if not (has_spare or (end not in in_use and re.match(r"\d{3}(?!\d)", row.cells[end]))):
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


def _typed_entries(rows: list[Row], separator: str, positions: Positions) -> list[Row]:
    """For rows with no one separator, like "25 25 door" or "Page 25, word 25: door"."""
    texts = [_as_typed(row, separator) for row in rows]
    split = [list(_entries_in(text, positions)) for text in texts]
    # In tables side by side, "30 to 41 door" gives page 30 the word "to".
    are_side_by_side = sum(len(entries) > 1 for entries in split) > len(rows) / 2
    typed = []
    for row, text, entries in zip(rows, texts, split, strict=True):
        if not (are_side_by_side and entries[1:]):
            entries = _range_in(text, positions) or entries
        typed += [Row(row.number, cells) for cells in entries] or [row]
    return typed


def _as_typed(row: Row, separator: str) -> str:
    """The cells as one line, with the comma put back in a numeral such as 1,000."""
    text = re.sub(r"(?<=\d)\0(?=\d{3}\b)", separator or " ", "\0".join(row.cells))
    return text.replace("\0", " ")


def _entries_in(text: str, positions: Positions) -> Iterator[tuple[str, ...]]:
    while match := _TYPED_ROW.fullmatch(text):
        page, position, word = match.groups()
        beside = (gap for gap in _NEXT_ENTRY.finditer(word) if int(gap[1]) in positions)
        gap = next(beside, None)
        word, text = (word[: gap.start()], word[gap.end() :]) if gap else (word, "")
        yield tuple(filter(None, (page, position, word)))


def _range_in(text: str, positions: Positions) -> list[tuple[str, ...]]:
    """The one entry of a line such as "25-26 door", unless 26 is the word's position."""
    if not (_TYPED_ROW.fullmatch(text) and (span := PAGE_RANGE.match(text))):
        return []
    first, last = int(span[1]), int(span[2])
    is_range = first < last != positions.get(first)
    return [(span[0], text[span.end() :].strip(" .:=,"))] if is_range else []
