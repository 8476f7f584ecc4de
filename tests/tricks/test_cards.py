from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import PropgenError
from propgen.tricks.cards import DECK, parse_card, parse_cards


def test_every_card_reads_back_from_each_of_its_spellings():
    assert len(set(DECK)) == 52
    for card in DECK:
        assert {parse_card(text) for text in (str(card), card.label, card.name.title())} == {card}


def test_a_list_may_mix_spellings():
    cards = parse_cards("10s, q♥\ufe0f; the ace of clubs 7 D two-of-spades")
    assert list(map(str, cards)) == ["TS", "QH", "AC", "7D", "2S"]


@pytest.mark.parametrize("text", ["11H", "0S", "QX", "queen", "QHS"])
def test_a_stray_word_is_named(text):
    with pytest.raises(PropgenError, match=f"'{text.upper()}' is not a card"):
        parse_cards(f"AC {text}")


@given(st.text())
def test_any_text_gives_cards_or_a_clear_error(text):
    with suppress(PropgenError):
        assert set(parse_cards(text)) <= set(DECK)
