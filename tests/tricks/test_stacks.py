import pytest

from propgen.errors import PropgenError
from propgen.tricks.cards import DECK, parse_card
from propgen.tricks.stacks import Stack

SORTED = Stack(DECK)


def test_the_cut_brings_every_card_to_every_number():
    for card in DECK:
        for number in range(1, 53):
            cut = SORTED.count_cut(card, number)
            deck = DECK[cut:] + DECK[:cut]
            assert 0 <= cut < 52
            assert deck[number - 1] == card
            assert cut == 0 or deck[-1] == SORTED.card_at(cut)


def test_dropping_the_setup_order_on_a_pile_builds_the_stack():
    pile = []
    for card in SORTED.setup_order:
        pile.insert(0, card)
    assert tuple(pile) == SORTED.cards


def test_a_cycle_is_claimed_only_if_the_whole_stack_keeps_it():
    assert " ".join(SORTED.rank_cycle) == "A 2 3 4 5 6 7 8 9 10 J Q K"
    assert SORTED.suit_cycle is None
    assert Stack((*DECK[:50], DECK[51], DECK[50])).rank_cycle is None


def test_duplicate_and_missing_cards_are_named_together():
    cards = [parse_card("AC") if str(card) == "QH" else card for card in DECK]
    with pytest.raises(PropgenError) as caught:
        Stack(tuple(cards))
    assert "AC (ace of clubs) is a duplicate, at positions 1 and 38" in str(caught.value)
    assert "QH (queen of hearts) is missing" in str(caught.value)


def test_many_mistakes_make_a_short_message():
    with pytest.raises(PropgenError, match=r"1, 2, 3, 4 and 496 more\.\n  - Missing: 2C 3C"):
        Stack(DECK[:1] * 500)
