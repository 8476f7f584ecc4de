"""Turns an options model into a click command."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from propgen import resources
from propgen.cli.report import JSON_FLAG, report
from propgen.framework import leftovers
from propgen.framework.fields import Field, fields_of, options_from
from propgen.framework.prop import Prop
from propgen.framework.writer import write
from propgen.inputs.models import Model
from propgen.language import languages
from propgen.paper.stock import PAPERS

OUT_OPTION = click.Option(
    ["-o", "--out"],
    type=click.Path(path_type=Path, readable=False),
    default="output",
    metavar="DIR",
    help="The folder to write into.  [default: output]",
)
_METAVARS = {"template": "NAME|FILE", "file": "FILE", "length": "MM", "number": "N", "text": "TEXT"}


def prop_command(prop: Prop[Any]) -> click.Command:
    """A command that makes files."""

    def run(as_json: bool, out: Path, **values: Any) -> None:
        with report(as_json) as show:
            result = prop.make(options_from(prop.options, values))
            result = replace(
                result, warnings=[*result.warnings, *leftovers.warnings_for(result, out)]
            )
            show(result, write(result, out))

    params = [*parameters(prop.options), OUT_OPTION, JSON_FLAG]
    # A script may pass one --paper and one --language to every command that makes files.
    for name, choices in (("paper", PAPERS), ("language", languages())):
        if name not in prop.options.model_fields:
            kind = click.Choice(list(choices), case_sensitive=False)
            params.append(click.Option([f"--{name}"], type=kind, hidden=True, expose_value=False))
    return click.Command(None, callback=run, params=params)


def question_command(question: Prop[Any]) -> click.Command:
    """A command that only answers."""

    def run(as_json: bool, **values: Any) -> None:
        with report(as_json) as show:
            show(question.make(options_from(question.options, values)), [])

    return click.Command(None, callback=run, params=[*parameters(question.options), JSON_FLAG])


def parameters(model: type[Model]) -> list[click.Parameter]:
    """Click only gathers the words; the model judges them, as it does for recipes and forms."""
    return [_argument(field) if field.positional else _option(field) for field in fields_of(model)]


def help_for(field: Field) -> str:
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


def _argument(field: Field) -> click.Argument:
    nargs = -1 if field.many else 1
    return click.Argument([field.name], required=field.required, nargs=nargs, help=help_for(field))


def _option(field: Field) -> click.Option:
    if field.kind == "flag":
        flag = f"{field.flag}/--no-{field.flag[2:]}" if field.default else field.flag
        return click.Option([flag, field.name], is_flag=True, default=None, help=help_for(field))
    metavar = "|".join(field.choices) or _METAVARS[field.kind]
    return click.Option(
        [field.flag, field.name], multiple=field.many, metavar=metavar, help=help_for(field)
    )
