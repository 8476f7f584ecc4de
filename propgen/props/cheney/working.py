"""The working for one play, line by line, as each partner does it in their head."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from propgen.props.cheney.steps import Role
from propgen.tricks.cards import Card
from propgen.tricks.cheney import four_card, sideways
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import PLACES
from propgen.tricks.cheney.method import FACE_DOWN, Method, Play
from propgen.tricks.cheney.orders import order_number, order_of
from propgen.tricks.cheney.unseen import code_of

ORDINALS = ("lowest", "second", "third", "fourth", "highest")


class _Working(NamedTuple):
    encode: list[str]
    decode: list[str]


def working(method: Method[Any], play: Play[Any], role: Role) -> list[str]:
    both = _BY_METHOD[method.name](method, play)
    return both.encode if role == "encode" else both.decode


def labels(cards: Sequence[Card | int | None]) -> str:
    if all(isinstance(card, int) for card in cards):
        return ", ".join(map(str, cards))  # or 5 7 reads as 57
    return " ".join(card.label if isinstance(card, Card) else FACE_DOWN for card in cards)


def pattern_words(pattern: four_card.Pattern) -> str:
    if "D" not in pattern.faces:
        return "up high low" if pattern.high_first else "up low high"
    return " ".join("up" if face == "U" else "down" for face in pattern.faces)


def _classic(method: Classic, play: Play[Card]) -> _Working:
    indicator, others, order, steps = method.signal(play.face_up)
    places = [f"{indicator.label}, the indicator, is {PLACES[play.shown.index(indicator)]}."]
    if method.convention.indicator == "sum":
        total = sum(card.rank for card in play.face_up)
        places.insert(0, f"The ranks add to {total}: remainder {total % len(PLACES)}.")
    count = _count_on(indicator, steps, play.hidden)
    return _Working(
        [f"{count}: hide it.", f"{steps} is {order}: {labels(others)}.", *places],
        [*places, f"{labels(others)} is {order}: {steps}.", f"{count}."],
    )


def _four_card(method: four_card.FourCard, play: Play[Card]) -> _Working:
    if not play.face_up:
        special = play.hidden.label
        return _Working(
            [f"{special} is in the hand: hide it.", "Lay all three face down."],
            [f"All three are face down: {special}."],
        )
    indicator = play.face_up[0]
    steps = four_card.steps_between(indicator, play.hidden)
    pattern = pattern_words(four_card.PATTERNS[steps - 1])
    count = _count_on(indicator, steps, play.hidden)
    first = f"{indicator.label} is the first face-up card."
    return _Working(
        [f"{count}: hide it.", f"{steps} is “{pattern}”.", first],
        [first, f"“{pattern.capitalize()}” is {steps}.", f"{count}."],
    )


def _sideways(method: sideways.Sideways, play: Play[Card]) -> _Working:
    shown = [sideways.NUMBERS[card] for card in play.face_up]
    number, order, plain_code = sideways.NUMBERS[play.hidden], order_of(shown), order_number(shown)
    code, turn = code_of(number, shown), sideways.SIDEWAYS_ADDS
    turned = f"Sideways: {code} − {turn} = " if play.sideways else "Straight: "
    return _Working(
        [
            f"Hide {play.hidden.label}, {number}. The rest: {labels(sorted(shown))}.",
            _take_off(number, code),
            f"{turned}{plain_code}, {order}.",
        ],
        [
            f"{labels(shown)} is {order}: {plain_code}.",
            *([f"Sideways: {plain_code} + {turn} = {code}."] if play.sideways else []),
            f"{_step_up(number, shown)}, the {play.hidden.label}.",
        ],
    )


def _kleber(method: Method[int], play: Play[int]) -> _Working:
    shown, number, size = play.face_up, play.hidden, method.hand_size
    code, total, value = code_of(number, shown), sum(shown), size * order_number(shown)
    remainder = (total + number) % size
    return _Working(
        [
            f"Sum {total + number}, remainder {remainder}: hide the {ORDINALS[remainder]}.",
            _take_off(number, code),
            f"{code} is {order_of(shown)}.",
        ],
        [
            f"{labels(shown)} is {order_of(shown)}: {value}.",
            f"Sum {total}, remainder {total % size}: {value} − {total % size} = {code}.",
            f"{_step_up(number, shown)}.",
        ],
    )


def _count_on(indicator: Card, steps: int, hidden: Card) -> str:
    return f"{steps} step{'s' * (steps > 1)} after {indicator.label} is {hidden.label}"


def _take_off(number: int, code: int) -> str:
    return f"Code: {number} − {number - code} below it = {code}."


def _step_up(number: int, shown: Sequence[int]) -> str:
    passed = [card for card in sorted(shown) if card < number]
    if not passed:
        return f"No card is at or below it: {number}"
    return f"Add 1 each for {labels(passed)}: {number}"


_BY_METHOD: dict[str, Callable[[Any, Any], _Working]] = {
    "classic": _classic,
    "sideways": _sideways,
    "four-card": _four_card,
    "kleber": _kleber,
}
