"""The words that a user looked up in their book: a table of pages and words, or a plain list."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from propgen.errors import MistakesError, PropgenError
from propgen.inputs.files import within
from propgen.inputs.mangled import mangling_of
from propgen.inputs.tables import Sheet, read_table
from propgen.inputs.word_columns import Positions, WordTable, find_tables
from propgen.inputs.word_headings import PAGE_RANGE, number_in
from propgen.inputs.word_lists import ALTERNATIVES, explain_titles, listed_words
from propgen.inputs.word_rows import in_cells, with_numeral_whole
from propgen.language import N_
from propgen.messages import Message

_NO_WORD = {"-", "–", "—", "none.", "(none)", "n/a", "#n/a", "#nv", "#n/d"}
_RULE = re.compile(r"long.word rule\D*(\d{1,2}) letters", re.IGNORECASE)
_ONE_PAGE = Message("A range of pages will not do: give each page a row of its own.")
_WRITE_THE_PAGE = Message("Write the page's number.")
_COMMA_IN_A_WORD = (
    "{name}, {place}: '{word}' was read as one word, though a comma parts cells. Put it in double "
    "quotes to be sure."
)
_CELL_TOO_MANY = (
    "{name}, {place}: '{word}' was taken for the word, but this row has more in it than the "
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
    page: _Cell
    word: _Cell
    position: _Cell = _Cell("")
    doubt: str = ""
    mistake: PropgenError | None = None


def read_words(path: Path, positions: Positions) -> Words:
    sheet, warnings = read_table(path, lambda sheet: _holds_words(sheet, positions))
    items, notices = _items_in(sheet, positions, path.name)
    words = _checked([_unmangled(item, path.name) for item in items], positions, path.name)
    warnings += [Message.joined([path.name, notice], ": ") for notice in notices] + words.warnings
    if sheet.guessed_encoding and not all(word.isascii() for word in words.by_page.values()):
        warnings.append(
            Message(
                "{file} is not Unicode, and was read as {guessed_encoding}. Check the accented "
                "words; if they are wrong, save it as UTF-8.",
                file=path.name,
                guessed_encoding=sheet.guessed_encoding,
            )
        )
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
    return _checked(items, positions, Message("{--word}"))


def take_words(typed: Mapping[int, str]) -> Words:
    """Words typed one to a page, each of which may be a choice such as "door or window"."""
    items = [_GivenWord(_Cell(str(n)), _Cell(" ".join(word.split()))) for n, word in typed.items()]
    return _checked(items, dict.fromkeys(typed, 0), Message("{--word}"))


def _holds_words(sheet: Sheet, positions: Positions) -> bool:
    try:
        return any(item.word.text for item in _items_in(sheet, positions, "")[0])
    except PropgenError:
        return len(sheet.rows) >= len(positions) - 1  # a list or table with a mistake in it


def _items_in(
    sheet: Sheet, positions: Positions, name: str
) -> tuple[list[_GivenWord], list[Message]]:
    """The words, and how the file was taken wherever it could be taken otherwise."""
    as_typed, sheet = sheet.rows, in_cells(sheet, positions)
    with within(name, ", "):
        tables = find_tables(sheet, positions)
    if tables:
        items = [item for table in tables for item in _tabled(table, sheet, name)]
        return items, list(dict.fromkeys(notice for table in tables for notice in table.notices))
    words, doubt, doubted = listed_words(sheet, positions, name)
    items = [
        _GivenWord(
            _Cell(str(page)), _Cell(word, sheet.place(row)), doubt=doubt if at < doubted else ""
        )
        for at, (page, (row, word)) in enumerate(zip(positions, words, strict=True))
    ]
    titles = [row for row in as_typed if row.number < words[0][0].number]
    return items, list(explain_titles(titles, positions))


def _tabled(table: WordTable, sheet: Sheet, name: str) -> Iterator[_GivenWord]:
    for row in table.rows:
        for block in table.blocks:
            kind = ""
            if sheet.separator == "," and (mended := with_numeral_whole(row, block.word, table)):
                row, kind = mended, _COMMA_IN_A_WORD
            elif len(row.cells) > table.width and re.fullmatch(r"\d\d?", row.cell(block.word)):
                kind = _CELL_TOO_MANY
            page, position, word = (_Cell(row.cell(at), sheet.place(row, at)) for at in block)
            is_remark = not word.text or (len(row.cells) == 1 and " " in word.text)
            if number_in(page.text) is not None or not is_remark:
                doubt = kind and Message(kind, name=name, place=word.place, word=word.text)
                yield _GivenWord(page, word, position, doubt)


def _unmangled(item: _GivenWord, name: str) -> _GivenWord:
    """Refuses a word that a spreadsheet has surely changed, and doubts one that it may have."""
    word = item.word
    if word.text.lower() in _NO_WORD or not (mangling := mangling_of(word.text)):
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
    return item._replace(doubt=Message.joined([name, cause], ", "))


def _checked(items: Sequence[_GivenWord], positions: Positions, name: str) -> Words:
    seen: dict[int, str] = {}
    warnings = list(dict.fromkeys(item.doubt for item in items if item.doubt))
    mistakes = []
    for item in items:
        page = number_in(item.page.text)
        if mistake := item.mistake or _mistake(item, page, positions, seen):
            mistakes.append(mistake)
        elif page is None or page not in positions:
            warnings.append(
                Message(
                    "{name} has page {page}, which these dice never force.", name=name, page=page
                )
            )
        elif item.word.text and item.word.text.lower() not in _NO_WORD:
            seen[page] = item.word.text
    if mistakes:
        raise MistakesError(Message("{name} has mistakes:", name=name), mistakes[:10])
    choices = {page: _choices(text) for page, text in seen.items()}
    others = {page: tuple(words[1:]) for page, words in choices.items() if words[1:]}
    doubted = {number_in(item.page.text) for item in items if item.doubt}
    doubts = {page: _MAY_BE_MISREAD for page in seen if page in doubted}
    by_page = {page: words[0] for page, words in choices.items()}
    return Words(by_page, warnings, others, doubts=doubts)


def _choices(text: str) -> list[str]:
    words = ALTERNATIVES.split(text)
    return [text] if " " in "".join(words) else words


def _mistake(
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
    if page in positions and position and number_in(position) != positions[page]:
        return PropgenError(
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
