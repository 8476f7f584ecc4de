"""What the wording of `deal lesson` adds to the parts of every lesson."""

from pydantic import Field

from propgen.inputs.lessons.parts import Labels, Wording
from propgen.inputs.lessons.vocabulary import Plain


class DealLabels(Labels):
    round: Plain = ""
    start: Plain = ""
    after_round: Plain = ""
    top: Plain = ""
    middle: Plain = ""
    bottom: Plain = ""
    pile_goes: Plain = ""
    our_result: Plain = ""
    other_pair: Plain = ""
    place: Plain = ""
    final_place: Plain = ""
    cards_above: Plain = ""
    wanted: Plain = ""
    worked: Plain = ""
    yes: Plain = ""
    row: Plain = ""
    put_on_top: Plain = ""
    new_place: Plain = ""
    amount: Plain = ""
    times: Plain = ""  # the multiplication sign
    times_gap: Plain = ""  # a heading in which pupils write what to multiply by
    cards: Plain = ""
    columns: Plain = ""
    rounds: Plain = ""


class DealWording(Wording):
    subject = "deal"

    labels: DealLabels = Field(default_factory=DealLabels)
