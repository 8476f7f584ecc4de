"""The command and the recipe that make the same files as a form."""

import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from propgen.framework.fields import Field, as_list, fields_of
from propgen.inputs.documents import quote_for_toml
from propgen.inputs.models import Model


def format_command(name: str, options: Model) -> str:
    words = ["propgen", *name.split()]
    for field, items in _list_chosen(options):
        for item in items:
            if field.kind == "flag":
                words.append(field.flag if item else f"--no-{field.flag[2:]}")
            else:
                words += [str(item)] if field.positional else [field.flag, str(item)]
    return shlex.join(words)


def format_recipe(name: str, options: Model) -> str:
    lines = ["[[prop]]", f'make = "{name}"']
    for field, items in _list_chosen(options):
        values = ", ".join(
            quote_for_toml(x) if isinstance(x, str) else str(x).lower() for x in items
        )
        lines.append(f"{field.name} = [{values}]" if field.many else f"{field.name} = {values}")
    return "\n".join(lines)


def _list_chosen(options: Model) -> Iterator[tuple[Field, list[Any]]]:
    """The options that were changed on the form. Paper always shows, as its default varies."""
    for field in fields_of(type(options)):
        value = getattr(options, field.name)
        if value is not None and field.name in {"paper", *options.model_fields_set}:
            yield field, [_simplify(field, item) for item in as_list(value)]


def _simplify(field: Field, value: Any) -> Any:
    if field.is_path(value):
        return Path(value).name
    return int(value) if isinstance(value, float) and value.is_integer() else value
