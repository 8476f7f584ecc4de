import tomllib
from itertools import product

import pytest

from propgen.inputs.dice_sets import load_set
from tests.support.books import write_book
from tests.support.commands import build, run, run_json
from tests.support.pdfs import text_of


def test_the_file_and_the_json_hold_the_same_working_set(tmp_path):
    facts = run_json("dice", "design", "--dice", 4, "--constant", 43, "--seed", 9, "-o", tmp_path)
    dice = tomllib.loads((tmp_path / "set.toml").read_text("utf-8"))["dice"]
    assert (facts["dice"], facts["constant"], facts["warnings"]) == (dice, 43, [])
    for roll in product(*dice):
        last_digits = sum(face % 10 for face in roll)
        assert str(sum(roll)) == f"{43 - last_digits}{last_digits:02}"


@pytest.mark.parametrize(
    "options", [{"dice": 3, "upright": True}, {"dice": 6, "short_crib": True}, {"dice": 10}]
)
def test_a_designed_set_makes_solids_nets_and_a_crib(tmp_path, options):
    designed = build("dice design", seed=options["dice"], **options)
    (path := tmp_path / "set.toml").write_bytes(designed["set.toml"])
    solids = build("dice model", set=str(path), engine="mesh", format=["stl"])
    assert len(solids.files) == options["dice"]
    printed = text_of(build("dice net", set=str(path))["nets.pdf"])
    assert all(str(face) in printed for die in designed.facts["dice"] for face in die)
    book = write_book(tmp_path / "book.pdf", pages=10 * options["dice"])
    entries = build("book crib", set=str(path), book=book.path).facts["entries"]
    assert len(entries) == designed.facts["crib_entries"]
    assert all(entry["word"] == book.word(entry["page"], entry["position"]) for entry in entries)


@pytest.mark.parametrize(
    ("options", "warning"),
    [
        ({"constant": 31}, "word 0"),
        ({"constant": 50, "short_crib": True}, "has 14 entries. Leave the constant open to get 13"),
    ],
)
def test_a_compromise_brings_a_warning(options, warning):
    assert warning in " ".join(build("dice design", **options).warnings)


def test_an_impossible_constant_writes_nothing_and_names_the_nearest(tmp_path):
    result = run("dice", "design", "--constant", 100, "-o", tmp_path)
    assert result.exit_code == 1
    assert "31 to 68. The nearest is --constant 68" in result.stderr
    assert not list(tmp_path.iterdir())


def test_an_edited_set_is_not_overwritten(tmp_path):
    run_json("dice", "design", "-o", tmp_path)
    run_json("dice", "design", "--seed", 1, "-o", tmp_path)
    edited = (tmp_path / "set.toml").read_bytes().replace(b"Design 1", b"Mine")
    (tmp_path / "set.toml").write_bytes(edited)
    assert run("dice", "design", "--seed", 2, "-o", tmp_path).exit_code == 1
    assert (tmp_path / "set.toml").read_bytes() == edited


def test_a_name_goes_into_the_file_and_changes_no_number(tmp_path):
    unnamed, named = (build("dice design", name=name) for name in ("", ' My  "best"\ndice '))
    (tmp_path / "set.toml").write_bytes(named["set.toml"])
    assert load_set(str(tmp_path / "set.toml")).name == 'My "best" dice'
    assert (unnamed.dice.name, unnamed.dice.dice) == ("Design 0", named.dice.dice)


def test_different_dice_never_have_one_default_name():
    changes = [{}, {"constant": 47}, {"constant": 48}, {"dice": 4}, {"upright": True}, {"seed": 1}]
    assert len({build("dice design", **change).dice.name for change in changes}) == len(changes)
