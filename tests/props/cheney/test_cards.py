"""The pair of cheat cards: fit to print on every stock, matched, and with true examples."""

import re
from functools import cache
from typing import get_args

import pytest

from propgen.paper.stock import STOCKS
from propgen.tricks.cheney import MethodName
from tests.support.commands import build, run, run_json
from tests.support.pdfs import card_sides, print_faults

METHODS = get_args(MethodName)
WORDIEST = {"convention": "roving", "compare": "suit", "ace": "high"}


def sides(method="classic", convention="standard", stock="poker", paper="a4"):
    return _read_sides(method=method, convention=convention, stock=stock, paper=paper)


@cache
def _read_sides(**options):
    return card_sides(build("cheney cards", **options)["cheney.pdf"])


@pytest.mark.parametrize("stock", ["business", "business-eu"])  # the narrowest and the shortest
@pytest.mark.parametrize("options", [*({"method": name} for name in METHODS[1:]), WORDIEST])
def test_every_method_is_fit_to_print_on_the_small_stocks(options, stock):
    pdf = build("cheney cards", stock=stock, paper="letter", **options)["cheney.pdf"]
    assert print_faults(pdf) == []


@pytest.mark.parametrize("stock", ["poker", "bridge", "business", "a7", "avery-5371"])
def test_cards_are_the_size_of_their_stock(stock):
    paper = STOCKS[stock].ready_cut.paper if STOCKS[stock].ready_cut else "a4"
    side = sides(stock=stock, paper=paper)[0]
    size = [abs(a - b) for a, b in zip(side.top_left, side.bottom_right, strict=True)]
    assert sorted(size) == pytest.approx(sorted(STOCKS[stock].size), abs=0.01)


def test_upright_cards_lie_on_their_sides_on_a_ready_cut_sheet():
    result = build(
        "cheney cards", stock="avery-5371", paper="letter", sides="duplex-long", copies=2
    )
    pdf = result["cheney.pdf"]
    assert print_faults(pdf) == []
    roles = [side.lines[0].split()[0] for side in card_sides(pdf)]
    assert roles == ["ENCODE", "DECODE"] * 4


def test_every_side_carries_the_conventions_code():
    codes = set()
    for options in ({}, {"ace": "high"}, {"convention": "chased"}):
        result = build("cheney cards", **options)
        code = result.facts["convention"]
        assert [code in side.lines[0] for side in card_sides(result["cheney.pdf"])] == [True] * 4
        codes.add(code)
    assert len(codes) == 3


@pytest.mark.parametrize("method", METHODS)
def test_both_cards_say_which_way_the_cards_run(method):
    for front in sides(method=method)[::2]:
        assert "left to right" in front.text
        assert "from the top of" in front.text


@pytest.mark.parametrize("convention", ["standard", "bridge", "roving"])
def test_the_pictured_example_decodes_to_its_hidden_card(convention):
    for back in sides(convention=convention)[1::2]:
        caption = next(n for n, line in enumerate(back.lines) if "left to right" in line)
        ranks, suits = (line.split() for line in back.lines[caption - 2 : caption])
        *shown, hidden = map("".join, zip(ranks, suits, strict=True))
        assert run_json("cheney", "decode", *shown, "--convention", convention)["hidden"] == hidden


def test_the_sideways_card_teaches_the_corrected_rule():
    text = " ".join(sides(method="sideways")[3].lines)
    assert "lowest first, add 1 if it is at or below your running number" in text
    assert re.search(r"= 26\. Add 1 each for 5, 7, 28: 29, the 3D", text)


def test_a_convention_with_another_method_writes_nothing(tmp_path):
    result = run("cheney", "cards", "--method", "kleber", "--ace", "low", "-o", tmp_path)
    assert result.exit_code == 2
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("method", METHODS)
def test_both_cards_tell_a_new_partner_what_the_trick_is(method):
    encode, decode = (" ".join(back.lines) for back in sides(method=method)[1::2])
    picked = "four" if method == "four-card" else "five"
    assert all(f"The trick: a spectator picks {picked} cards" in each for each in (encode, decode))
    assert "Your partner, who was away, names it" in encode
    assert "you name the last" in decode
    assert ("grid" in encode) == ("grid" in decode) == (method in ("classic", "sideways"))
