"""TOML files as people type them."""

import re
import tomllib
from pathlib import Path
from typing import Any

from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes
from propgen.inputs.models import AnyModel, Place, name_of, tidy_key, validate
from propgen.inputs.tables import SPREADSHEET_SIGNATURES
from propgen.inputs.text import decode, read_text

_CURLY_QUOTED = re.compile(r"""([=\[,]\s*|^\s*)[“”„‘]([^"\n]*?)[”“’](?=\s*(?:[,\]#]|$))""", re.M)
_CAPITAL_BOOLEAN = re.compile(r"(=\s*)(true|false)(?=\s*(?:#|$))", re.I | re.M)
# Backslashes in a quoted file name are a Windows path, even where TOML could read `\n` or `\t`.
_WINDOWS_PATH = re.compile(r'(=[ \t]*)"((?:[A-Za-z]:\\[^"\'\n]*)|[^"\'\n\\]*\\[^"\'\n]*\.\w{2,5})"')


def read_document(path: Path, model: type[AnyModel]) -> AnyModel:
    return parse_document(read_text(path).content, path.name, model)


def read_if_toml(path: Path, model: type[AnyModel]) -> AnyModel | None:
    """For files that may be a table instead. It is TOML if it sets one of the model's keys."""
    data = read_bytes(path)
    if data.startswith(SPREADSHEET_SIGNATURES):
        return None
    text = decode(data, path.name).content
    keys = "|".join(model.model_fields)
    sets_a_key_or_a_list = rf'^[ \t"]*(({keys})[ \t"]*=|\w+[ \t]*=[ \t]*\[\s*["\[])'
    is_toml = re.search(sets_a_key_or_a_list, text, re.I | re.M)
    return parse_document(text, path.name, model) if is_toml else None


def parse_document(text: str, file_name: str, model: type[AnyModel]) -> AnyModel:
    def describe(place: Place) -> str:
        return f"{where(text, file_name, place)}: {name_of(place)}".rstrip(": ")

    try:
        return validate(model, parse_toml(text, file_name), f"{file_name} has mistakes:", describe)
    except PropgenError as error:
        # A mistake inside a file is bad input, whatever its kind, and belongs to no option yet.
        raise PropgenError(str(error)) from None


def parse_toml(text: str, file_name: str) -> dict[str, Any]:
    text = _WINDOWS_PATH.sub(_as_literal_string, text)
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError):
        pass
    try:
        return tomllib.loads(_undo_pasting(text))
    except (ValueError, RecursionError) as error:
        raise PropgenError(
            f"{file_name} is not valid TOML: {str(error)[:200]}. Each setting looks like "
            'name = "text" or name = [1, 2].'
        ) from None


def where(text: str, file_name: str, place: Place, first_line: int = 1) -> str:
    """The file and, as far as it can be found, the line of a key."""
    lines = text.split("\n")
    found = None
    for step in place:
        start = found or first_line
        if isinstance(step, str):
            found = next(iter(lines_with_key(lines, step, start)), found)
        elif found and lines[found - 1].lstrip().startswith("[["):
            tables = lines_with_key(lines, _key_on(lines[found - 1]), found)
            found = tables[step] if step < len(tables) else found
    return f"{file_name}, line {found}" if found else file_name


def lines_with_key(lines: list[str], key: str, first_line: int = 1) -> list[int]:
    numbered = enumerate(lines[first_line - 1 :], first_line)
    return [number for number, line in numbered if _key_on(line) == tidy_key(key)]


def toml_string(text: str) -> str:
    escaped = re.sub(r'["\\\0-\x1f\x7f]', lambda match: f"\\u{ord(match[0]):04x}", text)
    return '"' + escaped.replace("\\u0022", '\\"').replace("\\u005c", "\\\\") + '"'


def _key_on(line: str) -> str:
    match = re.match(r'\s*(?:\[+([^\]]+)\]|"?([\w -]+)"?=)', re.sub(r"\s*=", "=", line[:200]))
    return tidy_key((match[1] or match[2]).rpartition(".")[2]) if match else ""


def _as_literal_string(match: re.Match[str]) -> str:
    already_escaped = "\\" not in re.sub(r"\\\\|\\u[0-9a-fA-F]{4}", "", match[2])
    return match[0] if already_escaped else f"{match[1]}'{match[2]}'"


def _undo_pasting(text: str) -> str:
    text = re.sub(r"(?m)^```\w*$", "", text)  # a code fence, copied along with an example
    text = _CURLY_QUOTED.sub(r'\1"\2"', text.replace("\xa0", " "))
    text = _CAPITAL_BOOLEAN.sub(lambda match: match[0].lower(), text)
    return _WINDOWS_PATH.sub(_as_literal_string, text)
