"""A plain list of words in page order, with no page numbers to check it by."""

import re
from collections.abc import Iterator, Sequence, Sized
from pathlib import PurePath
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.inputs.tables import Row, Sheet
from propgen.inputs.word_columns import Positions
from propgen.inputs.word_headings import COMMA_NUMERAL, number_in
from propgen.messages import Message

Listed = tuple[Row, str]

ALTERNATIVES = re.compile(r" (?:or|o|oder|ou) ", re.IGNORECASE)  # as in "door or window"

_BULLET = re.compile(r"[-*•] ")
_NAMES_A_PAGE = re.compile(r"\b(pages?|pp?|seiten?|p[aá]g(inas?)?)\.? ?\d", re.IGNORECASE)
_HEADING = re.compile(
    r"(?i:list|crib|answers?|wörter|wort|mots?|palabras?|wordlist|wortliste)|.+:|[#=].+"
)
_SENTENCE_OPENERS = {
    "a", "and", "as", "at", "but", "he", "his", "i", "if", "in", "my", "that", "the", "then",
    "there", "they", "this", "what", "when", "you", "der", "die", "das", "ich", "und", "le", "la",
    "les", "il", "je", "el", "los", "y",
}  # fmt: skip


class PlainList(NamedTuple):
    words: list[Listed]  # one for each page
    doubt: str = ""  # about whether the first line is a title
    doubted: int = 0  # how many of the words, from the first, are to be checked in the book


def listed_words(sheet: Sheet, positions: Positions, name: str) -> PlainList:
    """Only the number of words can show that none was left out."""
    rows = sheet.rows
    if marked := _numbered(rows) or _bulleted(rows):
        _require_one_each(marked, positions, name)
        return PlainList([(row, _joined(cells, sheet)) for row, cells in marked])
    words = _in_one_row(rows, positions) or [(row, _joined(row.cells, sheet)) for row in rows]
    while words and _is_title(words[0][1], name, has_spare=len(words) > len(positions)):
        del words[0]
    while len(words) > len(positions) and _is_phrase(words[-1][1]):
        del words[-1]
    listed = _with_title_in_doubt(words, sheet, positions, name) if words[1:] else PlainList(words)
    _require_one_each(listed.words, positions, name)
    return listed


def explain_titles(rows: Sequence[Row], positions: Positions) -> Iterator[Message]:
    """Say how a list was taken, if one of these rows above it names pages."""
    for row in rows:
        title = " ".join(row.cells).strip()
        numbers = [int(number) for number in re.findall(r"\b\d{1,4}\b", title)]
        if _NAMES_A_PAGE.search(title) or sum(number in positions for number in numbers) > 1:
            yield Message(
                "the title '{title:.60}' was ignored: the first word was taken for page {first}, "
                "and the last for page {last}. If that is wrong, number them.",
                title=title,
                first=min(positions),
                last=max(positions),
            )


def _with_title_in_doubt(
    words: list[Listed], sheet: Sheet, positions: Positions, name: str
) -> PlainList:
    """A one-word title can be told from the first page's word only by its look."""
    (row, first), is_set_off = words[0], _is_set_off(words, name)
    if len(words) == len(positions) + 1 and (is_set_off or not first[:1].islower()):
        kind = (
            "{name}, {place}: '{first}' was taken for a title, since there is a word too many. If "
            "it is the word for page {page}, every word is on the wrong page: number them."
        )
        words, doubted = words[1:], 1
    elif is_set_off or _has_odd_capital(words):
        kind = (
            "{name}, {place}: '{first}' was taken for the word on page {page}. If it is a title, a "
            "word is missing and others are on the wrong pages: number them."
        )
        # A capital alone is weak evidence, and one look at the first page settles it.
        doubted = len(words) if is_set_off else 1
    else:
        return PlainList(words)
    doubt = Message(kind, name=name, place=sheet.place(row), first=first, page=min(positions))
    return PlainList(words, doubt, doubted)


def _require_one_each(words: Sized, positions: Positions, name: str) -> None:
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


def _in_one_row(rows: Sequence[Row], positions: Positions) -> list[Listed]:
    """The words, if they run along one line, under a title at most."""
    if not 0 < len(rows) <= 3:
        return []
    words = rows[-1].cells if rows[-1].cells[1:] else rows[-1].cells[0].split()
    is_the_list = len(words) == len(positions) or len(words) > max(3, len(positions) / 2)
    return [(rows[-1], word) for word in words] if is_the_list else []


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
    is_numeral = sheet.separator == "," and COMMA_NUMERAL.fullmatch(",".join(filled))
    return ("," if is_numeral else " ").join(filled)


def _is_phrase(text: str) -> bool:
    return " " in ALTERNATIVES.sub("", text)


def _is_title(text: str, file_name: str, has_spare: bool) -> bool:
    if _is_phrase(text) or text.lower().rstrip("s:") == "word":
        return True
    return has_spare and _reads_like_a_heading(text, file_name)


def _reads_like_a_heading(text: str, file_name: str) -> bool:
    return text.casefold() == PurePath(file_name).stem.casefold() or bool(_HEADING.fullmatch(text))


def _is_set_off(words: Sequence[Listed], file_name: str) -> bool:
    """Whether the first reads like a heading, or has more blank lines under it than the next."""
    first, second, *rest = (row.number for row, _ in words)
    stands_apart = second - first > (rest[0] - second if rest else 1)
    return stands_apart or _reads_like_a_heading(words[0][1], file_name)


def _has_odd_capital(words: Sequence[Listed]) -> bool:
    """Whether the first is written unlike most, and is no word that opens any sentence."""
    first, *rest = (re.sub(r"^[\W_]+", "", word) for _, word in words)
    if not first or first[0].islower() or first.lower() in _SENTENCE_OPENERS:
        return False
    alike = sum(not word[:1].islower() and word.isupper() == first.isupper() for word in rest)
    return alike < 0.8 * len(rest)
