"""Reads a recipe's file, and finds all its mistakes before anything is built."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from propgen import limits
from propgen.errors import MistakesError, PropgenError, did_you_mean
from propgen.framework.fields import Field, as_list, fields_of
from propgen.inputs.documents import find_key_line, list_key_lines, name_key_place, parse_toml
from propgen.inputs.files import locate
from propgen.inputs.models import Model, Place, name_key, tidy_key, tidy_keys, validate
from propgen.inputs.text import read_text
from propgen.messages import Message
from propgen.props.registry import Listing
from propgen.recipes.catalogue import CATALOGUE, find_listing
from propgen.recipes.recipe import Recipe, Step

_TOP = 1  # the line from which a shared key is looked for
_PLAIN_NAME = r"\w[\w .()'&+-]{0,80}(?<![ .])"
_EXAMPLE = 'Start each prop with a line [[prop]], and then a line such as make = "dice net".'


def read_recipe(path: Path, overrides: Mapping[str, Any]) -> Recipe:
    """Read and check a recipe. `overrides` replace the shared settings at the top of the file."""
    return _Reader(path, overrides).read()


class _Reader:
    def __init__(self, path: Path, overrides: Mapping[str, Any]) -> None:
        self.path, self.overrides = path, overrides
        self.text = read_text(path).content
        self.mistakes: list[tuple[int, Message]] = []  # each with its line
        self.shared = self._tidy_keys(parse_toml(self.text, path.name, _takes_path), _TOP)
        self.tables = as_list(self.shared.pop("prop", []))
        self.join = self.shared.pop("join", "")
        self.warnings: list[str] = []
        self.keys_in_use: set[str] = set()  # the shared keys that some step takes
        self.claimed_keys: set[str] = set()  # those that some step always takes

    def read(self) -> Recipe:
        if len(self.tables) > limits.RECIPE_PROPS:
            raise PropgenError(
                "A recipe may list {limit} props. Split this one.", limit=limits.RECIPE_PROPS
            )
        if not self.tables or not all(isinstance(table, dict) for table in self.tables):
            raise PropgenError(
                "{file} lists no props. {example}", file=self.path.name, example=_EXAMPLE
            )
        self.claimed_keys.update(*map(_find_claims, self.tables))
        starts = list_key_lines(self.text.split("\n"), "prop")
        steps = [
            self._read_step(table, starts[number] if number < len(starts) else _TOP)
            for number, table in enumerate(self.tables)
        ]
        self._check_shared_keys()
        if self.mistakes:
            in_order = sorted(dict.fromkeys(self.mistakes), key=lambda mistake: mistake[0])
            mistakes = [PropgenError(message) for _, message in in_order]
            heading = Message("{file} needs mending, and nothing was made:", file=self.path.name)
            raise MistakesError(heading, mistakes)
        return Recipe([step for step in steps if step], self.join, self.warnings)

    def _tidy_keys(self, table: dict[str, Any], line: int) -> dict[str, Any]:
        try:
            return tidy_keys(table)
        except PropgenError as error:
            self._note_mistake(error.option or "", line, error.message)
            return {tidy_key(key): value for key, value in table.items()}

    def _check_shared_keys(self) -> None:
        if self.join and not re.fullmatch(rf"{_PLAIN_NAME}\.pdf", str(self.join)):
            self._note_mistake("join", _TOP, 'join must be a plain file name, such as "all.pdf".')
        for key in sorted(self.shared.keys() - self.keys_in_use):
            options = {name for each in CATALOGUE for name in each.load().options.model_fields}
            if key in options:
                kind = "{where}: no prop in this recipe uses {key}."
                self.warnings.append(Message(kind, where=self._name_place(key, _TOP), key=key))
            else:
                hint = did_you_mean(key, {*options, "join", "prop"})
                self._note_mistake(key, _TOP, f"no prop has the option {key}.{hint}")

    def _read_step(self, table: dict[str, Any], line: int) -> Step | None:
        table = self._tidy_keys(table, line)
        folder = str(table.pop("folder", "")).replace("\\", "/").rstrip("/")
        if folder and not re.fullmatch(rf"{_PLAIN_NAME}(/{_PLAIN_NAME})*", folder):
            self._note_mistake(
                "folder", line, "folder must be a plain name, inside the output folder."
            )
        if "make" not in table:
            self._note_mistake("prop", line, f"this prop has no make. {_EXAMPLE}")
            return None
        try:
            listing = find_listing(str(table.pop("make")))
        except PropgenError as error:
            self._note_mistake("make", line, error.message)
            return None
        if not (options := self._read_options(listing, table, line)):
            return None
        places = {key: self._name_place(key, _TOP) for key in self.shared}
        places |= {key: self._name_place(key, line) for key in table}
        places[""] = f"{self.path.name}, line {line}"
        return Step(listing, options, folder, places, names_own_set="set" in table)

    def _read_options(self, listing: Listing, table: dict[str, Any], line: int) -> Model | None:
        model: type[Model] = listing.load().options
        shared = self.shared.keys() & {
            field.name
            for field in fields_of(model)
            if field.sharing == "always"
            or (field.sharing == "if unclaimed" and field.name not in self.claimed_keys)
        }
        self.keys_in_use.update(shared)
        values = {key: self.shared[key] for key in shared} | table

        def find_start(key: object) -> int:
            return _TOP if key in self.shared and key not in table else line

        for field in fields_of(model):
            if field.name in self.overrides and field.name not in table:
                values[field.name] = self.overrides[field.name]
            elif field.name in values:
                start = find_start(field.name)
                values[field.name] = self._resolve_paths(field, values[field.name], start)

        def describe(place: Place) -> str:
            is_shared = place and place[0] in values and place[0] not in table
            whose = f", which {listing.name} shares," if is_shared else ""
            return (name_key(place) or listing.name) + whose

        try:
            return validate(model, values, "", describe)
        except PropgenError as error:
            for mistake in error.mistakes:
                key = mistake.option or ""
                found = find_key_line(self.text, (key,), find_start(key)) if key in values else None
                self._note_line(found or line, mistake.message)
            return None

    def _resolve_paths(self, field: Field, value: Any, line: int) -> Any:
        """Count any paths from the recipe's own folder. One value will do for a list."""
        if field.many:
            return [self._resolve_path(field, item, line) for item in as_list(value)]
        return self._resolve_path(field, value, line)

    def _resolve_path(self, field: Field, value: Any, line: int) -> Any:
        if not field.is_path(value):
            return value
        path = self.path.parent / os.path.expanduser(value.replace("\\", "/"))  # noqa: PTH111
        try:
            return str(
                locate(field.templates, value, path) if field.templates else _require_file(path)
            )
        except PropgenError as error:
            self._note_mistake(field.name, line, error.message)
            return value

    def _name_place(self, key: str, line: int) -> str:
        return name_key_place(self.text, self.path.name, (key,), line)

    def _note_mistake(self, key: str, first_line: int, mistake: str) -> None:
        self._note_line(find_key_line(self.text, (key,), first_line) or first_line, mistake)

    def _note_line(self, line: int, mistake: str) -> None:
        message = Message(
            "{file}, line {line}: {mistake}", file=self.path.name, line=line, mistake=mistake
        )
        self.mistakes.append((line, message))


def _find_claims(table: dict[str, Any]) -> list[str]:
    """The top-level keys that this step always takes. Its mistakes are reported elsewhere."""
    with suppress(PropgenError):
        model = find_listing(str(tidy_keys(table).get("make"))).load().options
        return [field.name for field in fields_of(model) if field.sharing == "always"]
    return []


def _require_file(path: Path) -> Path:
    if not os.path.lexists(path):
        raise PropgenError(
            "There is no file {path}. Paths count from the recipe's folder.", path=path
        )
    return path


def _takes_path(key: str) -> bool:
    fields = (field for listing in CATALOGUE for field in fields_of(listing.load().options))
    return key == "folder" or any(field.name == key and field.is_path("a/path") for field in fields)
