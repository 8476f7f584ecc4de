"""A plain list of words in page order, with no page numbers to check it by."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from propgen.errors import PropgenError
from propgen.inputs.tables import Row, Sheet
from propgen.inputs.word_columns import Positions
from propgen.inputs.word_headings import number_in
from propgen.messages import Message

Listed = tuple[Row, str]

ALTERNATIVES = re.compile(r" (?:or|o|oder|ou) ", re.IGNORECASE)  # as in "door or window"

_BULLET = re.compile(r"[-*•] ")
_HEADING = re.compile(r"(?i:list|crib|wörter|wort|mots?|palabras?|wordlist|wortliste)|.+:|[#=].+")


def listed_words(sheet: Sheet, positions: Positions, name: str) -> tuple[list[Listed], str]:
    """A word for each page, and any doubt. Only their number can show that none was left out."""
    rows = sheet.rows
    if rows and len(rows) <= 3 and len(last := _in_one_row(rows[-1])) == len(positions):
        return [(rows[-1], word) for word in last], ""
    if marked := _numbered(rows) or _bulleted(rows):
        return _one_each([(row, _joined(c, sheet)) for row, c in marked], positions, name), ""
    words = [(row, _joined(row.cells, sheet)) for row in rows]
    while words and _is_title(words[0][1], name, has_spare=len(words) > len(positions)):
        del words[0]
    while len(words) > len(positions) and _is_phrase(words[-1][1]):
        del words[-1]
    if len(words) < 2 or not _may_be_title(words):
        return _one_each(words, positions, name), ""
    row, first = words[0]
    if len(words) == len(positions) + 1:
        kind = (
            "{name}, {place}: '{first}' was taken for a title, since there is a word too many. If "
            "it is the word for page {page}, every word is on the wrong page: number them."
        )
        del words[0]
    else:
        kind = (
            "{name}, {place}: '{first}' was taken for the word on page {page}. If it is a title, a "
            "word is missing and others are on the wrong pages: number them."
        )
    doubt = Message(kind, name=name, place=sheet.place(row), first=first, page=min(positions))
    return _one_each(words, positions, name), doubt


def _one_each(words: list[Listed], positions: Positions, name: str) -> list[Listed]:
    if len(words) != len(positions):
        raise PropgenError(
            "{name} lists {count} words with no page numbers, and the dice force {needed} pages "
            "({first} to {last}), so it is not clear which word is whose. Give one word a line "
            "for each page (- for none), or columns headed page and word.",
            name=name,
            count=len(words),
            needed=len(positions),
            first=min(positions),
            last=max(positions),
        )
    return words


def _in_one_row(row: Row) -> Sequence[str]:
    return row.cells if len(row.cells) > 1 else row.cells[0].split()


def _numbered(rows: Sequence[Row]) -> list[tuple[Row, Sequence[str]]]:
    """The items without their numbers, if most lines have one. The others are then no items."""
    filled = [(row, [cell for cell in row.cells if cell]) for row in rows]
    items = [(row, cells[1:]) for row, cells in filled if number_in(cells[0]) is not None]
    return [*items] if sum(bool(cells) for _, cells in items) > len(rows) / 2 else []


def _bulleted(rows: Sequence[Row]) -> list[tuple[Row, Sequence[str]]]:
    items = [row for row in rows if _BULLET.match(row.cells[0] + " ")]
    if sum(len(row.cells[0]) > 1 for row in items) <= len(rows) / 2:
        return []
    return [(row, (row.cells[0][2:], *row.cells[1:])) for row in items]


def _joined(cells: Sequence[str], sheet: Sheet) -> str:
    """A comma that parts two figures, as in 1,000, is the word's own."""
    filled = [cell for cell in cells if cell]
    is_numeral = sheet.separator == "," and all(cell[-1].isdecimal() for cell in filled)
    return ("," if is_numeral else " ").join(filled)


def _is_phrase(text: str) -> bool:
    return " " in ALTERNATIVES.sub("", text)


def _is_title(text: str, file_name: str, has_spare: bool) -> bool:
    if _is_phrase(text) or text.lower().rstrip("s:") == "word":
        return True
    is_files_name = text.casefold() == PurePath(file_name).stem.casefold()
    return has_spare and (is_files_name or bool(_HEADING.fullmatch(text)))


def _may_be_title(words: Sequence[Listed]) -> bool:
    """Whether the first has a capital, reads like a heading, or stands apart from the rest."""
    first, second, *rest = (row.number for row, _ in words)
    stands_apart = second - first > (rest[0] - second if rest else 1)
    return stands_apart or words[0][1][:1].isupper() or bool(_HEADING.fullmatch(words[0][1]))
