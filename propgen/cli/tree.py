"""The tree of commands. Each is loaded only when it is run, so that start-up stays quick."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import click

from propgen.cli.commands import prop_command, question_command
from propgen.errors import did_you_mean
from propgen.framework.prop import Prop
from propgen.props.registry import QUESTIONS, Listing
from propgen.recipes.catalogue import CATALOGUE


@dataclass(frozen=True)
class LazyCommand:
    summary: str
    load: Callable[[], click.Command]


def _listed(listing: Listing, command: Callable[[Prop[Any]], click.Command]) -> LazyCommand:
    return LazyCommand(listing.summary, lambda: command(listing.load()))


def _plain(name: str, summary: str) -> LazyCommand:
    return LazyCommand(summary, lambda: import_module(f"propgen.cli.{name}").command)


COMMANDS = {
    **{listing.name: _listed(listing, prop_command) for listing in CATALOGUE},
    **{listing.name: _listed(listing, question_command) for listing in QUESTIONS},
    "build": _plain("build", "Make everything that a recipe file lists."),
    "templates": _plain("templates", "List the built-in data, or copy one file out to edit."),
    "serve": _plain("serve", "Open the web page, on this computer only."),
}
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

    def _entries(self) -> dict[str, LazyCommand]:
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
