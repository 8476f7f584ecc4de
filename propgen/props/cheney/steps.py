"""Each method's rules, in the few words that fit a wallet card."""

from typing import Any, Literal

from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import Convention
from propgen.tricks.cheney.four_card import SPECIAL
from propgen.tricks.cheney.method import Method

Role = Literal["encode", "decode"]
Step = tuple[str, str]  # the opening words, in bold, and the rest

ROLES: tuple[Role, ...] = ("encode", "decode")

_STEP_UP = (
    "Step up.",
    "For each shown card, lowest first, add 1 if it is at or below your running number.",
)
_STEPS: dict[tuple[str, Role], list[Step]] = {
    ("sideways", "encode"): [
        ("Number", "the five cards. Hide any one."),
        ("Its code", "is its number, less 1 for each shown card below it."),
        ("Over 24?", "Take 24 off, and hand the pile over sideways."),
        ("Show", "that code’s order; A is the lowest of the four."),
    ],
    ("sideways", "decode"): [
        ("Number", "the four cards. Look up their order’s code; A is the lowest."),
        ("Sideways pile?", "Add 24."),
        _STEP_UP,
        ("Name", "the card with that number."),
    ],
    ("four-card", "encode"): [
        (f"{SPECIAL.label} in hand?", "Hide it; lay all face down."),
        ("If not, find two", "in one column. Count down, and on from the top: one is 1–8 steps "
            "after the other. Hide it."),
        ("Lay the pattern", "for those steps, with the other as the first face-up card."),
    ],
    ("four-card", "decode"): [
        ("All face down?", f"It is {SPECIAL.label}."),
        ("If not, find", "the first face-up card in its column."),
        ("Look up", "the pattern’s steps."),
        ("Count down", "that column, going on from the top, and name the card."),
    ],
    ("kleber", "encode"): [
        ("Add", "all five and divide by 5. The remainder says which to hide."),
        ("Its code", "is its number, less 1 for each shown card below it."),
        ("Show", "that code’s order; A is the lowest of the four."),
    ],
    ("kleber", "decode"): [
        ("Call the four", "A (lowest) to D. Look up their order’s value."),
        ("Add them", "and divide by 5. Take the remainder off the value."),
        _STEP_UP,
        ("Name", "the number you reach."),
    ],
}  # fmt: skip


def steps_for(method: Method[Any], role: Role) -> list[Step]:
    if not isinstance(method, Classic):
        return _STEPS[method.name, role]
    place = _indicator_place(method.convention)
    if role == "encode":
        return [
            ("Find two of a suit.", "Clockwise, one is 1–6 steps after the other. Hide it."),
            ("The other", f"is the indicator: put it {place}."),
            ("Order the other three", "(Low, Middle, High) to show the steps."),
        ]
    return [
        ("The indicator", f"lies {place}. It gives the suit."),
        ("The other three", "are Low, Middle and High. Their order gives the steps."),
        ("Count clockwise", "from the indicator’s rank, and name the card."),
    ]


def direction(method: Method[Any]) -> str:
    """Which way the shown cards run: the commonest thing for partners to get wrong."""
    pile = "a pile" if method.lays_face_down else "a face-down pile"
    return f"Cards run left to right as the decoder sees them,\nor from the top of {pile}."


def _indicator_place(convention: Convention) -> str:
    return "where the sum of ranks says" if convention.indicator == "sum" else convention.indicator
