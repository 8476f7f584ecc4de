from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import resources
from propgen.errors import PropgenError
from propgen.inputs.routines import load_pairing, load_routine

PAIRING = resources.templates("pairings")["common-pairing"].read_text(encoding="utf-8")


@pytest.fixture
def saved(tmp_path):
    def save(text):
        (tmp_path / "coins.toml").write_text(text, encoding="utf-8", errors="replace")
        return str(tmp_path / "coins.toml")

    return save


def test_a_routine_needs_only_its_effect_and_lists_may_be_plain_text(saved):
    routine = load_routine(
        saved('Effect = "They cross."\nSet-up = """\nOne\nTwo\n"""\nbring = "Coins"')
    )
    assert (routine.name, routine.setup, routine.bring) == ("coins", ("One", "Two"), ("Coins",))


def test_a_line_break_is_not_taken_for_a_windows_path(saved):
    routine = load_routine(saved(r'effect = "Doors open\nCurtain at 7.30"'))
    assert routine.effect == "Doors open\nCurtain at 7.30"


def test_a_misspelt_key_is_named_with_its_line(saved):
    with pytest.raises(PropgenError, match=r"line 2: beets .* Did you mean 'beats'"):
        load_routine(saved('effect = "x"\nbeets = ["y"]'))


def test_an_unknown_routine_gets_a_suggestion():
    with pytest.raises(PropgenError, match="Did you mean 'triumph'"):
        load_routine("triumf")


def test_an_essay_is_refused_before_it_is_laid_out(saved):
    with pytest.raises(PropgenError, match="too long"):
        load_routine(saved(f'effect = "{"word " * 5000}"'))


def test_the_common_pairing_keeps_the_rules_that_its_note_gives():
    for even, odd in load_pairing("common-pairing").pairs:
        assert {even.suit, odd.suit} in ({"S", "H"}, {"C", "D"})
        if even.rank == 13:
            assert (odd.rank, even.is_red) == (13, False)
        else:
            assert (even.rank + odd.rank, even.rank % 2) == (13, 0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("KC KD", "KC KH", r"KH .* duplicate, at pairs 25 and 26\.\n  - KD .* missing"),
        ("KC KD", "KC", "'KC' is not a pair"),
        ('"Odd"', '"Even"', "two different names"),
    ],
)
def test_mistakes_in_a_pairing_are_named(saved, old, new, message):
    with pytest.raises(PropgenError, match=message):
        load_pairing(saved(PAIRING.replace(old, new)))


KEYS = st.sampled_from(["effect", "beats", "name", "pairs", "sides", "pairing_crib"])
VALUES = st.sampled_from(["[]", '["AS KH"]', '""', "1", "[[1]]", "{}"]) | st.text()


@given(st.dictionaries(KEYS, VALUES))
def test_any_text_gives_a_result_or_a_clear_error(saved, settings):
    path = saved("\n".join(f"{key} = {value}" for key, value in settings.items()))
    with suppress(PropgenError):
        assert load_routine(path).name
    with suppress(PropgenError):
        assert len(load_pairing(path).pairs) == 26
