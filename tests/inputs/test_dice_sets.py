from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import PropgenError
from propgen.inputs.dice_sets import is_unedited_set, load_set, set_as_toml
from propgen.tricks.dice import DiceSet

HEATH = load_set("heath").dice


def lines(separator, label=""):
    return "\n".join(
        label.format(number) + separator.join(map(str, die)) for number, die in enumerate(HEATH, 1)
    )


@pytest.fixture
def load(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.txt").write_bytes(text.encode(encoding))
        return load_set(str(tmp_path / "mine.txt"))

    return load


@pytest.mark.parametrize(
    "text",
    [
        lines(" "),
        lines(";").replace("\n", ";;\r\n\r\n"),
        "My dice, bought in 1999\n\nDie,1,2,3,4,5,6\n" + lines(",", "{},"),
        "# the usual\n" + lines(", ", "Die {}: "),
        lines("\t", "red\t"),
        lines(" ", "{}. "),
        lines(".0,"),
        lines(",", "{},").replace("\n", ",worn # check\n"),
        lines(" ").replace("\n", " / "),
        f"Dice = {[list(die) for die in HEATH]}",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_set_reads_the_same_however_it_was_saved(load, text, encoding):
    assert load(text, encoding).dice == HEATH


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (lines(" ").replace("147", "l47"), "line 2: 'l47' is not"),
        (lines(" ").replace(" 147", ""), "line 2 has 5 numbers"),
        (lines(" ").replace("147", "148"), "mine.txt: The shortcut fails"),
        (lines(",").replace("642", "#N/A"), "line 2: '#N/A' is not"),
        ("nothing here", "has no dice"),
        ("dice = [[1, 2", "not valid TOML"),
    ],
)
def test_a_mistake_is_named_with_its_place(load, text, message):
    with pytest.raises(PropgenError, match=message):
        load(text)


def test_a_written_set_reads_back_and_knows_when_it_was_edited(load):
    dice = DiceSet(HEATH, 'Bob\'s "best" \\ dice')
    written = set_as_toml(dice)
    assert load(written.decode()) == dice
    assert is_unedited_set(written)
    assert not is_unedited_set(written.replace(b"267", b"762"))
    assert not is_unedited_set(written + b"# mine\n")


@given(st.text() | st.text('dice=[]0123456789 ,\n"'))
def test_any_text_gives_a_set_or_a_clear_error(load, text):
    with suppress(PropgenError):
        assert load(text).constant > 0
