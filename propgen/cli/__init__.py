"""The `propgen` command."""

from propgen.cli.tree import main

__all__ = ["main"]
