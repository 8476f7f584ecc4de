"""A prop's options, described once for the command line, recipes, the web form and the docs."""

from collections.abc import Mapping
from dataclasses import dataclass
from inspect import get_annotations
from pathlib import Path
from typing import Any, Literal, get_origin

from pydantic.fields import FieldInfo

from propgen.framework.options import Sharing, millimetres
from propgen.inputs.files import find_template
from propgen.inputs.models import AnyModel, Model, Place, list_literals, validate, walk_type
from propgen.messages import Message, Setting

FieldKind = Literal["flag", "choice", "template", "file", "length", "number", "text"]


@dataclass(frozen=True)
class Field:
    name: str
    kind: FieldKind
    description: str
    default: Any  # None if there is none
    required: bool
    many: bool  # takes a list
    choices: tuple[str, ...]
    # The marks that `option` gives it.
    positional: bool = False
    rare: bool = False
    templates: str | None = None  # the folder of templates/ that has its built-in files
    sharing: Sharing = "always"

    @property
    def flag(self) -> str:
        """The option's name as the command line spells it."""
        return self.name.upper() if self.positional else "--" + self.name.replace("_", "-")

    @property
    def label(self) -> str:
        """The option's name as a form shows it."""
        return self.name.replace("_", " ").capitalize()

    def is_path(self, value: object) -> bool:
        """Does this value name one of the user's files?"""
        if self.templates:
            return isinstance(value, str | Path) and not find_template(self.templates, str(value))
        return self.kind == "file" and isinstance(value, str | Path)


def fields_of(model: type[Model]) -> list[Field]:
    """A model's options, with arguments first, its own before shared ones, and rare ones last."""
    own_first = dict.fromkeys(
        name
        for each in model.__mro__
        for name in get_annotations(each)
        if name in model.model_fields
    )
    fields = [_describe_field(name, model.model_fields[name]) for name in own_first]
    return sorted(
        fields,
        key=lambda field: (not field.positional, field.rare, field.name in ("paper", "language")),
    )


def parse_options(model: type[AnyModel], values: Mapping[str, Any]) -> AnyModel:
    """Check what was typed at the command line or into a form, and return it as options."""
    fields = {field.name: field for field in fields_of(model)}

    def describe(place: Place) -> str:
        if not place or place[0] not in fields:
            return ""
        field = fields[str(place[0])]
        return Message("{name}", name=Setting(field.name, is_argument=field.positional))

    given = {name: value for name, value in values.items() if value not in (None, ())}
    return validate(model, given, "Some options are wrong:", describe)


def list_input_paths(options: Model) -> list[Path]:
    """The user's files that these options name."""
    return [
        Path(value)
        for field in fields_of(type(options))
        for value in as_list(getattr(options, field.name))
        if field.is_path(value)
    ]


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _describe_field(name: str, info: FieldInfo) -> Field:
    marks: Any = info.json_schema_extra or {}
    parts = [*walk_type(info.annotation), *info.metadata]
    return Field(
        name=name,
        kind="template" if marks.get("templates") else _find_kind(info.annotation, parts),
        description=info.description or "",
        default=None if info.is_required() else info.get_default(call_default_factory=True),
        required=info.is_required(),
        many=any(get_origin(part) in (list, tuple) for part in parts),
        choices=list_literals(info.annotation),
        **marks,
    )


def _find_kind(annotation: Any, parts: list[Any]) -> FieldKind:
    if bool in parts:
        return "flag"
    if list_literals(annotation):
        return "choice"
    if Path in parts:
        return "file"
    if any(getattr(part, "func", None) is millimetres for part in parts):
        return "length"
    return "number" if int in parts or float in parts else "text"
