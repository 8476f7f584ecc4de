"""The tree of commands. Each is loaded only when it is run, so that start-up stays quick."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from typing import Any

import click

from propgen.cli.commands import prop_command, question_command
from propgen.errors import did_you_mean
from propgen.props.registry import Listing
from propgen.recipes.catalogue import CATALOGUE


@dataclass(frozen=True)
class Entry:
    summary: str
    load: Callable[[], click.Command]


def _from_module(module: str, attribute: str) -> Any:
    return getattr(import_module(f"propgen.cli.{module}"), attribute)


def _prop(listing: Listing) -> Entry:
    return Entry(listing.summary, lambda: prop_command(listing.load()))


def _question(name: str, summary: str) -> tuple[str, Entry]:
    """`cheney decode` is declared as DECODE in cli/cheney.py."""
    module, verb = name.split()
    return name, Entry(summary, lambda: question_command(_from_module(module, verb.upper())))


def _plain(name: str, summary: str) -> tuple[str, Entry]:
    return name, Entry(summary, partial(_from_module, name, "command"))


COMMANDS = dict(
    [
        *((listing.name, _prop(listing)) for listing in CATALOGUE),
        _question("dice check", "Prove that the shortcut holds on every roll of a set."),
        _question("book rank", "Score books for the book test, best first."),
        _question("cheney encode", "Which card to hide, and how to show the others."),
        _question("cheney decode", "Name the hidden card from those shown."),
        _question("cheney prove", "Prove a method over every hand."),
        _plain("build", "Make everything that a recipe file lists."),
        _plain("templates", "List the built-in data, or copy one file out to edit."),
        _plain("serve", "Open the web page, on this computer only."),
    ]
)
_GROUPS = {
    "dice": "Heath's dice: models, nets, a lesson and new sets.",
    "book": "Annemann's book test: cribs, fitted dice and typeset books.",
    "cheney": "Fitch Cheney's five-card trick.",
    "deal": "Tricks that deal cards into columns.",
    "stack": "Stacked decks.",
    "deck": "Printed playing cards.",
    "routine": "Cue cards.",
}


class LazyGroup(click.Group):
    prefix = ""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys(name.split()[0] for name in self._entries()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if not self.prefix and cmd_name in _GROUPS:
            group = LazyGroup(cmd_name, help=_GROUPS[cmd_name])
            group.prefix = f"{cmd_name} "
            return group
        if not (entry := self._entries().get(cmd_name)):
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No such command '{cmd_name}'.{did_you_mean(cmd_name, self._entries())}")
        command = entry.load()
        command.name, command.help = cmd_name, entry.summary
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, entry.summary) for name, entry in self._entries().items()])

    def _entries(self) -> dict[str, Entry]:
        mine = [name for name in COMMANDS if name.startswith(self.prefix)]
        first_words = [name.split()[0] for name in mine]
        mine.sort(key=lambda name: first_words.index(name.split()[0]))
        return {name.removeprefix(self.prefix): COMMANDS[name] for name in mine}


@click.group(
    cls=LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(package_name="propgen", prog_name="propgen")
def main() -> None:
    """Dice, cribs and cards for mathematical magic tricks. Start with `propgen kit`."""
