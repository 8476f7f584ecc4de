"""A quick sample of what `cheney prove` does over every hand, and that it can fail."""

from itertools import permutations
from math import comb
from random import Random
from typing import get_args

import pytest

from propgen.errors import PropgenError
from propgen.tricks.cards import DECK
from propgen.tricks.cheney import MethodName, choose_method, sideways
from propgen.tricks.cheney.convention import Ace, Compare, Convention, Indicator
from propgen.tricks.cheney.four_card import FourCard
from propgen.tricks.cheney.kleber import Kleber
from propgen.tricks.cheney.method import Play
from propgen.tricks.cheney.orders import ORDERS_OF_THREE
from propgen.tricks.cheney.proof import count_hands, prove_every_hand, prove_sample


def any_convention(random):
    return Convention(
        compare=random.choice(get_args(Compare)),
        suits="".join(random.sample("CDHS", 4)),
        ace=random.choice(get_args(Ace)),
        indicator=random.choice(get_args(Indicator)),
        orders=tuple(random.sample(ORDERS_OF_THREE, 6)),
    )


@pytest.mark.parametrize("name", get_args(MethodName))
def test_a_sample_of_hands_decodes(name):
    proof = prove_sample(choose_method(name), 4500, seed=1)
    assert proof.plays >= proof.hands == 4500


def test_any_convention_works():
    random = Random(1)
    for seed in range(100):
        assert prove_sample(choose_method("classic", any_convention(random)), 50, seed).hands == 50


def test_different_conventions_have_different_codes():
    random = Random(1)
    conventions = {any_convention(random) for _ in range(3000)}
    conventions |= {Convention(orders=orders) for orders in permutations(ORDERS_OF_THREE)}
    assert len({convention.code for convention in conventions}) == len(conventions)


def test_the_full_proof_misses_no_hand():
    class ShortDeck(FourCard):
        deck = DECK[::3]

    assert prove_every_hand(ShortDeck()).hands == count_hands(ShortDeck()) == comb(18, 4)


def test_the_proof_catches_the_published_sideways_rule(monkeypatch):
    def published_rule(code, shown):
        return code + sum(card < code for card in shown)

    monkeypatch.setattr(sideways, "decode_number", published_rule)
    with pytest.raises(PropgenError, match="names"):
        prove_sample(choose_method("sideways"), 100, seed=1)


@pytest.mark.parametrize(
    ("plays", "message"),
    [([], "allow no play"), ([Play(93, (59, 87, 27, 23))], "not in the hand")],
)
def test_the_proof_catches_a_method_that_ignores_the_hand(plays, message):
    class Careless(Kleber):
        def plays(self, hand):
            return iter(plays)

    with pytest.raises(PropgenError, match=message):
        prove_sample(Careless(), 1, seed=1)
