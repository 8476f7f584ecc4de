"""The Python API. It mirrors the command line: a prop's name, and its options as keywords."""

from pathlib import Path
from typing import Any

from propgen.errors import PropgenError
from propgen.framework.fields import as_list, fields_of
from propgen.framework.prop import Artefact as Artefact
from propgen.framework.prop import Prop, Result
from propgen.framework.writer import write as write
from propgen.inputs.models import validate
from propgen.messages import Setting, Voice
from propgen.props.registry import QUESTIONS
from propgen.recipes.catalogue import CATALOGUE, find_listing
from propgen.tricks.dice import DiceSet as DiceSet


def _format_keyword(setting: Setting) -> str:
    value = "" if setting.value is None else f"={setting.value!r}"
    return f"`{setting.option}{value}`"


_PYTHON = Voice(_format_keyword, lambda name: f'the prop "{name}"')


def prop_names() -> list[str]:
    """The names that `build` takes."""
    return [listing.name for listing in CATALOGUE]


def build(name: str, /, **options: Any) -> Result:
    """Make a prop in memory, such as `build("dice net", size=25)`. Raises PropgenError."""
    return _make(find_listing(name).load(), options)


def ask(name: str, /, **options: Any) -> Result:
    """Answer a command that makes no files, such as `ask("book rank", books=[...])`."""
    return _make(find_listing(name, QUESTIONS).load(), options)


def build_recipe(recipe: str | Path) -> Result:
    """Make all that a built-in recipe or a recipe's file lists. Raises PropgenError."""
    from propgen.recipes.build import PROP

    return _make(PROP, {"recipe": recipe})


def _make(prop: Prop[Any], options: dict[str, Any]) -> Result:
    """Make the prop. An option may be given a Path for a string, or one item for a list."""
    for field in fields_of(prop.options):
        if options.get(field.name) is not None:
            items = [str(x) if isinstance(x, Path) else x for x in as_list(options[field.name])]
            options[field.name] = items if field.many or len(items) != 1 else items[0]
    try:
        result = prop.make(validate(prop.options, options, "Some options are wrong:"))
    except PropgenError as error:
        error.reword(_PYTHON)
        raise
    return result.in_voice(_PYTHON)
