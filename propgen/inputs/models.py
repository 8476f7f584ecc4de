"""Checks typed-in values against a model, and words every mistake for the person who typed it."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from propgen.errors import MistakesError, PropgenError, UsageError, did_you_mean

Place = tuple[int | str, ...]  # keys and list positions, from the outside in

_OUT_OF_RANGE = {
    "greater_than": "must be more than {gt:g}",
    "greater_than_equal": "must be at least {ge:g}",
    "less_than": "must be less than {lt:g}",
    "less_than_equal": "must be at most {le:g}",
}
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "finite": "a number",
    "bool": "true or false",
    "string": "text in quotes",
    "path": "a file's name",
    "list": "a list in square brackets",
    "tuple": "a list in square brackets",
    "dict": "a table",
    "model": "a table",
}


class Model(BaseModel):
    """Frozen, and strict about unknown keys, but easy about letter case, hyphens and spaces."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _forgive_spelling(cls, values: Any) -> Any:
        if not isinstance(values, Mapping):
            return values
        tidy = tidy_keys(values)
        for key in tidy.keys() & cls.model_fields.keys():
            if choices := list_literals(cls.model_fields[key].annotation):
                tidy[key] = _spell_as_listed(tidy[key], choices)
        return tidy


AnyModel = TypeVar("AnyModel", bound=Model)


def _split_into_lines(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return [line.strip() for line in value.split("\n") if line.strip()]


# A list of texts, which may also be typed as one text with an item on each line.
Lines = Annotated[tuple[str, ...], BeforeValidator(_split_into_lines)]


def tidy_key(key: object) -> str:
    return re.sub(r"[\s-]+", "_", str(key).strip().lower())


def tidy_keys(values: Mapping[str, Any]) -> dict[str, Any]:
    tidy: dict[str, Any] = {}
    for key, value in values.items():
        if tidy_key(key) in tidy:
            raise PropgenError("'{key}' is given twice. Keep one.", key=key, option=tidy_key(key))
        tidy[tidy_key(key)] = value
    return tidy


def walk_type(annotation: Any) -> Iterator[Any]:
    """A type and all the types inside it."""
    yield annotation
    if get_origin(annotation) is not Literal:
        for argument in get_args(annotation):
            yield from walk_type(argument)


def list_literals(annotation: Any) -> tuple[str, ...]:
    """The strings that a type's Literals allow."""
    literals = (part for part in walk_type(annotation) if get_origin(part) is Literal)
    return tuple(
        choice for part in literals for choice in get_args(part) if isinstance(choice, str)
    )


def name_key(place: Place) -> str:
    """Such as "sheets, item 2, title"."""
    return ", ".join(f"item {step + 1}" if isinstance(step, int) else step for step in place)


def validate(
    model: type[AnyModel],
    values: Mapping[str, Any],
    heading: str,
    describe: Callable[[Place], str] = name_key,
    context: object = None,
) -> AnyModel:
    """Make a model from values, or raise all the mistakes at once, under `heading` if several.

    `context` is handed to the model's validators.
    """
    try:
        return model.model_validate(values, context=context)
    except ValidationError as error:
        mistakes = [_explain_mistake(model, details, describe) for details in error.errors()]
    raise mistakes[0] if len(mistakes) == 1 else MistakesError(heading, mistakes)


def _spell_as_listed(value: Any, choices: tuple[str, ...]) -> Any:
    if isinstance(value, list | tuple):
        return [_spell_as_listed(item, choices) for item in value]
    return next((choice for choice in choices if tidy_key(choice) == tidy_key(value)), value)


def _explain_mistake(
    model: type[Model], details: ErrorDetails, describe: Callable[[Place], str]
) -> PropgenError:
    place, kind, context = details["loc"], details["type"], details.get("ctx", {})
    given = str(details["input"])[:60]
    error_type: type[PropgenError] = UsageError
    if kind in _OUT_OF_RANGE:
        error_type, problem = PropgenError, f"{_OUT_OF_RANGE[kind].format(**context)}, not {given}."
    elif "max_length" in context:
        unit = "characters" if kind.startswith("string") else "items"
        error_type, problem = PropgenError, f"may have {context['max_length']:,} {unit} at most."
    elif kind == "missing":
        problem = "is needed."
    elif kind == "extra_forbidden":
        keys = _list_keys(model)
        hint = did_you_mean(str(place[-1]), keys) or f" Known: {', '.join(keys)}."
        problem = f"is not a known key.{hint}"
    elif kind == "literal_error":
        hint = did_you_mean(given, re.findall(r"'([^']*)'", context["expected"]))
        problem = f"must be {context['expected']}, not '{given}'.{hint}"
    elif expected := _EXPECTED.get(kind.partition("_")[0] if "too_" not in kind else ""):
        problem = f"must be {expected}, not '{given}'."
    else:
        problem = f"is wrong: {str(context.get('error', details['msg'])).rstrip('.')}."
    option = str(place[0]) if place else None
    return error_type(
        "{what} {problem}", what=describe(place) or "This", problem=problem, option=option
    )


def _list_keys(model: type[BaseModel]) -> list[str]:
    keys = list(model.model_fields)
    for field in model.model_fields.values():
        for part in walk_type(field.annotation):
            if get_origin(part) is None and isinstance(part, type) and issubclass(part, BaseModel):
                keys += _list_keys(part)
    return list(dict.fromkeys(keys))
