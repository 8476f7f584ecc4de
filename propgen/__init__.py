"""Dice, cribs and cards for mathematical magic tricks.

The names here are the whole public API. Modules inside the package may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Artefact",
    "DiceSet",
    "PropgenError",
    "Result",
    "ask",
    "build",
    "build_recipe",
    "prop_names",
    "write",
]

if TYPE_CHECKING:
    from propgen.api import ask, build, build_recipe, prop_names
    from propgen.errors import PropgenError
    from propgen.framework.prop import Artefact, Result
    from propgen.framework.writer import write
    from propgen.tricks.dice import DiceSet
else:
    # Loaded on first use, so that the command can start, and catch a Ctrl-C, before they are.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'propgen' has no attribute '{name}'")
        return getattr(import_module("propgen.api"), name)
