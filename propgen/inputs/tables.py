"""Rows of cells from a spreadsheet, a CSV with any separator, or a plain list."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes
from propgen.inputs.spreadsheets import SPREADSHEET_SIGNATURES, name_column, read_worksheets
from propgen.inputs.text import decode_text
from propgen.messages import Message

_SEPARATORS = "\t;|,"
_COMMA_WEIGHT = 0.75  # against other separators, since commas also stand in titles and decimals
_FORMULA_SIGNS = ("=", "+", "-", "@")
_HEADER_RULE = re.compile(r"[\s|:+]*[-=]{3}[-=\s|:+]*")  # such as |---|---|
_MOST_LINES_IN_A_CELL = 5


class Row(NamedTuple):
    number: int  # the line or row as an editor shows it
    cells: tuple[str, ...]  # trimmed; empty cells at the end are dropped
    separator: str = ""  # nothing in a workbook
    tab: str = ""  # its sheet's name, if the workbook has several
    is_rearranged: bool = False  # it was cut or turned, so its cells are not the file's

    @property
    def text(self) -> str:
        return " ".join(self.cells).strip()

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    def find_columns(self, heading: re.Pattern[str]) -> list[int]:
        """The columns that have such a heading, if this row is their header."""
        return [at for at, cell in enumerate(self.cells) if cell and heading.fullmatch(cell)]

    def name_place(self, column: int | None = None) -> str:
        """Where the user should look, such as "line 3, cell B3" or "sheet 'Words', row 3"."""
        is_workbook = not self.separator
        cell = ""
        if column is not None and not self.is_rearranged and (is_workbook or len(self.cells) > 1):
            cell = f"cell {name_column(column)}{self.number}"
        parts = [cell or f"row {self.number}"] if is_workbook else [f"line {self.number}", cell]
        return Message.join_parts([self.tab and f"sheet '{self.tab}'", *parts], ", ")


class Sheet(NamedTuple):
    rows: list[Row]  # without the blank ones
    name: str = ""  # on its tab, in a workbook
    guessed_encoding: str | None = None


def read_table(path: Path, is_wanted: Callable[[list[Row]], bool]) -> tuple[Sheet, list[str]]:
    """The file's table, or a workbook's first sheet that `is_wanted`, and any warning.

    The content decides how the file is read, whatever its name says.
    """
    data = read_bytes(path)
    if not data.startswith(SPREADSHEET_SIGNATURES):
        text, guessed_encoding = decode_text(data, path.name)
        return Sheet(parse_rows(text, path.name), guessed_encoding=guessed_encoding), []
    worksheets = read_worksheets(data, path.name)
    sheets = [Sheet(_tidy_rows(rows, path.name), name) for name, rows in worksheets]
    sheets = [sheet for sheet in sheets if sheet.rows] or [Sheet([])]
    if len(sheets) == 1:
        return sheets[0], []
    first, *rest = [sheet for sheet in sheets if is_wanted(sheet.rows)] or sheets[:1]
    others = [sheet.name for sheet in rest if sheet.rows != first.rows]
    warning = Message(
        "{file} has more than one sheet that could be meant. '{first}' was read, and not "
        "'{other}'. To use another, move it to the front.",
        file=path.name,
        first=first.name,
        other="' or '".join(others[:3]),
    )
    rows = [row._replace(tab=first.name) for row in first.rows]
    return Sheet(rows, first.name), [warning] if others else []


def split_at_headers(
    rows: list[Row], is_header: Callable[[Row], object]
) -> tuple[list[Row], list[tuple[Row, list[Row]]]]:
    """The rows above any header, and then each header with the rows under it."""
    edges = [*(at for at, row in enumerate(rows) if is_header(row)), len(rows)]
    return rows[: edges[0]], [(rows[at], rows[at + 1 : end]) for at, end in pairwise(edges)]


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV that spreadsheets open as UTF-8, in which no cell can run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if str(cell).startswith(_FORMULA_SIGNS) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def parse_rows(text: str, file_name: str) -> list[Row]:
    lines = text.split("\n")
    if declared := re.match(r'"?sep=(.)', lines[0], re.IGNORECASE):
        separator, lines[0] = declared[1], ""
    else:
        separator = _find_separator(lines[: limits.TABLE_ROWS])
    rows = (_split_line(line, separator) for line in _rejoin_quoted_cells(lines, separator))
    return _tidy_rows(rows, file_name, separator)


def _find_separator(lines: list[str]) -> str:
    """The separator that stands on most lines."""
    unquoted = [re.sub(r'"[^"]*"', "", line).lstrip() for line in lines]
    weights: dict[str, float] = {s: sum(s in line for line in unquoted) for s in _SEPARATORS}
    weights[","] *= _COMMA_WEIGHT
    return max(weights, key=weights.__getitem__)


def _rejoin_quoted_cells(lines: Sequence[str], separator: str) -> Iterator[str]:
    """Put a quoted cell that runs over several lines on the first, and leave the others blank.

    The csv module would let one stray quote mark swallow all the rows below it. Here a cell goes
    on only over a few lines, and none that starts a numbered row.
    """
    sign = re.escape(separator)
    opens = re.compile(rf'(^|{sign})"([^"]|"")*$')
    closes = re.compile(rf'([^"]|"")*"({sign}|$)')
    at = 0
    while at < len(lines):
        end = at + 1
        while end < min(len(lines), at + _MOST_LINES_IN_A_CELL):
            so_far = " ".join(lines[at:end])
            is_open = so_far.count('"') % 2 and opens.search(so_far[-500:])
            if not is_open or re.match(rf"\d+{sign}", lines[end]):
                break
            end += 1
        if " ".join(lines[at:end]).count('"') % 2 or not closes.match(lines[end - 1]):
            end = at + 1
        yield from (" ".join(lines[at:end]), *[""] * (end - at - 1))
        at = end


def _split_line(line: str, separator: str) -> list[str]:
    if _HEADER_RULE.fullmatch(line):
        return []
    if separator == "|":
        line = line.strip().removeprefix("|")
    try:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True), [])
    except (csv.Error, ValueError):
        return line.split(separator)


def _tidy_rows(rows: Iterable[Iterable[str]], file_name: str, separator: str = "") -> list[Row]:
    tidy: list[Row] = []
    for number, row in enumerate(rows, 1):
        cells = [cell and _tidy_cell(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            tidy.append(Row(number, tuple(cells), separator))
        if len(tidy) > limits.TABLE_ROWS:
            raise PropgenError(
                "{file_name} has over {limit:,} rows. Is it the right file?",
                file_name=file_name,
                limit=limits.TABLE_ROWS,
            )
    return tidy


def _tidy_cell(cell: str) -> str:
    """Trim a cell, and undo what a spreadsheet does to keep it as text or as a number."""
    if cell.isdecimal():
        return unicodedata.normalize("NFKC", cell)
    if re.fullmatch(r"\d([.,]\d+)?E\+0[0-2]", cell):  # Scientific, with no digit lost
        cell = f"{float(cell.replace(',', '.')):.12g}"
    if kept_as_text := re.fullmatch(r'="([^"]*)"', cell):
        cell = kept_as_text[1]
    text = " ".join(cell.replace("\u200b", "").split())
    return text[1:] if text[:1] == "'" and text[1:].startswith(_FORMULA_SIGNS) else text
