"""What a command prints, and how it exits."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

import click

from propgen.errors import PropgenError, UsageError
from propgen.framework.prop import Result
from propgen.progress import reporting_to

if TYPE_CHECKING:
    from rich.progress import TaskID

JSON_FLAG = click.Option(["--json", "as_json"], is_flag=True, help="Print one JSON object.")
_BAD_INPUT, _WRONG_USAGE, _INTERRUPTED = 1, 2, 130


@contextmanager
def report(as_json: bool) -> Iterator[Callable[[Result, Sequence[Path]], None]]:
    """Run a command's work. Yields the function that takes its result and the paths written."""
    finished: list[Callable[[], None]] = []
    printer = _print_json if as_json else _print_text
    try:
        with _progress_bars():
            yield lambda result, paths: finished.append(partial(printer, result, paths))
    except PropgenError as error:
        is_usage = any(isinstance(mistake, UsageError) for mistake in error.mistakes)
        _fail(str(error), _WRONG_USAGE if is_usage else _BAD_INPUT, as_json)
    except KeyboardInterrupt:
        _fail("Interrupted. Earlier files are unchanged.", _INTERRUPTED, as_json)
    for show in finished:
        show()


def _print_json(result: Result, paths: Sequence[Path]) -> None:
    files = [str(path) for path in paths]
    click.echo(json.dumps({"files": files, "warnings": result.warnings, **result.facts}))


def _print_text(result: Result, paths: Sequence[Path]) -> None:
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
def _progress_bars() -> Iterator[None]:
    with ExitStack() as stack:
        if sys.stderr.isatty():
            from rich.console import Console
            from rich.markup import escape
            from rich.progress import Progress

            bars = stack.enter_context(Progress(console=Console(stderr=True), transient=True))
            tasks: dict[str, TaskID] = {}

            def advance(label: str, done: int, total: int) -> None:
                if label not in tasks:
                    tasks[label] = bars.add_task(escape(label))
                bars.update(tasks[label], completed=done, total=total, visible=done < total)

            stack.enter_context(reporting_to(advance))
        yield
