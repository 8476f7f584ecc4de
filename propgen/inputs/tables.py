"""Rows of cells from a spreadsheet, a CSV with any separator, or a plain list."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes
from propgen.inputs.text import decode

_XLSX, _OLD_OFFICE = SPREADSHEET_SIGNATURES = b"PK\3\4", b"\xd0\xcf\x11\xe0"
_SEPARATORS = "\t;|,"
_MOST_COLUMNS = 200
_FORMULA_SIGNS = ("=", "+", "-", "@")


class Row(NamedTuple):
    number: int  # the line or row as an editor shows it
    cells: tuple[str, ...]  # trimmed; empty cells at the end are dropped


class Cells(NamedTuple):
    rows: list[Row]  # without the blank ones
    guessed_encoding: str | None = None


def read_table(path: Path) -> Cells:
    """Read by content, whatever the file's name says."""
    data = read_bytes(path)
    if data.startswith(_OLD_OFFICE):
        raise PropgenError(
            "{file} is an old or locked Office file. Save it as xlsx or CSV.", file=path.name
        )
    if data.startswith(_XLSX):
        return Cells(_tidy(_spreadsheet_rows(data, path.name), path.name))
    text = decode(data, path.name)
    return Cells(parse_rows(text.content, path.name), text.guessed_encoding)


def parse_rows(text: str, file_name: str) -> list[Row]:
    lines = text.split("\n")
    if declared := re.match(r'"?sep=(.)', lines[0], re.IGNORECASE):
        separator, lines[0] = declared[1], ""
    else:
        separator = _separator(lines[: limits.TABLE_ROWS])
    return _tidy((_split(line, separator) for line in lines), file_name)


def write_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """A CSV that spreadsheets open as UTF-8, in which no cell can run as a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if str(cell).startswith(_FORMULA_SIGNS) else cell for cell in row]
        for row in rows
    )
    return text.getvalue().encode("utf-8-sig")


def _separator(lines: list[str]) -> str:
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    return max(_SEPARATORS, key=lambda sign: sum(sign in line for line in unquoted))


def _split(line: str, separator: str) -> list[str]:
    """Line by line, so that one stray quote mark cannot swallow the rows below it."""
    if re.fullmatch(r"[\s|:+]*[-=]{3}[-=\s|:+]*", line):  # a rule under a header
        return []
    if separator == "|":
        line = line.strip().removeprefix("|")
    try:
        return next(csv.reader([line.strip(" ")], delimiter=separator, skipinitialspace=True), [])
    except (csv.Error, ValueError):
        return line.split(separator)


def _spreadsheet_rows(data: bytes, file_name: str) -> list[list[object]]:
    """The first worksheet that has anything on it."""
    import openpyxl  # slow to load, and seldom needed

    try:
        members = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(member.file_size for member in members) > limits.UNPACKED_BYTES:
            raise PropgenError(
                "{file_name} unpacks to far too much. Save the one table as CSV.",
                file_name=file_name,
            )
        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            for sheet in workbook.worksheets:
                values = sheet.iter_rows(max_col=_MOST_COLUMNS, values_only=True)
                rows: list[list[object]] = [list(r) for r in islice(values, limits.TABLE_ROWS + 1)]
                if any(cell is not None for row in rows for cell in row):
                    return rows
    except PropgenError:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise PropgenError(
            "{file_name} is damaged, or is not an xlsx spreadsheet. Save it as xlsx or CSV.",
            file_name=file_name,
        ) from error
    return []


def _tidy(rows: Iterable[Iterable[object]], file_name: str) -> list[Row]:
    tidy: list[Row] = []
    for number, row in enumerate(rows, 1):
        cells = [_cell_text(cell) for cell in row]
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


def _cell_text(cell: object) -> str:
    if cell is None:
        return ""
    if isinstance(cell, str) and re.fullmatch(r"\d\.\d+E\+0\d", cell):  # a column set to Scientific
        cell = float(cell)
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = " ".join(str(cell).replace("\u200b", "").split())
    return text[1:] if text[:1] == "'" and text[1:].startswith(_FORMULA_SIGNS) else text
