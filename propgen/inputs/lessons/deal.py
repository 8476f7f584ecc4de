"""What the wording of `deal lesson` adds to the parts of every lesson."""

from typing import Self

from pydantic import Field, model_validator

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

    @model_validator(mode="after")
    def _keep_an_old_files_sign(self) -> Self:
        """A file with `times` alone heads the gap with that sign too."""
        if "times" in self.model_fields_set and not self.times_gap:
            return self.model_copy(update={"times_gap": f"{self.times}\xa0___"})
        return self


class DealWording(Wording):
    subject = "deal"

    labels: DealLabels = Field(default_factory=DealLabels)
