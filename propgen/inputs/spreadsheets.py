"""An xlsx workbook's sheets, with each cell much as the spreadsheet shows it."""

import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from itertools import islice
from string import ascii_uppercase
from typing import Any

from propgen import limits
from propgen.errors import PropgenError
from propgen.inputs.office import name_document_kind

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
SPREADSHEET_SIGNATURES = b"PK\3\4", _OLD_OFFICE
_LOCALE_OR_PADDING = re.compile(r"\[\$|-\w+\]|_.")  # as in [$€-407] and 0_)
_MOST_COLUMNS = 200
_MOST_SHEETS = 20


def name_column(column: int) -> str:
    """A column's letters: A for 0, and AA for 26."""
    laps, letter = divmod(column, len(ascii_uppercase))
    return (name_column(laps - 1) if laps else "") + ascii_uppercase[letter]


def read_worksheets(data: bytes, file_name: str) -> list[tuple[str, list[list[str]]]]:
    """Each sheet's name and rows. Hidden sheets come last."""
    if data.startswith(_OLD_OFFICE):
        raise PropgenError(
            "{file} is an old or locked Office file. Save a table as xlsx or CSV, and anything "
            "else as plain text (.txt).",
            file=file_name,
        )
    try:
        _check_members(zipfile.ZipFile(io.BytesIO(data)), file_name)
        import openpyxl  # slow to load, and seldom needed

        with warnings.catch_warnings(action="ignore"):
            workbook = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = sorted(workbook.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
            return [(sheet.title, _read_rows(sheet)) for sheet in sheets[:_MOST_SHEETS]]
    except PropgenError:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise PropgenError(
            "{file_name} is damaged, or is not an xlsx spreadsheet. Save it as xlsx or CSV.",
            file_name=file_name,
        ) from error


def _check_members(archive: zipfile.ZipFile, file_name: str) -> None:
    if kind := name_document_kind(archive.namelist()):
        raise PropgenError(
            "{file} is {kind}. Save it as plain text (.txt), or a table as xlsx or CSV.",
            file=file_name,
            kind=kind,
        )
    if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_BYTES:
        raise PropgenError(
            "{file_name} unpacks to far too much. Save the one table as CSV.", file_name=file_name
        )


def _read_rows(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # some programs record them wrongly
    rows = islice(sheet.iter_rows(), limits.TABLE_ROWS + 1)
    return [[_format_cell(cell) for cell in row[:_MOST_COLUMNS]] for row in rows]


def _format_cell(cell: Any) -> str:
    """The cell as text. A date still looks like one, since a word may have been turned into it."""
    match value := cell.value:
        case None:
            return ""
        case bool():
            return str(value).upper()
        case datetime.date():
            return value.strftime("%d-%b-%Y")
        case int() | float():
            return _format_number(value, cell.number_format)
    return unicodedata.normalize("NFC", str(value))


def _format_number(number: float, number_format: str) -> str:
    """The number with its commas and sign. Typing "$5" stores 5, and the format keeps the $."""
    if "%" in number_format:
        return f"{100 * number:.12g}%"
    style = _LOCALE_OR_PADDING.sub("", number_format.partition(";")[0])
    comma = "," if "#,##" in style else ""
    if not (sign := re.search("[$£€]", style)):
        return f"{number:{comma}.15g}"
    amount = f"{number:{comma}.2f}" if ".00" in style else f"{number:{comma}.15g}"
    return sign[0] + amount if "0" in style[sign.end() :] else f"{amount} {sign[0]}"
