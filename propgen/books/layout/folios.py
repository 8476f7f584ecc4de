"""Finds the numbers at the top and foot of a page that could be its page number."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propgen.books.lines import Line

EDGE_ROWS = 4
ALONE, AT_ROW_END, WITHIN_ROW = 4, 2, 1

_NUMBER = re.compile(r"(?<![^\W_])(?<!\d[.,:])\d{1,4}(?![^\W_]|[.,:]\d)")
_OUT_OF = re.compile(r"(?<=\d)\s*(/|of|von|de|sur|di|van|из|από|z)\s*\d+", re.IGNORECASE)
_WORD_FOR_PAGE = re.compile(
    r"\b(page|pg|p|seite|s|p[aá]gina|p[aá]g|strona|стр|страница|σελ|σελίδα)\b\.?(?=\W*\d)",
    re.IGNORECASE,
)
_SPACED_DIGITS = re.compile(r"\d( \d){1,2}")


class Folio(NamedTuple):
    number: int
    weight: int  # how much it looks like a page number
    at_top: bool
    depth: int  # rows between it and the edge


def folios_in(rows: Sequence[Line]) -> list[Folio]:
    edges = {True: rows[:EDGE_ROWS], False: rows[::-1][:EDGE_ROWS]}
    return [
        Folio(number, weight + (depth == 0), at_top, depth)
        for at_top, edge in edges.items()
        for depth, row in enumerate(edge)
        for number, weight in _numbers_in(row)
    ]


def _numbers_in(row: Line) -> Iterator[tuple[int, int]]:
    for cell in row.cells(1.5 * row.style.size):
        text = " ".join(token.text for token in cell)
        text = _WORD_FOR_PAGE.sub("", _OUT_OF.sub("", text))
        if _SPACED_DIGITS.fullmatch(text):
            text = text.replace(" ", "")
        for match in _NUMBER.finditer(text):
            sides = (text[: match.start()], text[match.end() :])
            crowded = sum(any(map(str.isalnum, side)) for side in sides)
            yield int(match[0]), (ALONE, AT_ROW_END, WITHIN_ROW)[crowded]
