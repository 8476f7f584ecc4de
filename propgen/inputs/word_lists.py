"""A plain list of words in page order, with no page numbers to check it by."""

import re
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple

from propgen.inputs.tables import Row
from propgen.inputs.word_headings import COMMA_NUMERAL, Positions, WrongPlacesError, read_number
from propgen.messages import Message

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
_SHARE_OF_LIKE_CAPITALS = 0.8  # with fewer, the first word's capital stands out


class ListedWord(NamedTuple):
    row: Row
    text: str
    doubt: str = ""  # about whether the first line is a title


def read_plain_list(rows: list[Row], positions: Positions, name: str) -> list[ListedWord]:
    """Read one word for each page. Only their number can show that none was left out."""
    if marked := _strip_numbers(rows) or _strip_bullets(rows):
        words = list(map(_join_cells, marked))
    else:
        words = _split_single_line(rows, positions) or list(map(_join_cells, rows))
        while words and _is_title(words[0].text, name, has_spare=len(words) > len(positions)):
            del words[0]
        while len(words) > len(positions) and _is_phrase(words[-1].text):
            del words[-1]
        words = _doubt_first_word(words, positions, name)
    if len(words) != len(positions):
        raise WrongPlacesError(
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


def explain_titles(rows: Sequence[Row], positions: Positions) -> Iterator[Message]:
    """Say how a list was taken, if one of these rows above it names pages."""
    for row in rows:
        numbers = [int(number) for number in re.findall(r"\b\d{1,4}\b", row.text)]
        if _NAMES_A_PAGE.search(row.text) or sum(number in positions for number in numbers) > 1:
            yield Message(
                "the title '{title:.60}' was ignored: the first word was taken for page {first}, "
                "and the last for page {last}. If that is wrong, number them.",
                title=row.text,
                first=min(positions),
                last=max(positions),
            )


def _doubt_first_word(words: list[ListedWord], positions: Positions, name: str) -> list[ListedWord]:
    """Judge by its look whether the first word is a title, and say so if that is a guess."""
    if len(words) < 2:
        return words
    first, is_set_off = words[0], _is_set_off(words, name)
    if len(words) == len(positions) + 1 and (is_set_off or not first.text[:1].islower()):
        kind = (
            "{place}: '{first}' was taken for a title, since there is a word too many. If it is "
            "the word for page {page}, every word is on the wrong page: number them."
        )
        words, doubted = words[1:], 1
    elif is_set_off or _has_odd_capital(words):
        kind = (
            "{place}: '{first}' was taken for the word on page {page}. If it is a title, a word "
            "is missing and others are on the wrong pages: number them."
        )
        # A capital alone is weak evidence, and one look at the first page settles it.
        doubted = len(words) if is_set_off else 1
    else:
        return words
    doubt = Message(kind, place=first.row.name_place(), first=first.text, page=min(positions))
    return [word._replace(doubt=doubt) for word in words[:doubted]] + words[doubted:]


def _split_single_line(rows: Sequence[Row], positions: Positions) -> list[ListedWord]:
    """The words, if they run along one line, under two lines of title at most."""
    if not 0 < len(rows) <= 3:
        return []
    line = rows[-1]
    words = line.cells if len(line.cells) > 1 else line.cells[0].split()
    is_the_list = len(words) == len(positions) or len(words) > max(3, len(positions) / 2)
    return [ListedWord(line, word) for word in words] if is_the_list else []


def _strip_numbers(rows: Sequence[Row]) -> list[Row]:
    """The numbered rows without their numbers, if most rows have a number and a word."""
    rows = [row._replace(cells=tuple(filter(None, row.cells))) for row in rows]
    numbered = [row for row in rows if read_number(row.cells[0]) is not None]
    items = [row._replace(cells=row.cells[1:]) for row in numbered]
    return items if sum(bool(item.cells) for item in items) > len(rows) / 2 else []


def _strip_bullets(rows: Sequence[Row]) -> list[Row]:
    """The bulleted rows without their bullets, if most rows have a bullet and a word."""
    items = [row for row in rows if _BULLET.match(row.cells[0] + " ")]
    if sum(len(row.cells[0]) > 1 for row in items) <= len(rows) / 2:
        return []
    return [row._replace(cells=(row.cells[0][2:], *row.cells[1:])) for row in items]


def _join_cells(row: Row) -> ListedWord:
    """The row as one word. A comma that parts two figures, as in 1,000, is the word's own."""
    cells = list(filter(None, row.cells))
    is_numeral = row.separator == "," and COMMA_NUMERAL.fullmatch(",".join(cells))
    return ListedWord(row, ("," if is_numeral else " ").join(cells))


def _is_phrase(text: str) -> bool:
    return " " in ALTERNATIVES.sub("", text)


def _is_title(text: str, file_name: str, has_spare: bool) -> bool:
    if _is_phrase(text) or text.lower().rstrip("s:") == "word":
        return True
    return has_spare and _reads_like_a_heading(text, file_name)


def _reads_like_a_heading(text: str, file_name: str) -> bool:
    return text.casefold() == PurePath(file_name).stem.casefold() or bool(_HEADING.fullmatch(text))


def _is_set_off(words: Sequence[ListedWord], file_name: str) -> bool:
    """Whether the first reads like a heading, or has more blank lines under it than the next."""
    first, second, *rest = (word.row.number for word in words)
    stands_apart = second - first > (rest[0] - second if rest else 1)
    return stands_apart or _reads_like_a_heading(words[0].text, file_name)


def _has_odd_capital(words: Sequence[ListedWord]) -> bool:
    """Whether the first is written unlike most, and is no word that opens any sentence."""
    first, *rest = (re.sub(r"^[\W_]+", "", word.text) for word in words)
    if not first or first[0].islower() or first.lower() in _SENTENCE_OPENERS:
        return False
    alike = sum(not word[:1].islower() and word.isupper() == first.isupper() for word in rest)
    return alike < _SHARE_OF_LIKE_CAPITALS * len(rest)
