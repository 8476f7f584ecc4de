import io
import subprocess
import sys
from pathlib import Path

from pypdf import PdfReader

import propgen
from propgen import limits
from propgen.inputs.dice_sets import load_set
from tests.support.books import write_book
from tests.support.commands import build, cadquery_or_skip, run_json
from tests.support.pdfs import text_of
from tests.support.samples import two_dice

SOLIDS = {
    *(f"die-{number}.stl" for number in range(1, 6)),
    *("dice.step", "dice-prusa.3mf", "dice-bambu.3mf", "dice-plain.3mf"),
}
SHEETS = {"dice.png", "nets.pdf", "dice-card.pdf", "crib.pdf", "cheney.pdf", "kit.pdf"}


def test_the_plain_kit_is_a_whole_book_test_and_the_same_in_every_process(tmp_path):
    cadquery_or_skip()
    command = [sys.executable, "-m", "propgen", "kit"]
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    kit = build("kit")
    files = {path.name: path.read_bytes() for path in (tmp_path / "output").iterdir()}
    assert set(files) == SOLIDS | SHEETS | {"book.pdf", "booklet.pdf"}
    assert [file.name for file in kit.files if file.data != files[file.name]] == []
    assert all(file.purpose in printed.stdout for file in kit.files)
    assert printed.stderr == ""
    read_back = build("book crib", book=tmp_path / "output" / "book.pdf")
    assert read_back.facts["entries"] == kit.facts["entries"]
    outline = PdfReader(io.BytesIO(kit["kit.pdf"])).outline
    titles = [item.title.split()[0] for item in outline if not isinstance(item, list)]
    assert titles == ["crib", "nets", "dice-card", "cheney", "booklet"]


def test_fitted_dice_go_into_every_prop(tmp_path, without_solids):
    book = write_book(tmp_path / "novel.pdf", pages=50)
    kit = run_json("kit", "--book", book.path, "--fit", "-o", tmp_path)
    assert {Path(name).name for name in kit["files"]} == SHEETS | {"set.toml", "proof.pdf"}
    fitted = str(tmp_path / "set.toml")
    assert list(map(list, load_set(fitted).dice)) == kit["dice"]
    assert all(e["word"] == book.word(e["page"], e["position"]) for e in kit["entries"])
    assert (tmp_path / "nets.pdf").read_bytes() == build("dice net", set=fitted)["nets.pdf"]
    preview = build("dice model", set=fitted, format="png")["dice.png"]
    assert (tmp_path / "dice.png").read_bytes() == preview


def test_dice_that_no_book_can_suit_still_get_the_rest_of_the_kit(
    tmp_path, monkeypatch, without_solids
):
    monkeypatch.setattr(limits, "TYPESET_WORDS", 100)
    kit = build("kit", set=two_dice(tmp_path))
    assert "The crib is blank" in kit.warnings[0]
    assert "over the limit of 100" in kit.warnings[0]
    assert "692" in text_of(kit["nets.pdf"])


def test_our_own_book_is_read_afresh_under_the_long_word_rule(tmp_path, without_solids):
    dice = two_dice(tmp_path)
    kit = build("kit", set=dice, rule="long-word", letters=9)
    (tmp_path / "book.pdf").write_bytes(kit["book.pdf"])
    crib = build("book crib", book=tmp_path / "book.pdf", set=dice, rule="long-word", letters=9)
    assert kit["crib.pdf"] == crib["crib.pdf"]
    assert "9 letters or more" in text_of(kit["kit.pdf"])
    assert (kit.facts["letters"], kit.facts["entries"]) == (9, crib.facts["entries"])
    words = ", ".join(entry["word"] for entry in crib.facts["entries"])
    assert f"The dice force: {words}." in kit.notes


def test_typed_words_their_title_and_a_convention_reach_the_kit(tmp_path, without_solids):
    (tmp_path / "ours.toml").write_text('ace = "high"')
    (tmp_path / "show.toml").write_text(
        'convention = "ours.toml"\n[[prop]]\nmake = "kit"\nword = "25=lantern"\ntitle = "Mine"'
    )
    kit = propgen.build_recipe(tmp_path / "show.toml")
    assert "book.pdf" not in [file.name for file in kit.files]
    assert {"Mine", "lantern"} <= set(text_of(kit["crib.pdf"]).split())
    assert kit["cheney.pdf"] == build("cheney cards", ace="high")["cheney.pdf"]
