"""Each method against published examples, and against input that no hand gives."""

from itertools import permutations

import pytest

from propgen.errors import PropgenError, UsageError
from propgen.tricks.cards import parse_card, parse_cards
from propgen.tricks.cheney import choose_method
from propgen.tricks.cheney.convention import Convention

CLASSIC, SIDEWAYS, FOUR_CARD, KLEBER = map(
    choose_method, ("classic", "sideways", "four-card", "kleber")
)


def row(text):
    return tuple(None if word == "XX" else parse_card(word) for word in text.split())


@pytest.mark.parametrize(
    ("shown", "hidden"),
    [
        ("7S QH 8C 3D", "KS"),  # Kleber, The Best Card Trick
        ("TH QS JD 9D", "3H"),  # MIT course notes
        ("3S 3D 9H 4C", "5S"),  # NRICH
        ("JH 4D 4S 4C", "2H"),  # NRICH
    ],
)
def test_classic_matches_the_published_examples_however_the_hand_is_held(shown, hidden):
    assert CLASSIC.decode(row(shown)) == parse_card(hidden)
    for hand in permutations(row(f"{shown} {hidden}")):
        assert CLASSIC.encode(hand) == (parse_card(hidden), row(shown), False)


@pytest.mark.parametrize(
    ("convention", "hidden"),
    [
        (Convention(), "8S"),  # A♥ 5♦ 5♥ is low, middle, high
        (Convention(ace="high"), "QS"),  # high, low, middle
        (Convention(suits="CHSD"), "9S"),  # low, high, middle
        (Convention(compare="suit"), "TS"),  # middle, low, high
        (Convention(orders=("HLM", "HML", "MLH", "MHL", "LMH", "LHM")), "QS"),
        (Convention(indicator="third"), "TD"),  # 7♠ A♥ 5♥ is high, low, middle
        (Convention(indicator="sum"), "6H"),  # 18 leaves 2, so A♥; 7♠ 5♦ 5♥ is high, low, middle
    ],
)
def test_each_part_of_a_convention_changes_the_card(convention, hidden):
    assert choose_method("classic", convention).decode(row("7S AH 5D 5H")) == parse_card(hidden)


def test_sideways_matches_the_published_example():
    play = SIDEWAYS.encode(parse_cards("5H 7H 2D 3D JC"), hide=parse_card("2D"))
    assert play == (parse_card("2D"), row("5H 7H JC 3D"), True)
    assert SIDEWAYS.decode(play.shown, sideways=True) == parse_card("2D")


def test_sideways_is_right_where_the_published_rule_is_wrong():
    assert SIDEWAYS.decode(row("5H 7H JC 2D"), sideways=True) == parse_card("3D")


def test_sideways_hides_the_last_card_unless_told():
    assert SIDEWAYS.encode(parse_cards("5H 7H 2D JC 3D")).hidden == parse_card("3D")


def test_kleber_matches_the_published_example():
    assert KLEBER.encode([23, 27, 59, 87, 93]) == (93, (59, 87, 27, 23), False)
    assert KLEBER.decode([59, 87, 27, 23]) == 93


@pytest.mark.parametrize(
    ("hand", "shown", "hidden"),
    [
        ("AD 5C 6C 9H", "XX XX XX", "AD"),
        ("KC 2D 5H 9S", "XX XX KC", "2D"),
        ("KD 3S 5H 9C", "XX KD 9C", "3S"),
        ("2H 9H 5C 5S", "2H 5C 5S", "9H"),
        ("2H TH 5C 5S", "2H 5S 5C", "TH"),
    ],
)
def test_four_card_follows_its_table(hand, shown, hidden):
    assert FOUR_CARD.encode(row(hand)) == (parse_card(hidden), row(shown), False)
    assert FOUR_CARD.decode(row(shown)) == parse_card(hidden)


@pytest.mark.parametrize(
    ("method", "shown", "message"),
    [
        (CLASSIC, "7S QH 8C", "shows 4 cards, and you gave 3"),
        (CLASSIC, "7S QH 8C QH", "QH is repeated"),
        (CLASSIC, "7S 2C 3C 8S", "names 8S, which is on show"),
        (SIDEWAYS, "7S XX 8C 3D", "belongs to the four-card method"),
        (FOUR_CARD, "XX XX XX XX", "shows 3 cards"),
        (FOUR_CARD, "XX 2C 5C", "names 5C, which is on show"),
        (FOUR_CARD, "2C AD XX", "No hand shows AD"),
    ],
)
def test_impossible_layouts_are_refused(method, shown, message):
    with pytest.raises(PropgenError, match=message):
        method.decode(row(shown))


@pytest.mark.parametrize(
    ("hand", "hide", "message"),
    [
        ("AC 2C 3C 4C", None, "hand of 5 cards, and you gave 4"),
        ("AC 2C 3C 4C AC", None, "AC is repeated"),
        ("AC 2C 3C 4C 5C", parse_card("KH"), "KH cannot be hidden"),
    ],
)
def test_impossible_hands_are_refused(hand, hide, message):
    with pytest.raises(PropgenError, match=message):
        SIDEWAYS.encode(row(hand), hide)


def test_only_the_classic_method_takes_a_convention():
    with pytest.raises(UsageError, match="Only the classic method"):
        choose_method("sideways", Convention(ace="high"))
