"""What a command prints, and how it exits."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import click

from propgen.errors import PropgenError, UsageError
from propgen.framework.prop import Result
from propgen.progress import reporting_to

JSON_FLAG = click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object.")
_BAD_INPUT, _WRONG_USAGE, _INTERRUPTED = 1, 2, 130


@contextmanager
def reporting(as_json: bool) -> Iterator[None]:
    """Show the block's progress. If it fails or is interrupted, say so and exit."""
    try:
        with _showing_progress():
            yield
    except PropgenError as error:
        is_usage = any(isinstance(mistake, UsageError) for mistake in error.mistakes)
        _fail(str(error), _WRONG_USAGE if is_usage else _BAD_INPUT, as_json)
    except KeyboardInterrupt:
        _fail("Interrupted. Earlier files are unchanged.", _INTERRUPTED, as_json)


def print_result(result: Result, paths: Sequence[Path], as_json: bool) -> None:
    if as_json:
        files = [str(path) for path in paths]
        click.echo(json.dumps({"files": files, "warnings": result.warnings, **result.facts}))
        return
    for note in result.lines:
        click.echo(note)
    if result.lines and paths:
        click.echo()
    width = max((len(str(path)) for path in paths), default=0)
    for file, path in zip(result.files, paths, strict=True):
        click.echo(f"{click.style(f'{path!s:{width}}', bold=True)}  {file.purpose}")
    for warning in result.warnings:
        click.echo(f"{click.style('Warning:', fg='yellow')} {warning}", err=True)


def _fail(message: str, exit_code: int, as_json: bool) -> NoReturn:
    if as_json:
        click.echo(json.dumps({"files": [], "warnings": [], "error": message}))
    click.echo(f"{click.style('Error:', fg='red')} {message}", err=True)
    sys.exit(exit_code)


@contextmanager
def _showing_progress() -> Iterator[None]:
    if not sys.stderr.isatty():
        yield
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress, TaskID

    bars = Progress(console=Console(stderr=True), transient=True)
    tasks: dict[str, TaskID] = {}

    def advance(label: str, done: int, total: int) -> None:
        if label not in tasks:
            tasks[label] = bars.add_task(escape(label))
        bars.update(tasks[label], completed=done, total=total, visible=done < total)

    with bars, reporting_to(advance):
        yield
