"""Convention files, as people write them."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import resources
from propgen.errors import PropgenError
from propgen.inputs.conventions import ConventionFile, load_convention
from propgen.tricks.cheney.convention import Convention

ORDERS = ("LMH", "MLH", "MHL", "LHM", "HLM", "HML")


@pytest.fixture
def load(tmp_path):
    def load(text, **overrides):
        path = tmp_path / "ours.toml"
        path.write_text(text, encoding="utf-8")
        return load_convention(str(path), **overrides)

    return load


def test_the_built_in_conventions_all_differ_and_standard_is_the_default():
    names = resources.templates("conventions")
    assert len({load_convention(name) for name in names}) == len(names) > 1
    assert load_convention("standard") == Convention()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('suits = "chsd"', Convention(suits="CHSD")),
        ('suits = "CHaSeD"', Convention(suits="CHSD")),
        ('suits = "♣ < ♥ < ♠ < ♦"', Convention(suits="CHSD")),
        ('Suits = ["Clubs", "heart", "spades", "D"]', Convention(suits="CHSD")),
        ("indicator = 3", Convention(indicator="third")),
        ('indicator = "Sum"\nace = "HIGH"', Convention(indicator="sum", ace="high")),
        ('orders = "lmh, mlh, mhl, lhm, hlm, hml"', Convention(orders=ORDERS)),
        (f"orders = {json.dumps(ORDERS)}", Convention(orders=ORDERS)),
    ],
)
def test_each_rule_may_be_written_in_several_ways(load, text, expected):
    assert load(text) == expected


def test_options_override_the_file(load):
    assert load('ace = "high"\nsuits = "SHDC"', ace="low") == Convention(suits="SHDC")


def test_all_mistakes_are_reported_with_their_lines(load):
    with pytest.raises(PropgenError) as raised:
        load('suits = "S > H > D > C"\norders = "LMH LMH MLH MHL HLM HML"\naces = "high"')
    for mistake in ("line 1: suits", "low to high", "line 2", "LHM is missing", "mean 'ace'"):
        assert mistake in str(raised.value)


@given(
    st.sampled_from(list(ConventionFile.model_fields)),
    st.text() | st.integers() | st.lists(st.text("LMHCDS", max_size=3)),
)
def test_any_value_gives_a_working_convention_or_an_error(load, key, value):
    with suppress(PropgenError):
        assert len(load(f"{key} = {json.dumps(value)}").code) == 4
