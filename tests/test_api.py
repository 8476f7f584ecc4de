import pytest

import propgen
from tests.support.books import write_book
from tests.support.pdfs import page_texts, text_of


def test_a_result_carries_its_dice_to_the_next_prop():
    dice = propgen.build("dice design", seed=3).dice
    nets = propgen.build("dice net", set=dice)
    assert nets.dice == dice
    assert all(str(face) in text_of(nets["nets.pdf"]) for die in dice.dice for face in die)


def test_questions_are_answered():
    assert propgen.ask("dice check").facts["constant"] == 50
    assert propgen.ask("cheney decode", cards="7S QH 8C 3D").facts["hidden"] == "KS"


def test_an_error_names_a_keyword():
    with pytest.raises(propgen.PropgenError, match=r"Use `size=1\d") as caught:
        propgen.build("dice model", size=5)
    assert caught.value.option == "size"


@pytest.mark.usefixtures("without_solids")
@pytest.mark.parametrize("name", ["book fit", "kit"])
def test_a_fitted_book_takes_corrections_and_a_title_and_keeps_its_dice(name, tmp_path):
    options = {"book": write_book(tmp_path / "novel.pdf", pages=40).path}
    fitted = propgen.build("book fit", **options)
    options |= {"word": f"{fitted.entries[0].page}=zeppelin", "title": "Up We Go"}
    mended = propgen.build(name, **options, **({"fit": True} if name == "kit" else {}))
    assert mended.dice.dice == fitted.dice.dice
    assert [entry.word for entry in mended.entries] == [
        "zeppelin",
        *(entry.word for entry in fitted.entries[1:]),
    ]
    assert "zeppelin" in text_of(mended["crib.pdf"])
    assert "Up We Go" in text_of(mended["crib.pdf"])


def test_a_recipe_that_joins_a_kit_binds_each_sheet_once(tmp_path):
    (tmp_path / "two.txt").write_text("119 218 317 416 515 614\n197 296 395 494 593 692")
    (tmp_path / "show.toml").write_text('join = "all.pdf"\n[[prop]]\nmake = "kit"\nset = "two.txt"')
    result = propgen.build_recipe(tmp_path / "show.toml")
    assert page_texts(result["all.pdf"]) == page_texts(result["kit.pdf"])
