"""The parts that every lesson's wording has. A file may leave any of them out."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar, Literal, TypeVar

from pydantic import Field, model_validator

from propgen.errors import PropgenError
from propgen.inputs.lessons.vocabulary import FigureName, ForPupils, ForTeacher, Plain
from propgen.inputs.models import Model, tidy_key, tidy_keys
from propgen.language import ENGLISH

Level = Literal["arithmetic", "algebra"]

HINT_STEPS = 3


class Labels(Model):
    sheet: Plain = ""
    names: Plain = ""
    name: Plain = ""
    hint: Plain = ""
    hints: Plain = ""
    support: Plain = ""
    extension: Plain = ""
    exit_ticket: Plain = ""
    slide: Plain = ""
    slides: Plain = ""
    answers: Plain = ""
    pages: Plain = ""
    minutes: Plain = ""
    copies: Plain = ""
    of: Plain = ""  # for {group_sizes}, as in "6 of 5"
    group_of: Plain = ""  # these three are for {grouping}, as in "6 groups of 5"
    groups_of: Plain = ""
    also: Plain = ""
    each_group: Plain = ""
    each_pupil: Plain = ""
    one_copy: Plain = ""
    as_needed: Plain = ""
    to_a_page: Plain = ""
    cut_up: Plain = ""


class Levelled(Model):
    """A part that may be meant for only one level, or for only one number of sessions."""

    level: Level | None = None  # None is both
    sessions: int | None = Field(default=None, ge=1, le=2)  # likewise


class PlanNote(Levelled):
    text: ForTeacher


class LessonStep(Levelled):
    minutes: int = Field(ge=1, le=600)
    hour: int | None = Field(default=None, ge=1, le=60)  # its minutes in one session, if it is kept
    sheet: int | None = Field(default=None, ge=1)  # the worksheet that it needs
    title: ForTeacher
    text: ForTeacher = ""
    slides: Plain = ""  # the `part` of the slides that go with it
    pause: ForTeacher = ""  # how to stop after it, and go on another day


class Materials(Model):
    always: ForTeacher = ""


class LessonPlan(Model):
    title: Plain = ""
    notes: list[PlanNote] = Field(default=[], max_length=20)
    learning_heading: Plain = ""
    learning: list[PlanNote] = Field(default=[], max_length=20)
    curriculum_heading: Plain = ""
    curriculum: list[PlanNote] = Field(default=[], max_length=20)
    printing_heading: Plain = ""
    printing: ForTeacher = ""
    materials_heading: Plain = ""
    materials: Materials = Field(default_factory=Materials)
    steps_heading: Plain = ""
    steps: list[LessonStep] = Field(default=[], max_length=30)


class SecretNote(Levelled):
    heading: Plain
    text: ForTeacher = ""
    figure: FigureName | None = None


class Secret(Model):
    title: Plain = ""
    steps: list[ForTeacher] = Field(default=[], max_length=20)
    notes: list[SecretNote] = Field(default=[], max_length=20)
    key_note: ForTeacher = ""


class Task(Levelled):
    ask: ForPupils
    figure: FigureName | None = None
    lines: int = Field(default=0, ge=0, le=25)
    answer: ForTeacher = ""


class Worksheet(Levelled):
    title: Plain
    intro: ForPupils = ""
    tasks: list[Task] = Field(default=[], max_length=30)


class HintLadder(Levelled):
    """Hints for one sticking point, each stronger than the last."""

    title: Plain
    sheet: int | None = Field(default=None, ge=1)  # the worksheet that they help with
    steps: list[ForPupils] = Field(min_length=HINT_STEPS, max_length=HINT_STEPS)


class Slide(Levelled):
    part: Plain = ""
    title: ForTeacher
    text: ForTeacher = ""
    figure: FigureName | None = None
    worked: bool = False  # the figure shows its answers
    note: ForTeacher = ""  # small print at the foot


class Wording(Model):
    """All the words of a lesson. Each lesson has a subclass, which adds its own labels."""

    subject: ClassVar[str]  # the first word of the lesson's command, and of its files' names

    lesson: str = ""
    labels: Labels = Field(default_factory=Labels)
    plan: LessonPlan = Field(default_factory=LessonPlan)
    secret: Secret = Field(default_factory=Secret)
    sheets: list[Worksheet] = Field(default=[], max_length=20)
    hints: list[HintLadder] = Field(default=[], max_length=20)
    support: list[Worksheet] = Field(default=[], max_length=10)
    extension: list[Worksheet] = Field(default=[], max_length=10)
    exit_tickets: list[Worksheet] = Field(default=[], max_length=10)
    slides: list[Slide] = Field(default=[], max_length=100)

    @classmethod
    def template(cls, language: str) -> str:
        """The name of the built-in wording in this language, such as `cheney-de`."""
        return f"{cls.subject}-{language}"

    @model_validator(mode="before")
    @classmethod
    def _refuse_other_lessons(cls, values: Any) -> Any:
        if isinstance(values, Mapping):
            # Dice wording from before there were other lessons does not name its own.
            keys = tidy_keys(values)
            named = tidy_key(keys.get("lesson", "dice" if "nets" in keys else cls.subject))
            if named != cls.subject:
                raise PropgenError(
                    "That wording is for the {named:.40} lesson, and this is the {subject} lesson. "
                    "Start from the template {template}.",
                    named=named,
                    subject=cls.subject,
                    template=cls.template(ENGLISH),
                )
        return values


AnyWording = TypeVar("AnyWording", bound=Wording)


def walk_texts(part: object) -> Iterator[str]:
    """Every text in a wording, or in a part of one."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, Model | list):
        for inner in vars(part).values() if isinstance(part, Model) else part:
            yield from walk_texts(inner)
