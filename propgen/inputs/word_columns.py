"""Finds the page, position and word columns of a words file, by their headings or their content."""

import re
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from operator import eq
from typing import NamedTuple

from propgen.inputs.tables import Row

_NUMBER = r"(#|no|nr|num|number|index)"
_HEADINGS = {
    "page": re.compile(rf"(printed)?(pages?|pg|p|seite|p[aá]gina){_NUMBER}?"),
    "position": re.compile(rf"(word)?(positions?|pos|count|{_NUMBER})|wort{_NUMBER}"),
    "word": re.compile(r"(the|your|forced?)?words?|text|wort|mot|palabra"),
}
_WHOLE_NUMBER = re.compile(r"(?:page|pg|p|word|no|#|')?\.? ?0*(\d{1,4})(?:[.,]0*|st|nd|rd|th)?")


class WordColumns(NamedTuple):
    page: int
    position: int | None
    word: int
    first_row: int
    header: tuple[str, ...] = ()


def number_in(cell: str) -> int | None:
    match = _WHOLE_NUMBER.fullmatch(cell.lower())
    return int(match[1]) if match else None


def find_columns(rows: Sequence[Row], positions: Mapping[int, int]) -> WordColumns | None:
    """None if the rows name no pages."""
    headed = (_by_headings(row, place) for place, row in enumerate(rows))
    return next(filter(None, headed), None) or _by_content(rows, positions)


def _by_headings(row: Row, place: int) -> WordColumns | None:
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
    return WordColumns(page[0], position[0] if position else None, word[-1], place + 1, row.cells)


def _by_content(rows: Sequence[Row], positions: Mapping[int, int]) -> WordColumns | None:
    """With no headings, the page column is the one that holds the dice's pages."""
    table = [r for r in rows if r.cells[1:] and any(number_in(c) in positions for c in r.cells)]
    if not table or len(table) < len(rows) / 3:
        return None
    columns = list(zip_longest(*(row.cells for row in table), fillvalue=""))
    numbers = [list(map(number_in, column)) for column in columns]
    places = range(len(columns))
    page = max(places, key=lambda n: sum(number in positions for number in numbers[n]))
    if page == 0 and _is_numbered_list(rows, positions):
        return None
    forced = [positions.get(number or 0) for number in numbers[page]]
    matches = {n: sum(map(eq, numbers[n], forced)) for n in places if n != page}
    worded = [n for n in matches if any(cell and number_in(cell) is None for cell in columns[n])]
    worded = worded or [n for n in matches if not matches[n]][-1:]  # the words are all numerals
    numeric = [n for n in matches if n not in worded and any(columns[n])]
    position = max(numeric, key=matches.__getitem__, default=None)
    numbered = (row.cells[page:] and number_in(row.cells[page]) is not None for row in rows)
    first_row = next(n for n, is_numbered in enumerate(numbered) if is_numbered)
    return WordColumns(page, position, worded[0] if worded else len(columns), first_row)


def _is_numbered_list(rows: Sequence[Row], positions: Mapping[int, int]) -> bool:
    firsts = [number_in(row.cells[0]) for row in rows[-len(positions) :]]
    return firsts == list(range(1, len(positions) + 1)) != list(positions)
