"""The cases that a partner must master, and hands that practise each of them."""

from collections.abc import Iterator, Sequence
from itertools import count
from random import Random
from typing import Any, NamedTuple

from propgen.tricks.cheney import four_card, sideways
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.method import Method, Play
from propgen.tricks.cheney.orders import ORDERS_OF_FOUR, ORDERS_OF_THREE, order_number

_WRAPS_ONE_IN = 3


class Case(NamedTuple):
    code: int  # which of the method's orders is shown, from 1; 0 is all face down
    wraps: bool  # the count passes the king or the end of a long suit, or the pile is sideways


class Deal(NamedTuple):
    hand: Sequence[Any]
    plays: Sequence[Play[Any]]  # all are right, and the first is the usual one


def count_orders(method: Method[Any]) -> int:
    if isinstance(method, Classic):
        return len(ORDERS_OF_THREE)
    return len(four_card.PATTERNS if method.lays_face_down else ORDERS_OF_FOUR)


def can_wrap(method: Method[Any]) -> bool:
    return isinstance(method, Classic | four_card.FourCard | sideways.Sideways)


def find_case(method: Method[Any], play: Play[Any]) -> Case:
    if isinstance(method, Classic):
        indicator, _, _, steps = method.signal(play.face_up)
        return Case(steps, play.hidden.rank < indicator.rank)
    if isinstance(method, four_card.FourCard):
        if not play.face_up:
            return Case(0, wraps=False)
        indicator = play.face_up[0]
        [suit] = (suit for suit in four_card.LONG_SUITS if indicator in suit)
        steps = four_card.steps_between(indicator, play.hidden)
        return Case(steps, suit.index(play.hidden) < suit.index(indicator))
    if isinstance(method, sideways.Sideways):
        return Case(order_number([sideways.NUMBERS[card] for card in play.face_up]), play.sideways)
    return Case(order_number(play.face_up), wraps=False)


def deal_case(method: Method[Any], case: Case, random: Random) -> Deal:
    """Deals until a hand is of this case. Where the spectator chooses, it has only that play."""
    while True:
        hand = method.deal(random)
        plays = list(method.plays(hand))
        if method.free_choice:
            plays = [random.choice(plays)]
        if find_case(method, plays[0]) == case:
            return Deal(hand, plays)


def deal_every_order(method: Method[Any], random: Random) -> Iterator[Deal]:
    """Hands without end. No order comes again until all have come, and one hand in three wraps."""
    orders, codes = count_orders(method), list[int]()
    for number in count():
        codes = codes or random.sample(range(1, orders + 1), orders)
        if number % _WRAPS_ONE_IN == 0:
            wrapping = number + random.randrange(_WRAPS_ONE_IN)
        yield deal_case(method, Case(codes.pop(), can_wrap(method) and number == wrapping), random)
