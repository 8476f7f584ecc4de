"""What the wording of `deal lesson` adds to the parts of every lesson."""

from pydantic import Field

from propgen.inputs.lessons.parts import OPEN_CLASS_FACTS, TEACHER_CLASS_FACTS, Labels, Wording
from propgen.inputs.lessons.vocabulary import Plain, Vocabulary

_VOCABULARY = Vocabulary(
    open_facts=(*OPEN_CLASS_FACTS, "ticket_place", "ticket_target", "binary_target"),
    teacher_facts=(
        *(*TEACHER_CLASS_FACTS, "packs", "spelling", "centre", "dwindling"),
        *("example_target", "example_above", "example_sum", "example_digits", "example_pickups"),
        *("turn_target", "turn_sum", "turn_pickups", "ticket_next", "ticket_sum"),
        *("ticket_pickups", "binary_sum", "binary_pickups", "forcible", "stray_places"),
    ),
    figures=(
        *("dealing", "experiment", "track", "shade", "pickups", "worth", "digits", "perform"),
        *("guided", "guided_own", "coins", "grids", "every_place", "minds_key"),
        *("minds_1", "minds_2", "minds_3", "places_0", "places_1", "places_2", "places_3"),
        *("gatherings", "example"),
    ),
)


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
    cards: Plain = ""
    columns: Plain = ""
    rounds: Plain = ""


class DealWording(Wording):
    subject = "deal"
    vocabulary = _VOCABULARY

    labels: DealLabels = Field(default_factory=DealLabels)
