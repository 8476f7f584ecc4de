"""Finds the numbers at the edges of a page that could be its page number."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from propgen.books import titles
from propgen.books.layout.side_notes import is_line_number
from propgen.books.lines import Line, Token, enclose
from propgen.books.tolerances import USUAL

EDGE_ROWS = 4
APART = 1.3  # times the leading
WORDS_OF_PROSE = 7  # on a line: more than most running heads have
LONGEST_HEAD = 10  # words
CELL_GAP = 1.5  # ems, that part a number from the rest of its row
ALONE, AT_ROW_END, WITHIN_ROW = 4, 2, 1  # weights; the outermost row adds 1

_DIGIT = re.compile(r"\d")
_NUMBER = re.compile(r"(?<![^\W_])(?<!\d[.,:])\d{1,4}(?![^\W_]|[.,:]\d)")
_OUT_OF = re.compile(r"(?<=\d)\s*(/|of|von|de|sur|di|van|из|από|z)\s*\d+", re.IGNORECASE)
_WORD_FOR_PAGE = re.compile(
    r"\b(page|pg|p|seite|s|p[aá]gina|p[aá]g|strona|стр|страница|σελ|σελίδα)\.?(?=\W*\d)",
    re.IGNORECASE,
)
_SECTION = re.compile(r"\d+( ?[-–]|[-–] )\d+")  # as a textbook's head has: 11-3
_LABELLED = re.compile(
    r"\b(unit|module|exercise|problem|example|fig|figure|table|no|vol)\.? ?\d+\b", re.I
)
_DIVIDER = re.compile(r"[•·|]")
_SPACED_DIGITS = re.compile(r"\d( \d){1,2}")


class Folio(NamedTuple):
    number: int
    weight: int  # how much it looks like a page number
    at_top: bool
    depth: int  # rows between it and the edge
    aside: Token | None = None  # if it stands in a side margin, level with the text
    is_apart: bool = False  # white space parts its row from the text
    is_clear: bool = True  # False if OCR may have misread it
    is_usual: bool = True  # False if it is set like a chapter's number, or opens a note or an item


def find_folios(rows: Sequence[Line]) -> list[Folio]:
    """The numbers beside the text, and in the rows at the top and the foot."""
    beside = list(_find_beside_text(rows))
    steps = [below.baseline - above.baseline for above, below in pairwise(rows)]
    leading = median(steps) if len(steps) > 2 else 0
    size = median(row.style.size for row in rows) if rows else 0
    return beside + [
        Folio(
            number,
            weight + 1 if depth == 0 else weight,
            at_top,
            depth,
            is_apart=_is_apart(edge[depth : depth + 2], leading),
            is_clear=all(t.legible and t.is_clear for t in row.tokens if str(number) in t.text),
            is_usual=row.style.size < USUAL.drop_cap * size
            and (weight == ALONE or len(row.tokens) <= LONGEST_HEAD),
        )
        for at_top, edge in ((True, rows), (False, rows[::-1]))
        for depth, row in enumerate(edge[:EDGE_ROWS])
        if _DIGIT.search(row.text)
        for number, weight in _find_numbers(row)
        if all(number != folio.number for folio in beside)
    ]


def _is_apart(row_and_next: Sequence[Line], leading: float) -> bool:
    row, *inner = row_and_next
    return not inner or abs(inner[0].baseline - row.baseline) > APART * (leading or row.style.size)


def _find_beside_text(rows: Sequence[Line]) -> Iterator[Folio]:
    for place, row in enumerate(rows):
        for token in row.tokens[:1] + row.tokens[1:][-1:]:
            if not (token.text.isdecimal() and _NUMBER.fullmatch(token.text)):
                continue
            # A running head may hang its number in the margin too, but is no line of prose.
            is_inner = EDGE_ROWS <= place < len(rows) - EDGE_ROWS
            if (is_inner or _is_full_line(row, token)) and _is_outside(token, rows):
                is_usual = not is_line_number(token)
                yield Folio(int(token.text), ALONE, False, EDGE_ROWS, token, is_usual=is_usual)


def _is_full_line(row: Line, number: Token) -> bool:
    others = [token for token in row.tokens if token is not number]
    is_unbroken = Line(others).widest_gap < USUAL.cell_gap * row.style.size
    return is_unbroken and len(others) >= WORDS_OF_PROSE


def _is_outside(number: Token, rows: Sequence[Line]) -> bool:
    text = enclose(token.box for row in rows for token in row.tokens if token is not number)
    gap = max(text.left - number.box.right, number.box.left - text.right)
    return gap > number.style.size


def _find_numbers(row: Line) -> Iterator[tuple[int, int]]:
    """Yield each of the row's numbers that may be the page's, with its weight."""
    for cell in row.split_cells(CELL_GAP * row.style.size):
        text = " ".join(token.text for token in cell)
        for no_page_number in (_SECTION, _LABELLED, _OUT_OF, _WORD_FOR_PAGE):
            text = no_page_number.sub("", text)
        if _SPACED_DIGITS.fullmatch(text):
            text = text.replace(" ", "")
        for part in _DIVIDER.split(text):
            for match in _NUMBER.finditer(part):
                before, after = part[: match.start()], part[match.end() :]
                if before.strip().isalpha() and titles.is_chapter_line(before + match[0]):
                    continue  # as in Chapter 4
                worded_sides = sum(any(map(str.isalnum, side)) for side in (before, after))
                yield int(match[0]), (ALONE, AT_ROW_END, WITHIN_ROW)[worded_sides]
