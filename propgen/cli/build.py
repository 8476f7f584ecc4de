"""`build`."""

from propgen.cli.commands import prop_command
from propgen.recipes.build import PROP

command = prop_command(PROP)
