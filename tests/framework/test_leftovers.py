import io
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from propgen.framework import stamps
from propgen.inputs.dice_sets import load_set
from tests.support.books import write_book
from tests.support.commands import build, run, run_json

THREE = ["119 218 317 416 515 614", "127 226 325 424 523 622", "175 274 373 472 571 670"]
FOUR = [*THREE, "106 205 304 403 502 601"]
STL = "dice model --engine mesh --format stl"


@pytest.fixture(autouse=True)
def _in_a_folder_with_samples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("three.txt").write_text("\n".join(THREE))
    Path("four.txt").write_text("\n".join(FOUR))
    Path("shuffled.txt").write_text("\n".join(reversed(THREE)))


def stale_after(*lines):
    if any("novel.pdf" in line for line in lines):
        write_book(Path("novel.pdf"), pages=60)
    for line in lines:
        warnings = run_json(*line.split())["warnings"]
    named = [each.split("still holds ")[1] for each in warnings if "still holds" in each]
    return named[0].partition(" from an earlier")[0] if named else ""


@pytest.mark.parametrize(
    ("first", "second", "stale"),
    [
        ("dice card", "dice net --set three.txt", "dice-card.pdf"),
        ("dice net", "book fit novel.pdf", "nets.pdf"),
        ("book fit novel.pdf", "dice design", "crib.pdf, proof.pdf"),
        ("dice design", "dice net", "set.toml"),
        (f"{STL} --set four.txt", f"{STL} --set three.txt", "die-4.stl"),
        ("dice model --format png --set four.txt", f"{STL} --set three.txt", "dice.png"),
        ("book crib novel.pdf", "book crib --word 25=door", "proof.pdf"),
        ("dice card --set three.txt", "dice net --set shuffled.txt", ""),
        ("dice design", "dice net --set output/set.toml", ""),
        ("dice card", "cheney cards", ""),
    ],
)
def test_files_that_no_longer_match_are_named(first, second, stale):
    assert stale_after(first, second) == stale


def test_plates_of_another_set_are_named():
    stale = stale_after("dice model --format 3mf --set four.txt", f"{STL} --set three.txt")
    assert {"dice-bambu.3mf", "dice-prusa.3mf"} <= set(stale.split(", "))


def test_fitted_dice_are_kept_when_a_design_takes_their_file():
    write_book(Path("novel.pdf"), pages=60)
    fitted = run_json("book", "fit", "novel.pdf")["dice"]
    for printed in Path("output").glob("*.pdf"):
        printed.unlink()
    [warning] = run_json("dice", "design")["warnings"]
    [kept] = Path("output").glob("set-*.toml")
    assert str(kept) in warning
    assert [list(die) for die in load_set(str(kept)).dice] == fitted


def test_a_design_from_which_nothing_was_made_is_just_replaced():
    assert stale_after("dice design", "dice design --seed 1") == ""
    assert [path.name for path in Path("output").iterdir()] == ["set.toml"]


def test_our_own_table_of_words_is_not_taken_for_an_edited_one():
    again = "book crib novel.pdf --blank --word"
    stale_after("book crib novel.pdf --blank", f"{again} 25=door", f"{again} 25=window")
    table = Path("output/words.csv")
    assert b"25,25,window" in table.read_bytes()
    table.write_bytes(table.read_bytes().replace(b"window", b"cellar"))
    assert "has been edited" in run(*again.split(), "25=door").stderr


def test_every_kind_of_file_holds_its_stamp_and_still_opens():
    result = build("dice model", set="three.txt", engine="mesh")
    for file in result.files:
        assert stamps.find_in_bytes(file.data) == {stamps.identify_dice(result.dice)}, file.name
    Image.open(io.BytesIO(result["dice.png"])).verify()
    assert zipfile.ZipFile(io.BytesIO(result["dice-prusa.3mf"])).testzip() is None
