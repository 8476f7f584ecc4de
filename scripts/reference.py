"""Writes docs/commands.md from the commands themselves.

An option that several commands spell and describe alike has one row, to which each of them links.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import mode
from typing import NamedTuple

import click

from propgen.cli.tree import COMMANDS

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"
INTRODUCTION = """\
# Commands

<!-- Written by `make docs` from the options models. Edit those, not this page. -->

Each command lists its own options, then links to its [shared ones](#shared-options).
In a [recipe](formats.md#recipes) or in [Python](python.md), `--page-offset` is `page_offset`.
[Files and formats](formats.md) gives the files written, the JSON keys and the exit codes.
"""


class Option(NamedTuple):
    """All that must be alike for two commands to share an option. Their defaults may differ."""

    name: str
    spelling: str
    meaning: str


class SharedRow(NamedTuple):
    anchor: str
    default: str  # the one that most of its commands have


# Each option's default, which is empty where the help gives none.
Defaults = dict[Option, str]


def compose_reference() -> str:
    options = {name: read_options(command.load()) for name, command in COMMANDS.items()}
    shared = find_shared(options.values())
    contents = " · ".join(f"[{name}](#{name.replace(' ', '-')})" for name in COMMANDS)
    sections = [
        f"## {name}\n\n{command.summary}\n\n{list_options(options[name], shared)}"
        for name, command in COMMANDS.items()
    ]
    rows = [_write_row(option, row.default, row.anchor) for option, row in shared.items()]
    return "\n".join(
        [INTRODUCTION, contents, "", *sections, "## Shared options\n", _tabulate(rows)]
    )


def read_options(command: click.Command) -> Defaults:
    defaults = {}
    for parameter in command.params:
        if getattr(parameter, "hidden", False):
            continue
        if isinstance(parameter, click.Argument):
            name = spelling = parameter.human_readable_name + (
                "" if parameter.nargs == 1 else "..."
            )
        else:
            name = max(parameter.opts, key=len)
            spelling = " ".join(
                [*parameter.opts, *parameter.secondary_opts, parameter.metavar or ""]
            )
        meaning, _, default = " ".join(parameter.help.split()).partition(" [default: ")
        defaults[Option(name, spelling.strip(), meaning)] = default.removesuffix("]")
    return defaults


def find_shared(commands: Iterable[Defaults]) -> dict[Option, SharedRow]:
    """The options that several commands take, in the order in which they first come."""
    uses = defaultdict(list)
    for command in commands:
        for option, default in command.items():
            uses[option].append(default)
    shared, namesakes = {}, Counter[str]()
    for option, defaults in uses.items():
        if len(defaults) > 1:
            word = re.sub(r"^\W+|\W+$", "", option.name.lower())
            namesakes[word] += 1  # the --size of solid dice is not that of paper ones
            shared[option] = SharedRow(f"{word}-{namesakes[word]}", mode(defaults))
    return shared


def list_options(defaults: Defaults, shared: Mapping[Option, SharedRow]) -> str:
    """A table of one command's own options, and a line of links to the shared ones."""
    rows, links = [], []
    for option, default in defaults.items():
        if row := shared.get(option):
            own_default = "" if default == row.default else f" (default: {default or 'none'})"
            links.append(f"[`{option.name}`](#{row.anchor}){own_default}")
        else:
            rows.append(_write_row(option, default))
    parts = [_tabulate(rows)] if rows else []
    if links:
        parts.append(f"Shared options: {', '.join(links)}.\n")
    return "\n".join(parts)


def _tabulate(rows: Sequence[str]) -> str:
    return "\n".join(["| Option | Meaning |", "| --- | --- |", *rows, ""])


def _write_row(option: Option, default: str, anchor: str = "") -> str:
    target = f'<a id="{anchor}"></a>' if anchor else ""
    spelling = option.spelling.replace("|", "\\|")
    meaning = f"{option.meaning} [default: {default}]" if default else option.meaning
    return f"| {target}`{spelling}` | {meaning} |"


if __name__ == "__main__":
    PAGE.write_text(compose_reference(), encoding="utf-8")
