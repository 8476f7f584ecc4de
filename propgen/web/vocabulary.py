"""The page's words for options and their choices, most of which stand in vocabulary.toml."""

import tomllib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from propgen import resources
from propgen.inputs.models import Model
from propgen.paper.stock import STOCKS

_VOCABULARY = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
# By a prop's name, or a file's. vocabulary.toml explains each table.
FIRST_FIELDS: dict[str, list[str]] = _VOCABULARY["first"]
HINTS: dict[str, list[dict[str, Any]]] = _VOCABULARY["hints"]
PROP_PURPOSES: dict[str, str] = _VOCABULARY["purposes"]
FILE_PURPOSES: dict[str, str] = _VOCABULARY["files"]


class OptionWording(Model):
    """vocabulary.toml explains each key."""

    label: str = ""
    help: str = ""
    choices: dict[str, str] = {}  # noqa: RUF012 (pydantic copies it)
    unset: str = ""
    other: str = ""
    typed_file: str = ""
    example: str = ""
    has_lines: bool = False
    starts_with: str = ""
    starts_empty: bool = False
    hides_built_ins: bool = False
    takes_one_photo: bool = False
    suits_built_in: bool = False
    template: str = ""
    resets: list[str] = []  # noqa: RUF012
    only_when: dict[str, list[str]] = {}  # noqa: RUF012


def find_wording(prop: str, option: str) -> OptionWording:
    words: dict[str, Any] = {}
    for table in ("options", prop.split()[0], prop):
        words |= _VOCABULARY.get(table, {}).get(option, {})
    return OptionWording.model_validate(words)


def make_title(choice: str) -> str:
    """A title for a choice that has no words of its own."""
    return choice.replace("-", " ").capitalize()


def list_stock_titles() -> dict[str, str]:
    return {
        name: f"{stock.label[0].upper()}{stock.label[1:]}, "
        f"{stock.size.width:.0f} × {stock.size.height:.0f} mm"
        for name, stock in STOCKS.items()
    }


@cache
def list_template_titles(kind: str) -> dict[str, str]:
    """The built-in files of one kind, by the names that they give themselves."""
    titles = {}
    for name, path in resources.templates(kind).items():
        titles[name] = make_title(name)
        with suppress(tomllib.TOMLDecodeError, KeyError):
            titles[name] = tomllib.loads(path.read_text(encoding="utf-8"))["name"]
    return titles
