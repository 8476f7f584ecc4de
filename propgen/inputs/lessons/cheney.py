"""What the wording of `cheney lesson` adds to the parts of every lesson."""

from pydantic import Field

from propgen.inputs.lessons.parts import Labels, Wording
from propgen.inputs.lessons.vocabulary import Plain
from propgen.inputs.models import Model


class CheneyLabels(Labels):
    shown: Plain = ""
    hidden: Plain = ""
    dealt: Plain = ""
    deal: Plain = ""
    start: Plain = ""
    end: Plain = ""
    jump: Plain = ""
    order: Plain = ""
    low: Plain = ""
    middle: Plain = ""
    high: Plain = ""
    one_way: Plain = ""
    other_way: Plain = ""
    shorter: Plain = ""
    picked: Plain = ""
    hands: Plain = ""
    messages: Plain = ""
    enough: Plain = ""
    yes: Plain = ""
    no: Plain = ""
    largest_deck: Plain = ""


class Rules(Model):
    """A phrase for each choice that a convention makes."""

    ace_low: Plain = ""
    ace_high: Plain = ""
    by_rank: Plain = ""
    by_suit: Plain = ""
    places: list[Plain] = Field(default=[], min_length=4, max_length=4)
    moving_place: Plain = ""
    moving_rule: Plain = ""
    mnemonic: Plain = ""  # for the standard table of orders


class CheneyWording(Wording):
    subject = "cheney"

    labels: CheneyLabels = Field(default_factory=CheneyLabels)
    rules: Rules = Field(default_factory=Rules)
