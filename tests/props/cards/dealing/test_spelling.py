"""The words that spell to a position."""

import re

import pytest

from propgen import limits
from propgen.language import languages, printing_in
from propgen.props.cards.dealing import spelling
from propgen.props.cards.dealing.spelling import count_spelt_letters, find_spelling


@pytest.mark.parametrize("language", languages())
def test_every_position_has_words_of_that_many_letters(language):
    with printing_in(language):
        for position in (*range(1, 100), limits.GRID_SIDE**2):
            words = find_spelling(position)
            first, *rest = (word for word in re.findall(r"[^\W\d]+", words) if word.isupper())
            [times] = re.findall(r"\d+", words) or [1]  # on either side of the magic word
            assert len(first) * int(times) + len("".join(rest)) == position


def test_a_language_whose_words_cannot_reach_a_card_spells_nothing(monkeypatch):
    monkeypatch.setattr(spelling, "_list_phrases", lambda: ["HOP", "TA-DA"])
    assert [find_spelling(n) for n in (4, 5, 14)] == ["TA-DA", "", "ABRACADABRA, HOP"]


def test_the_eleventh_card_is_spelt_by_abracadabra():
    assert find_spelling(11) == "ABRACADABRA"


def test_an_accent_is_not_a_letter_however_it_is_typed():
    assert count_spelt_letters("Zoë!") == count_spelt_letters("Zoe\u0308 2") == 3
