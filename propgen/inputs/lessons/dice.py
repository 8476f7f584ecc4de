"""What the wording of `dice lesson` and `dice net` adds to the parts of every lesson."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from propgen.inputs.lessons.parts import Labels, LessonPlan, Materials, Secret, Wording
from propgen.inputs.lessons.vocabulary import ForTeacher, Plain
from propgen.inputs.models import Model
from propgen.language import ENGLISH

Captions = Annotated[list[Plain], Field(min_length=4, max_length=4)]
CarryRow = Literal["top", "bottom"]
_OLD_PLACE_VALUES = 3


class Nets(Model):
    title: Plain = ""
    lines: Plain = ""
    scale: Plain = ""
    under: Plain = ""
    glue: Captions = Field(default=[])
    strips: Captions = Field(default=[])
    stickers: Captions = Field(default=[])


class DiceTable(Model):
    """The page that stands in for paper dice in one session."""

    title: Plain = ""
    intro: Plain = ""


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
        if len(self.place_values.split()) == _OLD_PLACE_VALUES:
            self.model_fields_set.add("carries")
        return self


class DiceMaterials(Materials):
    glue: ForTeacher = ""
    strips: ForTeacher = ""
    stickers: ForTeacher = ""
    table: ForTeacher = ""  # in one session, when no dice are made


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

    carry_row: CarryRow = "top"  # schools differ on where carries are written
    nets: Nets = Field(default_factory=Nets)
    table: DiceTable = Field(default_factory=DiceTable)
    labels: DiceLabels = Field(default_factory=DiceLabels)
    plan: DicePlan = Field(default_factory=DicePlan)
    secret: DiceSecret = Field(default_factory=DiceSecret)

    @classmethod
    def template(cls, language: str) -> str:
        return "english" if language == ENGLISH else super().template(language)
