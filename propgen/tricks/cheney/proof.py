"""Proves a method by performing it: every hand, and every play that the rules allow for it."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import comb
from random import Random
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.progress import track
from propgen.tricks.cheney.method import AnyCard, Method, Play, write_cards

_BATCH = 1000  # hands between reports of progress


class Proof(NamedTuple):
    hands: int
    plays: int


def count_hands(method: Method[AnyCard]) -> int:
    return comb(len(method.deck), method.hand_size)


def prove_every_hand(method: Method[AnyCard]) -> Proof:
    deck = method.deck
    # Batched by the first two cards, so that progress can be shown without listing every hand.
    openings = list(combinations(range(len(deck)), 2))
    hands = (
        (deck[first], deck[second], *rest)
        for first, second in track(openings, "Trying every hand")
        for rest in combinations(deck[second + 1 :], method.hand_size - 2)
    )
    return _perform(method, hands)


def prove_sample(method: Method[AnyCard], hands: int, seed: int) -> Proof:
    random = Random(seed)
    batches = track(range(0, hands, _BATCH), "Trying random hands")
    dealt = (method.deal(random) for done in batches for _ in range(min(_BATCH, hands - done)))
    return _perform(method, dealt)


def check_play(method: Method[AnyCard], hand: Sequence[AnyCard], play: Play[AnyCard]) -> None:
    hidden, shown, sideways = play
    if not {None, *hand}.issuperset((hidden, *shown)):
        raise _explain_failure(method, hand, "it uses a card that is not in the hand")
    if (named := method.decode(shown, sideways)) != hidden:
        raise _explain_failure(method, hand, f"{write_cards(shown)} names {named}, not {hidden}")


def _perform(method: Method[AnyCard], hands: Iterable[Sequence[AnyCard]]) -> Proof:
    hands_tried = plays_tried = 0
    for hand in hands:
        plays = list(method.plays(hand))
        if not plays:
            raise _explain_failure(method, hand, "the rules allow no play")
        for play in plays:
            check_play(method, hand, play)
        hands_tried += 1
        plays_tried += len(plays)
    return Proof(hands_tried, plays_tried)


def _explain_failure(method: Method[AnyCard], hand: Sequence[AnyCard], reason: str) -> PropgenError:
    return PropgenError(
        "The {name} method fails on {hand}: {reason}. Do not perform it; please report this.",
        name=method.name,
        hand=write_cards(hand),
        reason=reason,
    )
