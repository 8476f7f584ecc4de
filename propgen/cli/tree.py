"""The tree of commands. Each is loaded only when it is run, so that start-up stays quick."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module

import click

from propgen.cli.commands import make_command
from propgen.errors import did_you_mean
from propgen.props.registry import QUESTIONS, Listing
from propgen.recipes.catalogue import CATALOGUE


@dataclass(frozen=True)
class LazyCommand:
    summary: str
    load: Callable[[], click.Command]


def _defer(listing: Listing) -> LazyCommand:
    makes_files = listing not in QUESTIONS
    return LazyCommand(
        listing.summary, lambda: make_command(listing.load(), makes_files=makes_files)
    )


COMMANDS = {
    **{listing.name: _defer(listing) for listing in (*CATALOGUE, *QUESTIONS)},
    "build": LazyCommand(
        "Make everything that a recipe file lists.",
        lambda: make_command(import_module("propgen.recipes.build").PROP),
    ),
    "templates": LazyCommand(
        "List the built-in data, or copy one file out to edit.",
        lambda: make_command(import_module("propgen.cli.templates").PROP),
    ),
    "serve": LazyCommand(
        "Open the web page, on this computer only.",
        lambda: import_module("propgen.cli.serve").command,
    ),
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
    prefix = ""  # of its commands' full names, such as "dice "

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(dict.fromkeys(name.split()[0] for name in self._list_entries()))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if not self.prefix and cmd_name in _GROUPS:
            group = LazyGroup(cmd_name, help=_GROUPS[cmd_name])
            group.prefix = f"{cmd_name} "
            return group
        if not (entry := self._list_entries().get(cmd_name)):
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No such command '{cmd_name}'.{did_you_mean(cmd_name, self._list_entries())}")
        command = entry.load()
        command.name, command.help = cmd_name, entry.summary
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        summaries = [(name, entry.summary) for name, entry in self._list_entries().items()]
        with formatter.section("Commands"):
            formatter.write_dl(summaries)

    def _list_entries(self) -> dict[str, LazyCommand]:
        """The group's commands by their names within it, with each family together."""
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
