"""The words that a user looked up in their book: a table of pages and words, or a plain list."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from propgen.errors import MistakesError, PropgenError
from propgen.inputs.files import prefix_errors
from propgen.inputs.mangled import find_mangling
from propgen.inputs.tables import Row, read_table
from propgen.inputs.text import warn_of_encoding
from propgen.inputs.word_columns import WordTable, find_tables
from propgen.inputs.word_headings import COMMA_NUMERAL, PAGE_RANGE, Positions, read_number
from propgen.inputs.word_headings import WrongPlacesError as WrongPlacesError
from propgen.inputs.word_lists import ALTERNATIVES, explain_titles, read_plain_list
from propgen.inputs.word_rows import arrange_in_cells
from propgen.language import N_
from propgen.messages import Message

_NO_WORD = {"-", "–", "—", "none.", "(none)", "n/a", "#n/a", "#nv", "#n/d"}
_RULE = re.compile(r"long.word rule\D*(\d{1,2}) letters", re.IGNORECASE)
_MOST_MISTAKES = 10
_ONE_PAGE = Message("A range of pages will not do: give each page a row of its own.")
_WRITE_THE_PAGE = Message("Write the page's number.")
_COMMA_IN_A_WORD = (
    "{place}: '{word}' was read as one word, though a comma parts cells. Put it in double "
    "quotes to be sure."
)
_CELL_TOO_MANY = (
    "{place}: '{word}' was taken for the word, but this row has more in it than the "
    "others. Give it one page and one word."
)
_MAY_BE_MISREAD = Message(N_("The word list may be misread here. Check this word in the book."))


class Words(NamedTuple):
    by_page: dict[int, str]  # only the pages that are filled in
    warnings: list[str]
    others: Mapping[int, tuple[str, ...]] = {}  # second candidates, typed as "door or window"
    letters: int | None = None  # of the long-word rule, if the file says it was made for that
    doubts: Mapping[int, Message] = {}  # for each page whose word may be misread, why
    is_by_entry: bool = False  # the file says that it was made for the entry rule

    def overlay(self, later: "Words") -> "Words":
        """These words, with the later ones in place of any for the same pages."""
        others = {page: words for page, words in self.others.items() if page not in later.by_page}
        return self._replace(
            by_page=self.by_page | later.by_page,
            warnings=self.warnings + later.warnings,
            others={**others, **later.others},
            doubts={page: why for page, why in self.doubts.items() if page not in later.by_page},
        )


class _Cell(NamedTuple):
    text: str
    place: str = ""


class _GivenWord(NamedTuple):
    """A word and its place as the user typed them, not yet checked."""

    page: _Cell
    word: _Cell
    position: _Cell = _Cell("")
    doubt: str = ""
    mistake: PropgenError | None = None


def read_words(path: Path, positions: Positions) -> Words:
    """Read a file of words, and check it against the pages and positions that the dice force."""
    sheet, warnings = read_table(path, lambda rows: _holds_words(rows, positions))
    items, notices = _find_words(sheet.rows, positions, path.name)
    words = _check_words(list(map(_check_for_mangling, items)), positions, path.name)
    warnings += [
        Message.join_parts([path.name, notice], ": ") for notice in notices
    ] + words.warnings
    warnings += warn_of_encoding(path.name, sheet.guessed_encoding, words.by_page.values())
    top = " ".join(cell for row in sheet.rows[:5] for cell in row.cells)
    letters = int(rule[1]) if (rule := _RULE.search(top)) else None
    return words._replace(warnings=warnings, letters=letters, is_by_entry="(entry rule" in top)


def parse_corrections(corrections: Sequence[str], positions: Positions) -> Words:
    """Words typed as PAGE=WORD."""
    items = []
    for correction in corrections:
        page, sign, word = correction.partition("=")
        if not (sign and word.strip()):
            raise PropgenError(
                "'{correction}' is not a page and a word. Write it like 25=door.",
                correction=correction,
            )
        place = correction[:40]
        items.append(_GivenWord(_Cell(page.strip(), place), _Cell(" ".join(word.split()), place)))
    return _check_words(items, positions, Message("{--word}"))


def take_words(typed: Mapping[int, str]) -> Words:
    """Words typed one to a page, each of which may be a choice such as "door or window"."""
    items = [_GivenWord(_Cell(str(n)), _Cell(" ".join(word.split()))) for n, word in typed.items()]
    return _check_words(items, dict.fromkeys(typed, 0), Message("{--word}"))


def _holds_words(rows: list[Row], positions: Positions) -> bool:
    try:
        return any(item.word.text for item in _find_words(rows, positions, "")[0])
    except PropgenError:
        return len(rows) >= len(positions) - 1  # a list or table with a mistake in it


def _find_words(
    typed: list[Row], positions: Positions, name: str
) -> tuple[list[_GivenWord], list[Message]]:
    """The rows' words, and a notice wherever they could have been read another way."""
    rows = arrange_in_cells(typed, positions)
    with prefix_errors(name, ", "):
        tables = find_tables(rows, positions)
    if tables:
        items = [item for table in tables for item in _read_rows(table)]
        return items, list(dict.fromkeys(notice for table in tables for notice in table.notices))
    words = read_plain_list(rows, positions, name)
    items = [
        _GivenWord(_Cell(str(page)), _Cell(word.text, word.row.name_place()), doubt=word.doubt)
        for page, word in zip(positions, words, strict=True)
    ]
    titles = [row for row in typed if row.number < words[0].row.number]
    return items, list(explain_titles(titles, positions))


def _read_rows(table: WordTable) -> Iterator[_GivenWord]:
    """Each word in a table, leaving out the remarks between and below its rows."""
    for row in table.rows:
        for block in table.blocks:
            kind = ""
            if row.separator == "," and (mended := _rejoin_numeral(row, block.word, table)):
                row, kind = mended, _COMMA_IN_A_WORD
            elif len(row.cells) > table.width and re.fullmatch(r"\d\d?", row.cell(block.word)):
                kind = _CELL_TOO_MANY
            page, position, word = (_Cell(row.cell(at), row.name_place(at)) for at in block)
            is_remark = not word.text or (len(row.cells) == 1 and " " in word.text)
            if read_number(page.text) is not None or not is_remark:
                doubt = kind and Message(kind, place=word.place, word=word.text)
                yield _GivenWord(page, word, position, doubt)


def _rejoin_numeral(row: Row, column: int, table: WordTable) -> Row | None:
    """The row with a numeral such as 1,000 or 3,5 put back together, if that column has one."""
    in_use = {at for block in table.blocks for at in block}
    end = column + 1
    while end < len(row.cells) and COMMA_NUMERAL.fullmatch(",".join(row.cells[column : end + 1])):
        has_spare_cell = len(row.cells) - (end - column) >= table.width
        is_thousands = end not in in_use and re.match(r"\d{3}(?!\d)", row.cells[end])
        if not (has_spare_cell or is_thousands):
            break
        end += 1
    cells = (*row.cells[:column], ",".join(row.cells[column:end]), *row.cells[end:])
    return row._replace(cells=cells) if end > column + 1 else None


def _check_for_mangling(item: _GivenWord) -> _GivenWord:
    """Refuse a word that a spreadsheet has surely changed, and doubt one that it may have."""
    word = item.word
    if word.text.lower() in _NO_WORD or not (mangling := find_mangling(word.text)):
        return item
    cause = Message(
        "{place}: '{word}' looks like a word that a spreadsheet turned into {kind}. If so, set the "
        "column's format to Text and type the word again.",
        place=word.place,
        word=word.text,
        kind=mangling.into,
    )
    if mangling.is_sure:
        return item._replace(mistake=PropgenError(cause))
    return item._replace(doubt=cause)


def _check_words(items: Sequence[_GivenWord], positions: Positions, name: str) -> Words:
    seen: dict[int, str] = {}
    causes = dict.fromkeys(item.doubt for item in items if item.doubt)
    warnings: list[str] = [Message.join_parts([name, cause], ", ") for cause in causes]
    mistakes = []
    for item in items:
        page = read_number(item.page.text)
        if mistake := item.mistake or _find_mistake(item, page, positions, seen):
            mistakes.append(mistake)
        elif page is None or page not in positions:
            kind = "{name} has page {page}, which these dice never force."
            warnings.append(Message(kind, name=name, page=page))
        elif item.word.text and item.word.text.lower() not in _NO_WORD:
            seen[page] = item.word.text
    if mistakes:
        raise MistakesError(Message("{name} has mistakes:", name=name), mistakes[:_MOST_MISTAKES])
    choices = {page: _split_choices(text) for page, text in seen.items()}
    others = {page: tuple(words[1:]) for page, words in choices.items() if len(words) > 1}
    doubted = {read_number(item.page.text) for item in items if item.doubt}
    doubts = {page: _MAY_BE_MISREAD for page in seen if page in doubted}
    by_page = {page: words[0] for page, words in choices.items()}
    return Words(by_page, warnings, others, doubts=doubts)


def _split_choices(text: str) -> list[str]:
    """Split "door or window" into its words. Any other phrase stays whole."""
    words = ALTERNATIVES.split(text)
    return [text] if " " in "".join(words) else words


def _find_mistake(
    item: _GivenWord, page: int | None, positions: Positions, seen: Mapping[int, str]
) -> PropgenError | None:
    word, position = item.word.text, item.position.text
    if page is None:
        return PropgenError(
            "{place}: '{word:.40}' has '{page:.40}' for its page. {advice}",
            place=item.page.place,
            word=word,
            page=item.page.text,
            advice=_ONE_PAGE if PAGE_RANGE.match(item.page.text) else _WRITE_THE_PAGE,
        )
    if page in positions and position and read_number(position) != positions[page]:
        return WrongPlacesError(
            "{place}: the dice force word {forced} on page {page}, not word {given:.40}. Look it "
            "up again, or give the {--set} that the list was made for.",
            place=item.position.place,
            forced=positions[page],
            page=page,
            given=position,
        )
    if word and seen.get(page, word) != word:
        return PropgenError(
            "{place}: page {page} has both '{first}' and '{second}'. Keep one of them.",
            place=item.word.place,
            page=page,
            first=seen[page],
            second=word,
        )
    return None
