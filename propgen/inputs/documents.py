"""TOML files as people type them."""

import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes
from propgen.inputs.models import AnyModel, Place, name_key, tidy_key, validate
from propgen.inputs.spreadsheets import SPREADSHEET_SIGNATURES
from propgen.inputs.text import read_text

_CURLY_QUOTED = re.compile(r"""([=\[,]\s*|^\s*)[“”„‘]([^"\n]*?)[”“’](?=\s*(?:[,\]#]|$))""", re.M)
_CAPITAL_BOOLEAN = re.compile(r"(=\s*)(true|false)(?=\s*(?:#|$))", re.I | re.M)
_SETTING = re.compile(r'(\w[\w -]{0,40})"?[ \t]*=[ \t]*(\[[^\]]*\]|"[^"\n]*")')
_QUOTED = re.compile(r'"([^"\'\n]*)"')
_PATH_ESCAPE = re.compile(r"\\\\|\\u[0-9a-fA-F]{4}")  # those that a path may mean as such
_ANY_ESCAPE = re.compile(r"\\[\\btnfr]|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\$")


def read_document(path: Path, model: type[AnyModel], context: object = None) -> AnyModel:
    return parse_document(read_text(path).content, path.name, model, context)


def read_if_toml(path: Path, model: type[AnyModel]) -> AnyModel | None:
    """Read the file if it sets one of the model's keys, or a list. Otherwise it is a table."""
    if read_bytes(path).startswith(SPREADSHEET_SIGNATURES):
        return None
    text = read_text(path).content
    keys = "|".join(model.model_fields)
    sets_a_key_or_a_list = rf'^[ \t"]*(({keys})[ \t"]*=|\w+[ \t]*=[ \t]*\[\s*["\[])'
    is_toml = re.search(sets_a_key_or_a_list, text, re.I | re.M)
    return parse_document(text, path.name, model) if is_toml else None


def parse_document(
    text: str, file_name: str, model: type[AnyModel], context: object = None
) -> AnyModel:
    def describe(place: Place) -> str:
        return f"{name_key_place(text, file_name, place)}: {name_key(place)}".rstrip(": ")

    try:
        return validate(
            model, parse_toml(text, file_name), f"{file_name} has mistakes:", describe, context
        )
    except PropgenError as error:
        # A mistake inside a file is bad input, whatever its kind, and belongs to no option yet.
        raise PropgenError(error.message) from None


def parse_toml(
    text: str, file_name: str, is_path: Callable[[str], bool] = lambda key: False
) -> dict[str, Any]:
    """Parse TOML, forgiving pasted quotes and the backslashes of Windows paths.

    Under a key that `is_path`, a backslash stands for itself even in `\\n` or `\\t`.
    """
    with suppress(ValueError, RecursionError):
        return tomllib.loads(_keep_backslashes(text, lambda key, string: is_path(key)))
    mended = _keep_backslashes(
        _undo_pasting(text), lambda key, string: is_path(key) or "\\" in _ANY_ESCAPE.sub("", string)
    )
    try:
        return tomllib.loads(mended)
    except (ValueError, RecursionError) as error:
        raise PropgenError(
            '{file_name} is not valid TOML: {cause}. Each setting looks like name = "text" or '
            "name = [1, 2].",
            file_name=file_name,
            cause=str(error)[:200],
        ) from None


def name_key_place(text: str, file_name: str, place: Place, first_line: int = 1) -> str:
    """Such as "show.toml, line 7", or the file alone if the key's line cannot be found."""
    line = find_key_line(text, place, first_line)
    return f"{file_name}, line {line}" if line else file_name


def find_key_line(text: str, place: Place, first_line: int = 1) -> int | None:
    """The line, from 1, of a key or else of the nearest table that holds it."""
    lines = text.split("\n")
    found = None
    for step in place:
        start = found or first_line
        if isinstance(step, str):
            found = next(iter(list_key_lines(lines, step, start)), found)
        elif found and lines[found - 1].lstrip().startswith("[["):
            tables = list_key_lines(lines, _read_key(lines[found - 1]), found)
            found = tables[step] if step < len(tables) else found
    return found


def list_key_lines(lines: list[str], key: str, first_line: int = 1) -> list[int]:
    numbered = enumerate(lines[first_line - 1 :], first_line)
    return [number for number, line in numbered if _read_key(line) == tidy_key(key)]


def quote_for_toml(text: str) -> str:
    """The text in double quotes, escaped for a TOML file."""
    escaped = re.sub(r'["\\\0-\x1f\x7f]', lambda match: f"\\u{ord(match[0]):04x}", text)
    return '"' + escaped.replace("\\u0022", '\\"').replace("\\u005c", "\\\\") + '"'


def _read_key(line: str) -> str:
    match = re.match(r'\s*(?:\[+([^\]]+)\]|"?([\w -]+)"?=)', re.sub(r"\s*=", "=", line[:200]))
    return tidy_key((match[1] or match[2]).rpartition(".")[2]) if match else ""


def _keep_backslashes(text: str, is_literal: Callable[[str, str], bool]) -> str:
    """Put single quotes round each string with a lone backslash, if `is_literal(key, string)`."""

    def mend_setting(setting: re.Match[str]) -> str:
        key, value = setting.groups()

        def mend_string(quoted: re.Match[str]) -> str:
            string = quoted[1]
            has_lone = "\\" in _PATH_ESCAPE.sub("", string.removesuffix("\\"))
            return f"'{string}'" if has_lone and is_literal(tidy_key(key), string) else quoted[0]

        return setting[0].removesuffix(value) + _QUOTED.sub(mend_string, value)

    return _SETTING.sub(mend_setting, text) if "\\" in text else text


def _undo_pasting(text: str) -> str:
    text = re.sub(r"(?m)^```\w*$", "", text)  # a code fence, copied along with an example
    text = _CURLY_QUOTED.sub(r'\1"\2"', text.replace("\xa0", " "))
    return _CAPITAL_BOOLEAN.sub(lambda match: match[0].lower(), text)
