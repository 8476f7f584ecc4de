"""What the wording of `dice lesson` and `dice net` adds to the parts of every lesson."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from propgen.inputs.lessons.parts import (
    OPEN_CLASS_FACTS,
    TEACHER_CLASS_FACTS,
    Labels,
    LessonPlan,
    Materials,
    Secret,
    Wording,
)
from propgen.inputs.lessons.vocabulary import ForTeacher, Plain, Vocabulary
from propgen.inputs.models import Model
from propgen.language import ENGLISH

Captions = Annotated[list[Plain], Field(min_length=4, max_length=4)]
CarryRow = Literal["top", "bottom"]

_VOCABULARY = Vocabulary(
    open_facts=(
        *("dice", "size", *OPEN_CLASS_FACTS),
        *("practice_back", "ticket_constant", "ticket_back", "ticket_small_back"),
    ),
    teacher_facts=(
        *(*TEACHER_CLASS_FACTS, "cubes", "spare_cubes", "rolls", "totals", "smallest", "largest"),
        *("constant", "hundreds_constant", "outer", "tens", "tens_worth", "carry"),
        *("least_back", "greatest_back", "design_constant"),
        *("example_roll", "example_digits", "example_front", "example_back", "example_total"),
        *("practice_constant", "practice_total", "digit_sums", "ticket_total"),
        "ticket_small_total",
    ),
    figures=(
        *("race", "record", "split", "columns", "predict", "dice", "design", "trial"),
        *("practice_sums", "practice_split", "misprints"),
        *("faces", "roll", "roll_units", "roll_tens", "roll_outer", "one_die"),
    ),
)


class Nets(Model):
    title: Plain = ""
    lines: Plain = ""
    scale: Plain = ""
    under: Plain = ""
    glue: Captions = Field(default=[])
    strips: Captions = Field(default=[])
    stickers: Captions = Field(default=[])


class DiceLabels(Labels):
    group: Plain = ""
    roll: Plain = ""
    die: Plain = ""
    total: Plain = ""
    front: Plain = ""
    back: Plain = ""
    experiment: Plain = ""
    sum: Plain = ""
    difference: Plain = ""
    parts_added: Plain = ""
    units_added: Plain = ""
    hundreds: Plain = ""
    tens: Plain = ""
    units: Plain = ""
    place_values: Plain = ""
    carries: Plain = ""
    prediction: Plain = ""
    faces: Plain = ""
    fixed_digit: Plain = ""
    other_digits: Plain = ""
    correction: Plain = ""
    blank_dice: Plain = ""
    each_set: Plain = ""

    @model_validator(mode="after")
    def _keep_old_sums_in_one_language(self) -> Self:
        """Leaves the row for carries unlabelled in an older file, rather than mix two languages.

        Such a file has only three place values. Marking `carries` as set keeps it empty.
        """
        if len(self.place_values.split()) == len("HTU"):
            self.model_fields_set.add("carries")
        return self


class DiceMaterials(Materials):
    glue: ForTeacher = ""
    strips: ForTeacher = ""
    stickers: ForTeacher = ""


class DicePlan(LessonPlan):
    materials: DiceMaterials = Field(default_factory=DiceMaterials)


class DiceSecret(Secret):
    practice: ForTeacher = ""
    totals_heading: Plain = ""
    totals: ForTeacher = ""
    different_sets: ForTeacher = ""
    group_keys: Plain = ""
    group_key: ForTeacher = ""


class DiceWording(Wording):
    subject = "dice"
    vocabulary = _VOCABULARY

    carry_row: CarryRow = "top"  # schools differ on where carries are written
    nets: Nets = Field(default_factory=Nets)
    labels: DiceLabels = Field(default_factory=DiceLabels)
    plan: DicePlan = Field(default_factory=DicePlan)
    secret: DiceSecret = Field(default_factory=DiceSecret)

    @classmethod
    def template(cls, language: str) -> str:
        return "english" if language == ENGLISH else super().template(language)
