"""The cases that a partner must master, and hands that practise each of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import count
from random import Random
from typing import Any, NamedTuple

from propgen.tricks.cheney import four_card, sideways
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.method import Method, Play
from propgen.tricks.cheney.orders import find_order_number

_WRAPS_ONE_IN = 3
_HANDS_SAMPLED = 2000


class Case(NamedTuple):
    code: int  # which of the method's orders is shown, from 1; 0 is all face down
    wraps: bool  # the count passes the king or the end of a long suit, or the pile is sideways


class Deal(NamedTuple):
    hand: Sequence[Any]
    plays: Sequence[Play[Any]]  # all are right, and the first is the usual one


def find_case(method: Method[Any], play: Play[Any]) -> Case:
    if isinstance(method, Classic):
        indicator, _, _, steps = method.read_signal(play.face_up)
        return Case(steps, play.hidden.rank < indicator.rank)
    if isinstance(method, four_card.FourCard):
        if not play.face_up:
            return Case(0, wraps=False)
        indicator = play.face_up[0]
        [suit] = (suit for suit in four_card.LONG_SUITS if indicator in suit)
        steps = four_card.count_steps(indicator, play.hidden)
        return Case(steps, suit.index(play.hidden) < suit.index(indicator))
    if isinstance(method, sideways.Sideways):
        return Case(
            find_order_number([sideways.NUMBERS[card] for card in play.face_up]), play.sideways
        )
    return Case(find_order_number(play.face_up), wraps=False)


@lru_cache(maxsize=8)
def estimate_chances(method: Method[Any]) -> dict[Case, float]:
    """How often each case comes up. Enough hands are dealt that the rarest does, many times."""
    random = Random(0)
    plays = (_deal(method, random).plays[0] for _ in range(_HANDS_SAMPLED))
    counts = Counter(find_case(method, play) for play in plays)
    return {case: times / _HANDS_SAMPLED for case, times in counts.items()}


def deal_case(method: Method[Any], case: Case, random: Random) -> Deal:
    """Deal until a hand is of this case."""
    while True:
        deal = _deal(method, random)
        if find_case(method, deal.plays[0]) == case:
            return deal


def _deal(method: Method[Any], random: Random) -> Deal:
    """Deal a hand. Where the spectator chooses the card to hide, it has only that play."""
    hand = method.deal(random)
    plays = list(method.plays(hand))
    return Deal(hand, [random.choice(plays)] if method.free_choice else plays)


def deal_every_order(method: Method[Any], random: Random) -> Iterator[Deal]:
    """Hands without end. No order comes again until all have come, and one hand in three wraps."""
    codes: list[int] = []
    for number in count():
        codes = codes or random.sample(range(1, method.order_count + 1), method.order_count)
        if number % _WRAPS_ONE_IN == 0:
            wrapping = number + random.randrange(_WRAPS_ONE_IN)
        yield deal_case(method, Case(codes.pop(), method.can_wrap and number == wrapping), random)
