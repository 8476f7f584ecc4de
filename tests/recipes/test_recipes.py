import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfReader

import propgen
from propgen import PropgenError, resources
from propgen.inputs.dice_sets import load_set
from propgen.recipes.reader import read_recipe
from tests.support.commands import build, run, run_json
from tests.support.pdfs import page_texts, text_of


@pytest.fixture
def recipe(tmp_path):
    def write(text):
        path = tmp_path / "show" / "show.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


def test_shared_settings_reach_the_props_that_have_them_and_paths_follow_the_file(recipe):
    path = recipe(
        'Paper = "Letter"\nset = "sets\\mine.toml"\nsize = "1in"\n'
        '[[prop]]\nmake = "dice net"\n[[prop]]\nmake = "Dice-Card"\npaper = "a4"\nfolder = "me"'
    )
    run_json("templates", "heath-762", "-o", path.parent / "sets")
    (path.parent / "sets" / "heath-762.toml").rename(path.parent / "sets" / "mine.toml")
    made = propgen.build_recipe(path)
    net = build("dice net", set="heath-762", size=25.4, paper="letter")
    assert made["nets.pdf"] == net["nets.pdf"]
    assert made["me/dice-card.pdf"] == build("dice card", set="heath-762")["dice-card.pdf"]


def test_all_mistakes_are_reported_together_with_places_and_hints(recipe):
    result = run("build", recipe("""papper = "a4"
[[prop]]
make = "dice nett"
[[prop]]
make = "dice net"
sise = 20
style = "strip"
set = "lost.toml"
[[prop]]
make = "dice net"
copies = 0
folder = "../up"
[[prop]]
size = 3
"""))  # fmt: skip
    assert result.exit_code == 1
    expected = [
        (1, "Did you mean 'paper'?"),
        (3, "Did you mean 'dice net'?"),
        (6, "Did you mean 'size'?"),
        (7, "Did you mean 'strips'?"),
        (8, "'lost.toml' is neither a file nor built in"),
        (11, "copies must be at least 1"),
        (12, "folder must be a plain name"),
        (13, "has no make"),
    ]
    for line, (number, text) in zip(result.stderr.splitlines()[1:], expected, strict=True):
        assert f"show.toml, line {number}: " in line
        assert text in line


def test_a_shared_setting_that_no_listed_prop_uses_is_only_a_warning(recipe):
    made = propgen.build_recipe(recipe('printer = "resin"\n[[prop]]\nmake = "dice card"'))
    assert made.warnings == ["show.toml, line 1: no prop in this recipe uses printer."]


def test_if_one_prop_fails_earlier_output_stays_whole(recipe, tmp_path):
    (tmp_path / "dice-card.pdf").write_text("earlier")
    path = recipe(
        '[[prop]]\nmake = "dice card"\n[[prop]]\nmake = "deal sheet"\ntarget = 999\n'
        '[[prop]]\nmake = "dice net"\nsize = 5'
    )
    result = run("build", path, "-o", tmp_path)
    assert result.exit_code == 1
    assert "show.toml, line 5 (deal sheet)" in result.stderr
    assert "show.toml, line 8 (dice net)" in result.stderr
    assert (tmp_path / "dice-card.pdf").read_text() == "earlier"


def test_two_props_with_one_file_name_both_survive(recipe, tmp_path):
    path = recipe('[[prop]]\nmake = "dice net"\n[[prop]]\nmake = "dice net"\nsize = 20')
    run_json("build", path, "-o", tmp_path)
    assert (tmp_path / "nets.pdf").read_bytes() == build("dice net")["nets.pdf"]
    assert (tmp_path / "2-dice-net/nets.pdf").read_bytes() == build("dice net", size=20)["nets.pdf"]


def test_designed_dice_pass_to_the_props_after_them(recipe, tmp_path):
    path = recipe('[[prop]]\nmake = "dice design"\ndice = 4\n[[prop]]\nmake = "dice net"')
    run_json("build", path, "-o", tmp_path)
    faces = {str(face) for die in load_set(str(tmp_path / "set.toml")).dice for face in die}
    assert len(faces) == 24
    assert faces <= set(text_of((tmp_path / "nets.pdf").read_bytes()).split())


def test_join_binds_every_sheet_with_bookmarks_and_two_sided_ones_last(recipe):
    made = propgen.build_recipe(
        recipe(
            'join = "all.pdf"\n[[prop]]\nmake = "dice card"\nsides = "duplex-long"\n'
            '[[prop]]\nmake = "dice net"'
        )
    )
    in_order = page_texts(made["nets.pdf"]) + page_texts(made["dice-card.pdf"])
    assert page_texts(made["all.pdf"]) == in_order
    outline = PdfReader(io.BytesIO(made["all.pdf"])).outline
    titles = [item.title for item in outline if not isinstance(item, list)]
    assert titles == ["nets", "dice-card (print on both sides, long edge)"]


@pytest.mark.parametrize("name", ["maker", "teacher", "performer", "maths-club"])
def test_the_shipped_recipes_make_files_for_every_prop_that_they_list(name):
    listed = resources.templates("recipes")[name].read_text().count("[[prop]]")
    made = propgen.build_recipe(name)
    assert [bool(prop["files"]) for prop in made.facts["props"]] == [True] * listed


KEYS = st.sampled_from(["make", "set", "size", "folder", "join", "prop", "book", "format", "x"])
VALUES = st.sampled_from(
    ['"dice model"', '"book crib"', '"\\u0000"', '"~x"', "1", "[]", "[[1]]", "{}"]
)
LINES = st.just("[[prop]]") | st.builds("{} = {}".format, KEYS, VALUES)


@given(st.text() | st.lists(LINES, min_size=2).map("\n".join))
def test_any_text_gives_a_recipe_or_a_clear_error(recipe, text):
    with suppress(PropgenError):
        assert read_recipe(recipe(text), {}).steps


def test_options_that_cannot_go_together_are_named_with_their_line(recipe):
    with pytest.raises(PropgenError, match=r"show\.toml, line 4: Tiles get their two colours"):
        propgen.build_recipe(
            recipe('[[prop]]\nmake = "dice model"\nprinter = "resin"\ntiles = true')
        )


def test_shared_words_for_a_crib_do_not_reach_dice_fitted_beside_it(recipe):
    top = 'book = "novel.pdf"\nword = "25=door"\n'
    fit, crib = '[[prop]]\nmake = "book fit"\n', '[[prop]]\nmake = "book crib"\n'
    (recipe("").parent / "novel.pdf").touch()

    def words(text):
        return [step.options.word for step in read_recipe(recipe(text), {}).steps]

    assert words(top + crib + fit) == [("25=door",), ()]
    assert words(top + fit) == [("25=door",)]
