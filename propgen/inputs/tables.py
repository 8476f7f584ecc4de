"""Rows of cells from a spreadsheet, a CSV with any separator, or a plain list."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes
from propgen.inputs.spreadsheets import SPREADSHEET_SIGNATURES, cell_name, worksheets
from propgen.inputs.text import decode
from propgen.messages import Message

_SEPARATORS = "\t;|,"
_FORMULA_SIGNS = ("=", "+", "-", "@")
_MOST_LINES_IN_A_CELL = 5


class Row(NamedTuple):
    number: int  # the line or row as an editor shows it
    cells: tuple[str, ...]  # trimmed; empty cells at the end are dropped

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]  # without the blank ones
    name: str = ""  # on its tab, in a workbook
    separator: str = ""  # nothing in a workbook
    guessed_encoding: str | None = None
    is_one_of_several: bool = False
    has_cells: bool = True  # False once the rows are cut or turned, and no longer match the file

    def place(self, row: Row, column: int | None = None) -> str:
        """Where to look, in an editor or in a spreadsheet."""
        is_table = self.has_cells and (len(row.cells) > 1 or not self.separator)
        is_cell = is_table and column is not None
        parts = (
            Message("sheet '{name}'", name=self.name) if self.is_one_of_several else "",
            f"line {row.number}" if self.separator else "" if is_cell else f"row {row.number}",
            f"cell {cell_name(row.number, column or 0)}" if is_cell else "",
        )
        return Message.joined(parts, ", ")


def read_table(path: Path, holds: Callable[[Sheet], bool]) -> tuple[Sheet, list[str]]:
    """Read by content, whatever the file's name says. Also gives warnings.

    Of a workbook, the first sheet that `holds` what is wanted is read.
    """
    data = read_bytes(path)
    if not data.startswith(SPREADSHEET_SIGNATURES):
        text = decode(data, path.name)
        sheet = parse_table(text.content, path.name)
        return sheet._replace(guessed_encoding=text.guessed_encoding), []
    sheets = [Sheet(_tidy(rows, path.name), name) for name, rows in worksheets(data, path.name)]
    sheets = [sheet for sheet in sheets if sheet.rows] or [Sheet([])]
    if len(sheets) == 1:
        return sheets[0], []
    sheets = [sheet._replace(is_one_of_several=True) for sheet in sheets]
    first, *rest = list(filter(holds, sheets)) or sheets[:1]
    if not (others := [sheet.name for sheet in rest if sheet.rows != first.rows]):
        return first, []
    return first, [
        Message(
            "{file} has more than one sheet that could be meant. '{first}' was read, and not "
            "'{other}'. To use another, move it to the front.",
            file=path.name,
            first=first.name,
            other="' or '".join(others[:3]),
        )
    ]


def parse_table(text: str, file_name: str) -> Sheet:
    lines = text.split("\n")
    if declared := re.match(r'"?sep=(.)', lines[0], re.IGNORECASE):
        separator, lines[0] = declared[1], ""
    else:
        separator = _separator(lines[: limits.TABLE_ROWS])
    rows = (_split(line, separator) for line in _with_cells_rejoined(lines, separator))
    return Sheet(_tidy(rows, file_name), separator=separator)


def parse_rows(text: str, file_name: str) -> list[Row]:
    return parse_table(text, file_name).rows


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV that spreadsheets open as UTF-8, in which no cell can run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if str(cell).startswith(_FORMULA_SIGNS) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _separator(lines: list[str]) -> str:
    """The sign on most lines. Commas also stand in titles and decimals, so they count for less."""
    unquoted = [re.sub(r'"[^"]*"', "", line).lstrip() for line in lines]

    def weight(sign: str) -> float:
        return sum(sign in line for line in unquoted) * (0.75 if sign == "," else 1)

    return max(_SEPARATORS, key=weight)


def _with_cells_rejoined(lines: Sequence[str], separator: str) -> Iterator[str]:
    """Line by line, so that one stray quote mark cannot swallow the rows below it.

    A quoted cell goes on only over lines that start no numbered row. Blanks take their places.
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


def _split(line: str, separator: str) -> list[str]:
    if re.fullmatch(r"[\s|:+]*[-=]{3}[-=\s|:+]*", line):  # a rule under a header
        return []
    if separator == "|":
        line = line.strip().removeprefix("|")
    try:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True), [])
    except (csv.Error, ValueError):
        return line.split(separator)


def _tidy(rows: Iterable[Iterable[str]], file_name: str) -> list[Row]:
    tidy: list[Row] = []
    for number, row in enumerate(rows, 1):
        cells = [cell and _cell_text(cell) for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            tidy.append(Row(number, tuple(cells)))
        if len(tidy) > limits.TABLE_ROWS:
            raise PropgenError(
                "{file_name} has over {limit:,} rows. Is it the right file?",
                file_name=file_name,
                limit=limits.TABLE_ROWS,
            )
    return tidy


def _cell_text(cell: str) -> str:
    if cell.isdecimal():
        return unicodedata.normalize("NFKC", cell)
    if re.fullmatch(r"\d([.,]\d+)?E\+0[0-2]", cell):  # Scientific, with no digit lost
        cell = f"{float(cell.replace(',', '.')):.12g}"
    if kept_as_text := re.fullmatch(r'="([^"]*)"', cell):
        cell = kept_as_text[1]
    text = " ".join(cell.replace("\u200b", "").split())
    return text[1:] if text[:1] == "'" and text[1:].startswith(_FORMULA_SIGNS) else text
