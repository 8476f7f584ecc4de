"""Each method's effect and rules, in the few words that fit a wallet card."""

from collections.abc import Callable
from typing import Any

from propgen.language import N_, _
from propgen.props.cheney.terms import Role, place_name, split_lead
from propgen.props.faces.names import card_label
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import PLACES
from propgen.tricks.cheney.four_card import SPECIAL
from propgen.tricks.cheney.method import Method

Step = tuple[str, str]  # the opening words, in bold, and the rest

# The steps that the sideways method and Kleber's share.
_FIND_CODE = N_("*Its code* is its number, less 1 for each shown card below it.")
# Translators: the letters A to D stay the same in every language.
_SHOW_ORDER = N_("*Show* that code’s order; A is the lowest of the four.")
_STEP_UP = N_(
    "*Step up.* For each shown card, lowest first, add 1 if it is at or below your running number."
)


def describe_effect(method: Method[Any], role: Role) -> Step:
    """Says what the trick is, and this partner's part in it."""
    if method.free_choice:
        # Translators: here and in the steps, the opening words between stars are printed bold.
        # All must fit a wallet card, so be brief.
        start = _("*The trick:* a spectator picks five cards and keeps one.")
    elif method.lays_face_down:
        start = _("*The trick:* a spectator picks four cards.")
    else:
        start = _("*The trick:* a spectator picks five cards.")
    if role == "decode":
        part = _("You were away, yet from the cards that your partner shows, you name the last.")
    elif method.free_choice:
        part = _("You show the rest. Your partner, who was away, names it.")
    else:
        part = _("You hide one and show the rest. Your partner, who was away, names it.")
    return split_lead(f"{start} {part}")


def list_cheat_steps(method: Method[Any], role: Role) -> list[Step]:
    return [split_lead(step) for step in _BY_METHOD[method.name](method, role)]


def describe_direction(method: Method[Any]) -> str:
    """Says which way the shown cards run: the commonest thing for partners to get wrong."""
    if method.lays_face_down:
        return _("Cards run left to right as the decoder sees them, or from the top of a pile.")
    return _(
        "Cards run left to right as the decoder sees them, or from the top of a face-down pile."
    )


def _list_classic_steps(method: Classic, role: Role) -> list[str]:
    if method.convention.indicator == "sum":
        # Translators: stands for {place} in "put it {place}" and "the indicator lies {place}".
        place = _("where the sum of ranks says")
    else:
        place = place_name(PLACES.index(method.convention.indicator))
    if role == "encode":
        return [
            _("*Find two of a suit.* Clockwise, one is 1–6 steps after the other. Hide it."),
            _("*The other* is the indicator: put it {place}.", place=place),
            # Translators: the three words must begin with the initials that you give L, M and H.
            _("*Order the other three* (Low, Middle, High, by the grid) to show the steps."),
        ]
    return [
        _("*The indicator* lies {place}. It gives the suit.", place=place),
        # Translators: the three words must begin with the initials that you give L, M and H.
        _("*The other three* are Low, Middle and High, by the grid. Their order gives the steps."),
        _("*Count clockwise* from the indicator’s rank, and name the card."),
    ]


def _list_sideways_steps(method: Method[Any], role: Role) -> list[str]:
    if role == "encode":
        return [
            _("*Number* the five cards by the grid. Hide the one kept."),
            _(_FIND_CODE),
            _("*Over 24?* Take 24 off, and hand the pile over sideways."),
            _(_SHOW_ORDER),
        ]
    return [
        _("*Number* the four cards by the grid. Look up their order’s code; A is the lowest."),
        _("*Sideways pile?* Add 24."),
        _(_STEP_UP),
        _("*Name* the card with that number."),
    ]


def _list_four_card_steps(method: Method[Any], role: Role) -> list[str]:
    if role == "encode":
        return [
            _("*{card} in hand?* Hide it; lay all face down.", card=card_label(SPECIAL)),
            _(
                "*If not, find two* in one column. Count down, and on from the top: one is 1–8 "
                "steps after the other. Hide it."
            ),
            _("*Lay the pattern* for those steps, with the other as the first face-up card."),
        ]
    return [
        _("*All face down?* It is {card}.", card=card_label(SPECIAL)),
        _("*If not, find* the first face-up card in its column."),
        _("*Look up* the pattern’s steps."),
        _("*Count down* that column, going on from the top, and name the card."),
    ]


def _list_kleber_steps(method: Method[Any], role: Role) -> list[str]:
    if role == "encode":
        add = _("*Add* all five and divide by 5. The remainder says which to hide.")
        return [add, _(_FIND_CODE), _(_SHOW_ORDER)]
    return [
        _("*Call the four* A (lowest) to D. Look up their order’s value."),
        _("*Add them* and divide by 5. Take the remainder off the value."),
        _(_STEP_UP),
        _("*Name* the number you reach."),
    ]


_BY_METHOD: dict[str, Callable[[Any, Role], list[str]]] = {
    "classic": _list_classic_steps,
    "sideways": _list_sideways_steps,
    "four-card": _list_four_card_steps,
    "kleber": _list_kleber_steps,
}
