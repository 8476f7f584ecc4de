"""The wording of the dice lesson. templates/lessons/english.toml shows and explains every key."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated, Literal, TypeVar

from pydantic import AfterValidator, Field

from propgen import resources
from propgen.errors import did_you_mean
from propgen.inputs.documents import read_document
from propgen.inputs.files import locate
from propgen.inputs.models import AnyModel, Model

Level = Literal["arithmetic", "algebra"]
FigureName = Literal["race", "record", "split", "columns", "predict", "dice", "design", "trial"]

BUILT_IN = "english"
OPEN_FACTS = ("dice", "students", "size")
TEACHER_FACTS = (
    *("minutes", "group_sizes", "cubes", "rolls", "totals", "smallest", "largest"),
    *("constant", "hundreds_constant", "outer", "tens", "tens_worth", "carry"),
    *("least_back", "greatest_back", "design_constant"),
    *("example_roll", "example_digits", "example_front", "example_back", "example_total"),
)
_PLACEHOLDER = re.compile(r"\{\s*([^\W\d][\w -]*?)\s*\}")
_LONGEST_TEXT = 2000


def fill(text: str, facts: Mapping[str, object]) -> str:
    return _PLACEHOLDER.sub(lambda match: str(facts[match[1].lower()]), text)


def _checked(allowed: Sequence[str], text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"it has over {_LONGEST_TEXT} characters. Shorten it or split it")
    if text.count("{") != text.count("}"):
        raise ValueError("a brace has no partner. Placeholders look like {dice}")
    for name in map(str.lower, _PLACEHOLDER.findall(text)):
        if name in allowed:
            continue
        if not allowed:
            raise ValueError(f"it has {{{name}}}, but takes no placeholders")
        if name in TEACHER_FACTS:
            raise ValueError(f"pupils will see this, and {{{name}}} is for the teacher's pages")
        hint = did_you_mean(name, allowed).rstrip("?") or f" Known: {', '.join(allowed)}"
        raise ValueError(f"{{{name}}} is not a placeholder.{hint}")
    return text.strip()


Plain = Annotated[str, AfterValidator(partial(_checked, ()))]
ForPupils = Annotated[str, AfterValidator(partial(_checked, OPEN_FACTS))]
ForTeacher = Annotated[str, AfterValidator(partial(_checked, OPEN_FACTS + TEACHER_FACTS))]
Captions = Annotated[list[Plain], Field(min_length=4, max_length=4)]


class Nets(Model):
    title: Plain = ""
    lines: Plain = ""
    scale: Plain = ""
    under: Plain = ""
    glue: Captions = Field(default=[])
    strips: Captions = Field(default=[])
    stickers: Captions = Field(default=[])


class Labels(Model):
    sheet: Plain = ""
    group: Plain = ""
    names: Plain = ""
    roll: Plain = ""
    die: Plain = ""
    total: Plain = ""
    front: Plain = ""
    back: Plain = ""
    experiment: Plain = ""
    sum: Plain = ""
    difference: Plain = ""
    hundreds: Plain = ""
    tens: Plain = ""
    units: Plain = ""
    place_values: Plain = ""
    prediction: Plain = ""
    faces: Plain = ""
    fixed_digit: Plain = ""
    other_digits: Plain = ""
    answers: Plain = ""
    pages: Plain = ""
    minutes: Plain = ""
    of: Plain = ""
    each_set: Plain = ""
    each_group: Plain = ""
    each_pupil: Plain = ""
    one_copy: Plain = ""


class Levelled(Model):
    level: Level | None = None  # None is both


class Note(Levelled):
    text: ForTeacher


class LessonStep(Levelled):
    minutes: int = Field(ge=1, le=600)
    title: ForTeacher
    text: ForTeacher = ""


class Materials(Model):
    glue: ForTeacher = ""
    strips: ForTeacher = ""
    stickers: ForTeacher = ""
    always: ForTeacher = ""


class LessonPlan(Model):
    title: Plain = ""
    notes: list[Note] = Field(default=[], max_length=20)
    printing_heading: Plain = ""
    printing: ForTeacher = ""
    materials_heading: Plain = ""
    materials: Materials = Field(default_factory=Materials)
    steps_heading: Plain = ""
    steps: list[LessonStep] = Field(default=[], max_length=30)


class Secret(Model):
    title: Plain = ""
    steps: list[ForTeacher] = Field(default=[], max_length=20)
    practice: ForTeacher = ""
    totals_heading: Plain = ""
    totals: ForTeacher = ""
    different_sets: ForTeacher = ""
    key_note: ForTeacher = ""
    group_keys: Plain = ""
    group_key: ForTeacher = ""


class Task(Levelled):
    ask: ForPupils
    figure: FigureName | None = None
    lines: int = Field(default=0, ge=0, le=25)
    answer: ForTeacher = ""


class Worksheet(Levelled):
    title: Plain
    intro: ForPupils = ""
    tasks: list[Task] = Field(default=[], max_length=30)


class Wording(Model):
    nets: Nets = Field(default_factory=Nets)
    labels: Labels = Field(default_factory=Labels)
    plan: LessonPlan = Field(default_factory=LessonPlan)
    secret: Secret = Field(default_factory=Secret)
    sheets: list[Worksheet] = Field(default=[], max_length=20)


AnyLevelled = TypeVar("AnyLevelled", bound=Levelled)


def at_level(level: Level, parts: Sequence[AnyLevelled]) -> list[AnyLevelled]:
    return [part for part in parts if part.level in (None, level)]


def load_wording(name_or_path: str) -> Wording:
    """The built-in words, with those that this file gives laid over them."""
    built_in, path = resources.templates("lessons")[BUILT_IN], locate("lessons", name_or_path)
    wording = read_document(built_in, Wording)
    return wording if path == built_in else _overlaid(wording, read_document(path, Wording))


def texts_in(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, Model | list):
        for inner in vars(part).values() if isinstance(part, Model) else part:
            yield from texts_in(inner)


def _overlaid(below: AnyModel, above: AnyModel) -> AnyModel:
    changes = {key: getattr(above, key) for key in above.model_fields_set}
    for key, value in changes.items():
        if isinstance(value, Model):
            changes[key] = _overlaid(getattr(below, key), value)
    return below.model_copy(update=changes)
