"""Turns an options model into a click command."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from propgen import resources
from propgen.cli.report import JSON_FLAG, print_result, reporting
from propgen.framework.fields import Field, fields_of, parse_options
from propgen.framework.leftovers import warn_of_leftovers
from propgen.framework.prop import Prop
from propgen.framework.writer import write
from propgen.language import languages
from propgen.paper.stock import PAPERS

_OUT_OPTION = click.Option(
    ["-o", "--out"],
    type=click.Path(path_type=Path, readable=False),
    default="output",
    metavar="DIR",
    help="The folder to write into.  [default: output]",
)
_METAVARS = {"template": "NAME|FILE", "file": "FILE", "length": "MM", "number": "N", "text": "TEXT"}


def make_command(prop: Prop[Any], *, makes_files: bool = True) -> click.Command:
    """A prop's command. Click only gathers the words, and the prop's model checks them."""

    def run(as_json: bool, out: Path = Path(), **values: Any) -> None:
        with reporting(as_json):
            result = prop.make(parse_options(prop.options, values))
            warnings = [*result.warnings, *warn_of_leftovers(result, out)]
            paths = write(result, out)
        print_result(replace(result, warnings=warnings), paths, as_json)

    params: list[click.Parameter] = [
        _make_argument(field) if field.positional else _make_option(field)
        for field in fields_of(prop.options)
    ]
    params += [_OUT_OPTION, JSON_FLAG] if makes_files else [JSON_FLAG]
    # A script may pass one --paper and one --language to every command that makes files.
    for name, choices in (("paper", PAPERS), ("language", languages())):
        if makes_files and name not in prop.options.model_fields:
            kind = click.Choice(list(choices), case_sensitive=False)
            params.append(click.Option([f"--{name}"], type=kind, hidden=True, expose_value=False))
    return click.Command(None, callback=run, params=params)


def _write_help(field: Field) -> str:
    text = field.description
    if field.templates:
        text += f" Built in: {', '.join(resources.templates(field.templates))}."
    if field.positional and field.choices:
        text += f" One of: {', '.join(field.choices)}."
    if field.required:
        return f"{text}  [required]"
    if field.default in (None, (), "") or field.kind == "flag" or field.name == "paper":
        return text
    default = ", ".join(map(str, field.default)) if field.many else field.default
    return f"{text}  [default: {default}]"


def _make_argument(field: Field) -> click.Argument:
    nargs = -1 if field.many else 1
    return click.Argument(
        [field.name], required=field.required, nargs=nargs, help=_write_help(field)
    )


def _make_option(field: Field) -> click.Option:
    if field.kind == "flag":
        flag = f"{field.flag}/--no-{field.flag[2:]}" if field.default else field.flag
        return click.Option([flag, field.name], is_flag=True, default=None, help=_write_help(field))
    metavar = "|".join(field.choices) or _METAVARS[field.kind]
    return click.Option(
        [field.flag, field.name], multiple=field.many, metavar=metavar, help=_write_help(field)
    )
