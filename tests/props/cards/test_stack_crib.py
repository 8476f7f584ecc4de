import random
import re

import pytest

from propgen.paper.stock import PAPERS
from propgen.tricks.cards import DECK, parse_card
from tests.support.commands import build, run, run_json
from tests.support.pdfs import card_sides, page_texts, print_faults

CARDS = random.Random(3).sample(DECK, len(DECK))
CARD = r"(?:10|[2-9AJQK])[CDHS]"


@pytest.fixture(scope="module")
def own_stack(tmp_path_factory):
    path = tmp_path_factory.mktemp("stack") / "mine.txt"
    path.write_text("\n".join(map(str, CARDS)))
    return str(path)


@pytest.fixture(scope="module")
def pdf(own_stack):
    return build("stack crib", stack=own_stack)["stack.pdf"]


@pytest.fixture(scope="module")
def sides(pdf):
    return card_sides(pdf)


def down_the_columns(side):
    rows = [row for line in side.lines if len(row := re.findall(rf"(\d+) ({CARD})", line)) == 4]
    return [(int(n), parse_card(card)) for column in zip(*rows, strict=True) for n, card in column]


def by_card(side, cell):
    suits = next(line.split() for line in side.lines if re.fullmatch("[CDHS ]{7}", line))
    rows = (re.fullmatch(r"(\w+)" + f" ({cell})" * 4, line) for line in side.lines)
    return {
        parse_card(row[1] + suit): text
        for row in filter(None, rows)
        for suit, text in zip(suits, row.groups()[1:], strict=True)
    }


def after_cutting(count):
    return CARDS[count:] + CARDS[:count]


def test_position_to_card_and_card_to_position(sides):
    assert down_the_columns(sides[0]) == list(enumerate(CARDS, 1))
    assert by_card(sides[1], r"\d+") == {card: str(n) for n, card in enumerate(CARDS, 1)}
    assert "Ranks" not in sides[1].text


def test_dropping_the_cards_as_printed_builds_the_stack(sides):
    pile = []
    for _, card in down_the_columns(sides[2]):
        pile.insert(0, card)
    assert pile == CARDS


def test_the_pocket_card_brings_any_card_to_any_number(sides):
    table = by_card(sides[3], r"\d+ / \d+")
    for card in DECK:
        position, second = map(int, table[card].split("/"))
        for number in range(1, 53):
            cut = (position if position >= number else second) - number
            assert after_cutting(cut)[number - 1] == card


def test_the_worked_example_is_true(sides):
    example = rf"({CARD}) at (\d+): cut (\d+) − \2 = (\d+), which brings ({CARD})"
    card, number, figure, cut, face = re.search(example, " ".join(sides[3].lines)).groups()
    deck = after_cutting(int(cut))
    assert int(figure) - int(number) == int(cut)
    assert (deck[int(number) - 1], deck[-1]) == (parse_card(card), parse_card(face))


def test_the_chart_brings_any_card_to_any_number(pdf):
    rows = re.findall(rf"^({CARD})((?: \d+){{52}}) \1$", page_texts(pdf)[1], re.MULTILINE)
    assert [parse_card(card) for card, _ in rows] == list(DECK)
    for card, cuts in rows:
        found = {after_cutting(int(cut))[place] for place, cut in enumerate(cuts.split())}
        assert found == {parse_card(card)}


def test_the_fullest_crib_on_the_smallest_card_is_fit_to_print():
    pdf = build("stack crib", stack="eight-kings", stock="bridge", paper="letter")["stack.pdf"]
    assert print_faults(pdf, PAPERS["letter"]) == []
    assert "Ranks:8-K-3-10-2-7-9-5-Q-4-A-6-J.Suits:CHSD" in "".join(page_texts(pdf)[0].split())


def test_the_command_lists_the_cards_top_first(tmp_path):
    cards = run_json("stack", "crib", "si-stebbins", "-o", tmp_path)["cards"]
    assert (cards[:5], len(cards)) == (["AC", "4H", "7S", "TD", "KC"], 52)


def test_a_faulty_stack_makes_no_file(tmp_path):
    (tmp_path / "short.txt").write_text(" ".join(map(str, DECK[1:])))
    result = run("stack", "crib", tmp_path / "short.txt", "-o", tmp_path / "out")
    assert (result.exit_code, (tmp_path / "out").exists()) == (1, False)
    assert "AC (ace of clubs) is missing" in result.stderr
