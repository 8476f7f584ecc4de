"""Finds the page, position and word columns of a words file, by their headings or their content."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from propgen.inputs.tables import Row

_NUMBER = r"(#|no|nr|num|number|index)"
_HEADINGS = {
    "page": re.compile(rf"(printed)?(pages?|pg|p|seite|p[aá]gina){_NUMBER}?"),
    "position": re.compile(rf"(word)?(positions?|pos|count|{_NUMBER})|wort{_NUMBER}"),
    "word": re.compile(r"(the|your|forced?)?words?|text|wort|mot|palabra"),
}
_WHOLE_NUMBER = re.compile(r"(?:page|pg|p|word|no|#|')?\.? ?0*(\d{1,4})(?:[.,]0*|st|nd|rd|th)?")


class Columns(NamedTuple):
    page: int
    position: int | None
    word: int
    first_row: int
    header: tuple[str, ...] = ()


def number_in(cell: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(cell.lower())
    return int(match[1]) if match else None


def find_columns(rows: Sequence[Row], positions: Mapping[int, int]) -> Columns | None:
    """None if the rows name no pages."""
    headed = (_by_headings(row, place) for place, row in enumerate(rows))
    return next(filter(None, headed), None) or _by_content(rows, positions)


def _by_headings(row: Row, place: int) -> Columns | None:
    names = [re.sub(r"\(.*\)|[^\w#]|_", "", cell[:60].lower()) for cell in row.cells]
    page, position, word = (
        [column for column, name in enumerate(names) if heading.fullmatch(name)]
        for heading in _HEADINGS.values()
    )
    if not (page and word):
        return None
    # A column headed # before the page's only numbers the rows.
    position = [column for column in position if column > page[0] or len(names[column]) > 2]
    position += word[:-1]  # "Page, Word, Word"
    return Columns(page[0], position[0] if position else None, word[-1], place + 1, row.cells)


def _by_content(rows: Sequence[Row], positions: Mapping[int, int]) -> Columns | None:
    wide = [row.cells for row in rows if len(row.cells) > 1]
    table = [cells for cells in wide if any(number_in(cell) in positions for cell in cells)]
    if not table or len(table) < len(rows) / 3:
        return None
    columns = range(max(map(len, table)))
    numbers = [[number_in(c[n]) if n < len(c) else None for c in table] for n in columns]
    page = max(columns, key=lambda n: sum(number in positions for number in numbers[n]))
    if [number_in(cells[0]) for cells in wide[-len(positions) :]] == [
        *range(1, len(positions) + 1)
    ]:
        if page == 0 and min(positions) != 1:
            return None  # a numbered list
    others = [n for n in columns if n != page]
    numeric = [n for n in others if sum(x is not None for x in numbers[n]) > len(table) / 2]
    textual = [n for n in others if n not in numeric and any(c[n:] and c[n] for c in table)]
    forced = [positions.get(number or 0) for number in numbers[page]]
    position = max(numeric, key=lambda n: sum(map(_same, numbers[n], forced)), default=None)
    if not textual and position is not None and not any(map(_same, numbers[position], forced)):
        textual, position = [position], None  # the words are numerals
    first_row = next(
        n
        for n, row in enumerate(rows)
        if row.cells[page:] and number_in(row.cells[page]) is not None
    )
    return Columns(page, position, textual[0] if textual else len(columns), first_row)


def _same(one: int | None, other: int | None) -> bool:
    return one == other
