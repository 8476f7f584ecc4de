"""TOML files as people type them."""

import re
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from propgen.errors import PropgenError
from propgen.inputs.files import read_bytes
from propgen.inputs.models import AnyModel, Place, name_of, tidy_key, validate
from propgen.inputs.spreadsheets import SPREADSHEET_SIGNATURES
from propgen.inputs.text import read_text

_CURLY_QUOTED = re.compile(r"""([=\[,]\s*|^\s*)[“”„‘]([^"\n]*?)[”“’](?=\s*(?:[,\]#]|$))""", re.M)
_CAPITAL_BOOLEAN = re.compile(r"(=\s*)(true|false)(?=\s*(?:#|$))", re.I | re.M)
_SETTING = re.compile(r'(\w[\w -]{0,40})"?[ \t]*=[ \t]*(\[[^\]]*\]|"[^"\n]*")')
_QUOTED = re.compile(r'"([^"\'\n]*)"')
_DOUBLED = re.compile(r"\\\\|\\u[0-9a-fA-F]{4}")
_ANY_ESCAPE = re.compile(r"\\[\\btnfr]|\\u[0-9a-fA-F]{4}|\\U[0-9a-fA-F]{8}|\\$")


def read_document(path: Path, model: type[AnyModel], context: object = None) -> AnyModel:
    return parse_document(read_text(path).content, path.name, model, context)


def read_if_toml(path: Path, model: type[AnyModel]) -> AnyModel | None:
    """Reads the file if it is TOML, which it is if it sets one of the model's keys."""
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
        return f"{where(text, file_name, place)}: {name_of(place)}".rstrip(": ")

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
    """Under a key that `is_path`, backslashes are a Windows path's, even in `\\n` or `\\t`."""
    try:
        return tomllib.loads(_with_backslashes_kept(text, is_path, lambda text: False))
    except (ValueError, RecursionError):
        pass
    try:
        return tomllib.loads(_with_backslashes_kept(_undo_pasting(text), is_path, _has_bad_escape))
    except (ValueError, RecursionError) as error:
        raise PropgenError(
            '{file_name} is not valid TOML: {cause}. Each setting looks like name = "text" or '
            "name = [1, 2].",
            file_name=file_name,
            cause=str(error)[:200],
        ) from None


def where(text: str, file_name: str, place: Place, first_line: int = 1) -> str:
    """The file and, as far as it can be found, the line of a key."""
    line = line_of(text, place, first_line)
    return f"{file_name}, line {line}" if line else file_name


def line_of(text: str, place: Place, first_line: int = 1) -> int | None:
    lines = text.split("\n")
    found = None
    for step in place:
        start = found or first_line
        if isinstance(step, str):
            found = next(iter(lines_with_key(lines, step, start)), found)
        elif found and lines[found - 1].lstrip().startswith("[["):
            tables = lines_with_key(lines, _key_on(lines[found - 1]), found)
            found = tables[step] if step < len(tables) else found
    return found


def lines_with_key(lines: list[str], key: str, first_line: int = 1) -> list[int]:
    numbered = enumerate(lines[first_line - 1 :], first_line)
    return [number for number, line in numbered if _key_on(line) == tidy_key(key)]


def toml_string(text: str) -> str:
    escaped = re.sub(r'["\\\0-\x1f\x7f]', lambda match: f"\\u{ord(match[0]):04x}", text)
    return '"' + escaped.replace("\\u0022", '\\"').replace("\\u005c", "\\\\") + '"'


def _key_on(line: str) -> str:
    match = re.match(r'\s*(?:\[+([^\]]+)\]|"?([\w -]+)"?=)', re.sub(r"\s*=", "=", line[:200]))
    return tidy_key((match[1] or match[2]).rpartition(".")[2]) if match else ""


def _with_backslashes_kept(
    text: str, is_path: Callable[[str], bool], is_broken: Callable[[str], bool]
) -> str:
    def setting(found: re.Match[str]) -> str:
        def string(quoted: re.Match[str]) -> str:
            is_single = "\\" in _DOUBLED.sub("", quoted[1].removesuffix("\\"))
            is_literal = is_single and (is_broken(quoted[1]) or is_path(tidy_key(found[1])))
            return f"'{quoted[1]}'" if is_literal else quoted[0]

        return found[0].removesuffix(found[2]) + _QUOTED.sub(string, found[2])

    return _SETTING.sub(setting, text) if "\\" in text else text


def _has_bad_escape(text: str) -> bool:
    return "\\" in _ANY_ESCAPE.sub("", text)


def _undo_pasting(text: str) -> str:
    text = re.sub(r"(?m)^```\w*$", "", text)  # a code fence, copied along with an example
    text = _CURLY_QUOTED.sub(r'\1"\2"', text.replace("\xa0", " "))
    return _CAPITAL_BOOLEAN.sub(lambda match: match[0].lower(), text)
