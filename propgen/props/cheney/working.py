"""The working for one play, line by line, as each partner does it in their head."""

from collections.abc import Callable, Sequence
from typing import Any

from propgen.language import _, ngettext
from propgen.props.cheney.terms import Role, height_names, order_letters, pattern_words, place_name
from propgen.props.faces.names import card_label
from propgen.tricks.cards import Card
from propgen.tricks.cheney import four_card, sideways
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import PLACES
from propgen.tricks.cheney.method import FACE_DOWN, Method, Play
from propgen.tricks.cheney.orders import find_order_number, name_order
from propgen.tricks.cheney.unseen import encode_number

_Working = dict[Role, list[str]]


def work_through(method: Method[Any], play: Play[Any], role: Role) -> list[str]:
    """Returns the lines of working by which this partner arrives at the play."""
    return _BY_METHOD[method.name](method, play)[role]


def label_cards(cards: Sequence[Card | int | None]) -> str:
    """Writes a row of cards as they are printed, with XX for one that is face down."""
    if all(isinstance(card, int) for card in cards):
        return ", ".join(map(str, cards))  # or 5 7 reads as 57
    return " ".join(card_label(card) if isinstance(card, Card) else FACE_DOWN for card in cards)


def _work_classic(method: Classic, play: Play[Card]) -> _Working:
    indicator, others, order, steps = method.read_signal(play.face_up)
    place = place_name(play.shown.index(indicator))
    places = [_("{card}, the indicator, is {place}.", card=card_label(indicator), place=place)]
    if method.convention.indicator == "sum":
        total = sum(card.rank for card in play.face_up)
        left = total % len(PLACES)
        places.insert(0, _("The ranks add to {total}: remainder {left}.", total=total, left=left))
    count, letters = _say_count(indicator, steps, play.hidden), order_letters(order)
    return {
        "encode": [_say_hide(count), _say_order(steps, letters, label_cards(others)), *places],
        "decode": [*places, _say_order(label_cards(others), letters, steps), f"{count}."],
    }


def _work_four_card(method: four_card.FourCard, play: Play[Card]) -> _Working:
    if not play.face_up:
        special = card_label(play.hidden)
        hide = _("{card} is in the hand: hide it.", card=special)
        return {
            "encode": [hide, _("Lay all three face down.")],
            "decode": [_("All three are face down: {card}.", card=special)],
        }
    indicator = play.face_up[0]
    steps = four_card.count_steps(indicator, play.hidden)
    pattern = pattern_words(four_card.PATTERNS[steps - 1])
    count = _say_count(indicator, steps, play.hidden)
    first = _("{card} is the first face-up card.", card=card_label(indicator))
    read = _("“{pattern}” is {steps}.", pattern=pattern.capitalize(), steps=steps)
    lay = _("{steps} is “{pattern}”.", steps=steps, pattern=pattern)
    return {"encode": [_say_hide(count), lay, first], "decode": [first, read, f"{count}."]}


def _work_sideways(method: sideways.Sideways, play: Play[Card]) -> _Working:
    shown = [sideways.NUMBERS[card] for card in play.face_up]
    number, order, plain_code = (
        sideways.NUMBERS[play.hidden],
        name_order(shown),
        find_order_number(shown),
    )
    code, turn, card = encode_number(number, shown), sideways.SIDEWAYS_ADDS, card_label(play.hidden)
    rest = label_cards(sorted(shown))
    hide = _("Hide {card}, {number}. The rest: {rest}.", card=card, number=number, rest=rest)
    if play.sideways:
        show = _say_sideways(f"{code} − {turn} = {plain_code}, {order}")
        see = [_say_sideways(f"{plain_code} + {turn} = {code}")]
    else:
        show, see = _("Straight: {code}, {order}.", code=plain_code, order=order), []
    # Translators: {working} ends in a card's number: "Add 1 each for 5, 7: 29, the 3♦."
    name = _("{working}, the {card}.", working=_say_step_up(number, shown), card=card)
    return {
        "encode": [hide, _say_code(number, code), show],
        "decode": [_say_order(label_cards(shown), order, plain_code), *see, name],
    }


def _work_kleber(method: Method[int], play: Play[int]) -> _Working:
    shown, number, size = play.face_up, play.hidden, method.hand_size
    code, total, value = encode_number(number, shown), sum(shown), size * find_order_number(shown)
    remainder, order = (total + number) % size, name_order(shown)
    hide = _(
        "Sum {total}, remainder {left}: hide the {lowest}.",
        total=total + number,
        left=remainder,
        lowest=height_names()[remainder],
    )
    take_off = _(
        "Sum {total}, remainder {left}: {value} − {left} = {code}.",
        total=total,
        left=total % size,
        value=value,
        code=code,
    )
    read = _say_order(label_cards(shown), order, value)
    return {
        "encode": [hide, _say_code(number, code), _("{code} is {order}.", code=code, order=order)],
        "decode": [read, take_off, f"{_say_step_up(number, shown)}."],
    }


def _say_sideways(working: str) -> str:
    return _("Sideways: {working}.", working=working)


def _say_order(given: object, order: str, result: object) -> str:
    # Translators: either way round: "4 is MHL: 6♠ 9♣ 6♦." and "6♠ 9♣ 6♦ is MHL: 4."
    return _("{given} is {order}: {result}.", given=given, order=order, result=result)


def _say_count(indicator: Card, steps: int, hidden: Card) -> str:
    return ngettext(
        "{count} step after {indicator} is {hidden}",
        "{count} steps after {indicator} is {hidden}",
        steps,
        indicator=card_label(indicator),
        hidden=card_label(hidden),
    )


def _say_hide(working: str) -> str:
    # Translators: "4 steps after J♥ is 2♥: hide it."
    return _("{working}: hide it.", working=working)


def _say_code(number: int, code: int) -> str:
    below = number - code
    return _("Code: {number} − {below} below it = {code}.", number=number, below=below, code=code)


def _say_step_up(number: int, shown: Sequence[int]) -> str:
    passed = [card for card in sorted(shown) if card < number]
    if not passed:
        return _("No card is at or below it: {number}", number=number)
    return _("Add 1 each for {cards}: {number}", cards=label_cards(passed), number=number)


_BY_METHOD: dict[str, Callable[[Any, Any], _Working]] = {
    "classic": _work_classic,
    "sideways": _work_sideways,
    "four-card": _work_four_card,
    "kleber": _work_kleber,
}
