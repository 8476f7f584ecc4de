"""Writes docs/commands.md from the commands themselves."""

from pathlib import Path

import click

from propgen.cli.tree import COMMANDS

PAGE = Path(__file__).resolve().parent.parent / "docs" / "commands.md"
INTRODUCTION = """\
# Commands

<!-- Written by `make docs` from the options models. Edit those, not this page. -->

Every command takes `--json`, and those that make files take `-o/--out DIR` (default `output`).
In a [recipe](formats.md#recipes) or in [Python](python.md), `--page-offset` is `page_offset`.
[Files and formats](formats.md) gives the files written, the JSON keys and the exit codes.
"""
_SHARED = {"as_json", "out"}


def reference() -> str:
    contents = " · ".join(f"[{name}](#{name.replace(' ', '-')})" for name in COMMANDS)
    return "\n".join([INTRODUCTION, contents, "", *map(_section, COMMANDS)])


def _section(name: str) -> str:
    entry = COMMANDS[name]
    shown = [
        each
        for each in entry.load().params
        if each.name not in _SHARED and not getattr(each, "hidden", False)
    ]
    table = ["| Option | Meaning |", "| --- | --- |", *map(_row, shown)]
    return "\n".join([f"## {name}", "", entry.summary, "", *table, ""])


def _row(parameter: click.Parameter) -> str:
    if isinstance(parameter, click.Argument):
        spelling = parameter.human_readable_name + "..." * (parameter.nargs == -1)
    else:
        spelling = " ".join([*parameter.opts, *parameter.secondary_opts, parameter.metavar or ""])
    spelling = spelling.strip().replace("|", "\\|")
    return f"| `{spelling}` | {' '.join(parameter.help.split())} |"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8")
