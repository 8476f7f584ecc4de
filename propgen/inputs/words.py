"""The words that a user looked up in their book: a table of pages and words, or a plain list."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from propgen.errors import MistakesError, PropgenError
from propgen.inputs.tables import Row, read_table
from propgen.inputs.word_columns import WordColumns, find_columns, number_in
from propgen.messages import Message

Positions = Mapping[int, int]  # the word number that the dice force on each page, in page order

_NO_WORD = {"-", "–", "—", "none.", "(none)", "n/a", "#n/a"}
_OR = re.compile(r" (?:or|o|oder|ou) ", re.IGNORECASE)
_RULE = re.compile(r"long.word rule\D*(\d{1,2}) letters", re.IGNORECASE)
_TYPED_ROW = re.compile(
    r"(?:p(?:age|g)?\.? ?)?(\d{1,4})[ .:=)/,–-]+(?:(?:word|w\.?|#)? ?#?(\d{1,4})[ .:=)/,–-]+)?(.+)",
    re.IGNORECASE,
)


class Words(NamedTuple):
    by_page: dict[int, str]  # only the pages that are filled in
    warnings: list[str]
    others: Mapping[int, tuple[str, ...]] = {}  # second candidates, typed as "door or window"
    letters: int | None = None  # of the long-word rule, if the file says it was made for that


class _Item(NamedTuple):
    line: int
    page: str
    position: str
    word: str


def read_words(path: Path, positions: Positions) -> Words:
    rows, guessed_encoding = read_table(path)
    words = parse_words(rows, positions, path.name)
    if guessed_encoding and not all(word.isascii() for word in words.by_page.values()):
        words.warnings.append(
            Message(
                "{file} is not Unicode, and was read as {guessed_encoding}. Check the accented "
                "words; if they are wrong, save it as UTF-8.",
                file=path.name,
                guessed_encoding=guessed_encoding,
            )
        )
    rule = _RULE.search(" ".join(cell for row in rows[:5] for cell in row.cells))
    return words._replace(letters=int(rule[1]) if rule else None)


def parse_words(rows: Sequence[Row], positions: Positions, name: str) -> Words:
    rows = [row for row in rows if not re.match(r"(#|//) \S", row.cells[0])]  # comments
    columns = find_columns(rows, positions)
    if not (columns and columns.header) and _is_typed_table(rows):
        rows = [_split_by_hand(row) for row in rows]
        columns = find_columns(rows, positions)
    if columns is None:
        return _checked(_listed(rows, positions, name), positions, name)
    return _checked(list(_tabled(rows, columns)), positions, name)


def parse_corrections(corrections: Sequence[str], positions: Positions) -> Words:
    """Words typed as PAGE=WORD."""
    items = []
    for place, correction in enumerate(corrections, 1):
        page, sign, word = correction.partition("=")
        if not (sign and word.strip()):
            raise PropgenError(
                "'{correction}' is not a page and a word. Write it like 25=door.",
                correction=correction,
            )
        items.append(_Item(place, page.strip(), "", " ".join(word.split())))
    return _checked(items, positions, Message("{--word}"))


def _is_typed_table(rows: Sequence[Row]) -> bool:
    """Whether rows have no one separator, like "25 25 door" or "Page 25, word 25: door"."""
    texts = (" ".join(row.cells) for row in rows if " " in row.cells[0] or len(row.cells) == 1)
    return sum(bool(_TYPED_ROW.fullmatch(text)) for text in texts) >= len(rows) / 2


def _split_by_hand(row: Row) -> Row:
    match = _TYPED_ROW.fullmatch(" ".join(row.cells))
    return Row(row.number, tuple(filter(None, match.groups()))) if match else row


def _tabled(rows: Sequence[Row], columns: WordColumns) -> Iterator[_Item]:
    for row in rows[columns.first_row :]:
        page, position, word = (
            row.cells[column] if column is not None and column < len(row.cells) else ""
            for column in (columns.page, columns.position, columns.word)
        )
        is_remark = number_in(page) is None and (not word or row.cells == columns.header)
        if not is_remark:
            yield _Item(row.number, page, position, word)


def _listed(rows: Sequence[Row], positions: Positions, name: str) -> list[_Item]:
    """Just the words, in page order. Only their number can show that none was left out."""
    if rows and len(rows) <= 3 and len(last := _in_one_row(rows[-1])) == len(positions):
        rows = [Row(rows[-1].number, (word,)) for word in last]
    words = [(row.number, _listed_word(row)) for row in rows]
    while words and _is_title(words[0][1]):
        del words[0]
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
    return [
        _Item(line, str(page), "", word)
        for page, (line, word) in zip(positions, words, strict=True)
    ]


def _in_one_row(row: Row) -> Sequence[str]:
    return row.cells if len(row.cells) > 1 else row.cells[0].split()


def _listed_word(row: Row) -> str:
    cells = [cell for cell in row.cells if cell]
    if len(cells) > 1 and all(cell.isdecimal() for cell in cells) and len(cells[-1]) == 3:
        return ",".join(cells)  # a numeral such as 1,000
    if len(cells) > 1 and cells[0].isdecimal():
        del cells[0]  # the list's own numbering
    return re.sub(r"^[-*•] ", "", " ".join(cells))


def _is_title(text: str) -> bool:
    return " " in text or text.lower().rstrip("s:") == "word"


def _checked(items: Sequence[_Item], positions: Positions, name: str) -> Words:
    others: dict[int, tuple[str, ...]] = {}
    words = Words({}, [], others)
    mistakes = []
    for item in items:
        page = number_in(item.page)
        if problem := _problem(item, page, positions, words.by_page):
            mistakes.append(PropgenError("line {line}: {problem}", line=item.line, problem=problem))
        elif page is None or page not in positions:
            words.warnings.append(
                Message(
                    "{name} has page {page}, which these dice never force.", name=name, page=page
                )
            )
        elif item.word and item.word.lower() not in _NO_WORD:
            words.by_page[page] = item.word
            first, *rest = _OR.split(item.word)
            if rest and " " not in "".join([first, *rest]):
                words.by_page[page], others[page] = first, tuple(rest)
            elif " " in item.word:
                words.warnings.append(
                    Message(
                        "{name} has '{word}' for page {page}: is it one word?",
                        name=name,
                        word=item.word,
                        page=page,
                    )
                )
    if mistakes:
        raise MistakesError(Message("{name} has mistakes:", name=name), mistakes[:10])
    return words


def _problem(item: _Item, page: int | None, positions: Positions, seen: Mapping[int, str]) -> str:
    if page is None:
        return f"'{item.word[:40]}' has '{item.page[:40]}' for its page. Write the page's number."
    if page in positions and item.position and number_in(item.position) != positions[page]:
        return Message(
            "the dice force word {forced} on page {page}, not word {given:.40}. Look it up again, "
            "or give the {--set} that the list was made for.",
            forced=positions[page],
            page=page,
            given=item.position,
        )
    if item.word and seen.get(page, item.word) != item.word:
        return f"page {page} has both '{seen[page]}' and '{item.word}'. Keep one of them."
    return ""
