"""Rows of cards as people type them."""

from contextlib import suppress
from typing import get_args

from hypothesis import given
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.tricks.cards import Card
from propgen.tricks.cheney import MethodName, choose_method
from propgen.tricks.cheney.reading import read_shown

WORDS = st.sampled_from(["XX", "xx", "AD", "10s", "KH", "2c", "7", "124", "0", "²", ",", "of"])


def test_face_down_cards_keep_their_places():
    shown = read_shown(choose_method("four-card"), "xx, queen of hearts,XX")
    assert shown == [None, Card(12, "H"), None]


@given(st.sampled_from(get_args(MethodName)), st.lists(WORDS | st.text(), max_size=5))
def test_any_text_names_a_card_or_is_refused(name, words):
    method = choose_method(name)
    with suppress(PropgenError):
        assert method.decode(read_shown(method, " ".join(words))) in method.deck
