"""Brings a words file that is typed freely, or laid on its side, into rows of cells."""

import re
from collections.abc import Iterator
from itertools import pairwise, zip_longest

from propgen.inputs.tables import Row
from propgen.inputs.word_headings import NOTES, PAGE_RANGE, Positions, is_header, read_number

_COMMENT = re.compile(r"(#|//) \S")
_PAGE = r"(?:(?:p(?:ages?|[gp])?|s(?:eiten?)?|p[aá]g(?:ina)?)\.? ?)?"
_GAP = r"[ .:=)/,;–—>→-]+"
_TYPED_ROW = re.compile(  # a page, perhaps a position, and the word
    rf"{_PAGE}(\d{{1,4}}){_GAP}"
    rf"(?:(?:word|wort|mot|palabra|w\.?)? ?#?(\d{{1,4}})(?![,.]\d{{3}}\b|[-/.]\d+$){_GAP})?(.+)",
    re.IGNORECASE,
)
_WORD_FIRST = re.compile(r"\S+ \d{1,4}")
_PUNCTUATED = re.compile(r"\d[.:)=] | [-–—=:] ")
_NEXT_ENTRY = re.compile(rf"[ ,;]+(?={_PAGE}(\d{{1,4}}){_GAP}\S)", re.IGNORECASE)
_FEWEST_PAGES_IN_A_ROW = 4  # of a table on its side
_MOST_ROWS_ON_ITS_SIDE = 3  # pages, positions and words


def arrange_in_cells(typed: list[Row], positions: Positions) -> list[Row]:
    """The rows without comments, and with pages, positions and words in cells of their own."""
    rows = [row for row in typed if not _COMMENT.match(row.cells[0])]
    if any(map(is_header, rows)):
        return rows
    rearranged = (
        _turn_upright(rows, positions)
        or _split_at_spaces(rows)
        or _split_typed_rows(rows, positions)
        or _split_word_from_page(rows)
    )
    return [row._replace(is_rearranged=True) for row in rearranged] or rows


def _turn_upright(rows: list[Row], positions: Positions) -> list[Row]:
    """Make each column a row, wherever the pages run along one row and the words along another."""
    for at, row in enumerate(rows[:-1]):
        pages = set(positions).intersection(map(read_number, row.cells))
        if len(pages) >= max(_FEWEST_PAGES_IN_A_ROW, len(row.cells) - 1):
            near = rows[at : at + _MOST_ROWS_ON_ITS_SIDE]
            band = [each for each in near if len(each.cells) > len(row.cells) / 2]
            columns = zip_longest(*(each.cells for each in band), fillvalue="")
            turned = [band[-1]._replace(cells=column) for column in columns]
            return turned + _turn_upright(rows[at + len(band) :], positions)
    return []


def _split_at_spaces(rows: list[Row]) -> list[Row]:
    """Split a table whose columns only spaces part, if it has a one-word heading over each."""
    texts = [(row.separator or " ").join(row.cells) for row in rows]
    for at, (header, below) in enumerate(pairwise(texts)):
        headings, first = tuple(header.split()), below.split()
        is_even = len(first) == len(headings) or (len(first) > 2 and NOTES.search(header.lower()))
        has_bare_number = any(map(str.isdecimal, first)) and not _PUNCTUATED.search(below)
        if is_even and has_bare_number and is_header(Row(0, headings)):
            return [
                row._replace(cells=tuple(text.split(maxsplit=len(headings) - 1)))
                for row, text in zip(rows[at:], texts[at:], strict=True)
                if row is rows[at] or re.search(r"\d", text)
            ]
    return []


def _split_typed_rows(rows: list[Row], positions: Positions) -> list[Row]:
    """Split rows like "25 25 door" or "Page 25, word 25: door", if half the rows are such."""
    free = [row for row in rows if " " in row.cells[0] or len(row.cells) == 1]
    if sum(bool(_TYPED_ROW.fullmatch(" ".join(row.cells))) for row in free) < len(rows) / 2:
        return []
    texts = list(map(_rejoin_line, rows))
    split = [list(_split_entries(text, positions)) for text in texts]
    # In tables side by side, "30 to 41 door" gives page 30 the word "to".
    are_side_by_side = sum(len(entries) > 1 for entries in split) > len(rows) / 2
    typed = []
    for row, text, entries in zip(rows, texts, split, strict=True):
        if not (are_side_by_side and len(entries) > 1):
            entries = _split_page_range(text, positions) or entries
        typed += [row._replace(cells=cells) for cells in entries] or [row]
    return typed


def _split_word_from_page(rows: list[Row]) -> list[Row]:
    """Split rows like "door 25", if most rows are such."""
    word_first = sum(bool(_WORD_FIRST.fullmatch(row.cells[0])) for row in rows)
    if word_first <= len(rows) / 2 or any(len(row.cells) > 1 for row in rows):
        return []
    return [row._replace(cells=tuple(row.cells[0].rsplit(maxsplit=1))) for row in rows]


def _rejoin_line(row: Row) -> str:
    """The cells as one line, with the comma put back in a numeral such as 1,000."""
    text = re.sub(r"(?<=\d)\0(?=\d{3}\b)", row.separator or " ", "\0".join(row.cells))
    return text.replace("\0", " ")


def _split_entries(text: str, positions: Positions) -> Iterator[tuple[str, ...]]:
    """The cells of each entry on a line. A further entry starts at one of the dice's pages."""
    while match := _TYPED_ROW.fullmatch(text):
        page, position, word = match.groups()
        gap = next((gap for gap in _NEXT_ENTRY.finditer(word) if int(gap[1]) in positions), None)
        word, text = (word[: gap.start()], word[gap.end() :]) if gap else (word, "")
        yield tuple(filter(None, (page, position, word)))


def _split_page_range(text: str, positions: Positions) -> list[tuple[str, ...]]:
    """The one entry of a line such as "25-26 door", unless 26 is the word's position."""
    if not (_TYPED_ROW.fullmatch(text) and (span := PAGE_RANGE.match(text))):
        return []
    first, last = int(span[1]), int(span[2])
    is_range = first < last and last != positions.get(first)
    return [(span[0], text[span.end() :].strip(" .:=,"))] if is_range else []
