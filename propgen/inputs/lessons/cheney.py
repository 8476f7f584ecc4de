"""What the wording of `cheney lesson` adds to the parts of every lesson."""

from pydantic import Field

from propgen.inputs.lessons.parts import OPEN_CLASS_FACTS, TEACHER_CLASS_FACTS, Labels, Wording
from propgen.inputs.lessons.vocabulary import Plain, Vocabulary
from propgen.inputs.models import Model

_VOCABULARY = Vocabulary(
    open_facts=(*OPEN_CLASS_FACTS, "ace", "jack", "queen", "king", "suits", "rules"),
    teacher_facts=(
        *(*TEACHER_CLASS_FACTS, "packs", "unseen", "hands", "messages", "largest_deck"),
        *("example_hand", "example_shown", "example_first", "example_others"),
        *("example_hidden", "example_order", "example_jump", "opening_cards"),
        *("place", "mnemonic", "convention"),
    ),
    figures=(
        *("watch", "evidence", "suits", "clock", "orders", "decode", "encode", "counts"),
        *("in_order", "decode_easy", "choices", "largest_decks", "ticket", "crib", "practice"),
        *("opening_1", "opening_2", "same_cards", "example_hand", "example_clock"),
        *("six_orders", "example", "your_turn"),
    ),
)


class CheneyLabels(Labels):
    shown: Plain = ""
    hidden: Plain = ""
    dealt: Plain = ""
    deal: Plain = ""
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
    vocabulary = _VOCABULARY

    labels: CheneyLabels = Field(default_factory=CheneyLabels)
    rules: Rules = Field(default_factory=Rules)
