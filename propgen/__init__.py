"""Dice, cribs and cards for mathematical magic tricks.

The names here are the whole public API. Modules inside the package may change in any release.
"""

from propgen.api import build, build_recipe, prop_names
from propgen.errors import PropgenError
from propgen.props.base import Artefact, Result
from propgen.props.writer import write

__all__ = ["Artefact", "PropgenError", "Result", "build", "build_recipe", "prop_names", "write"]
