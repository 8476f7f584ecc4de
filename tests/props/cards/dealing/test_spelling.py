"""The words that spell to a position."""

import re

from propgen import limits
from propgen.props.cards.dealing.spelling import letters_in, spelling_for


def test_every_position_has_words_of_that_many_letters():
    for position in range(1, limits.GRID_SIDE**2 + 1):
        words = spelling_for(position)
        spelt = re.sub(r"(\w+) (\d+) times, then", lambda match: match[1] * int(match[2]), words)
        assert len(re.findall("[A-Z]", spelt)) == position


def test_the_eleventh_card_is_spelt_by_abracadabra():
    assert spelling_for(11) == "ABRACADABRA"


def test_an_accent_is_not_a_letter_however_it_is_typed():
    assert letters_in("Zoë!") == letters_in("Zoe\u0308 2") == 3
