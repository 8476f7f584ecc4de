from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.inputs.documents import parse_document, toml_string
from propgen.inputs.lessons import OPEN_FACTS, TEACHER_FACTS, Wording, fill, load_wording, texts_in


def test_the_built_in_wording_leaves_nothing_blank():
    assert all(texts_in(load_wording("english")))


def test_a_file_as_windows_saves_it_is_laid_over_the_built_in_wording(tmp_path):
    path = tmp_path / "français.toml"
    path.write_bytes('[plan.materials]\r\nGlue = "Ciseaux à bouts ronds"\r\n'.encode("utf-16"))
    plan, english = load_wording(str(path)).plan, load_wording("english").plan
    assert plan.materials.glue == "Ciseaux à bouts ronds"
    assert (plan.materials.always, plan.steps) == (english.materials.always, english.steps)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('ask = "Roll {dise}"', r"line 4.*\{dise\} is not a placeholder. Did you mean 'dice'"),
        ('ask = "Take it from {constant}"', "pupils will see this"),
        ('ask = "Roll {dice"', "no partner"),
        ('ask = "Roll"\nfigure = "rase"', "Did you mean 'race'"),
        ('ask = "Roll"\nlines = 900', "at most 25"),
    ],
)
def test_a_mistake_is_named(line, message):
    with pytest.raises(PropgenError, match=message):
        parse_document(f'[[sheets]]\ntitle = "T"\n[[sheets.tasks]]\n{line}', "mine.toml", Wording)


def test_only_placeholders_are_filled():
    assert fill("{ Dice } of {1, 2} and {0.real}", {"dice": 5}) == "5 of {1, 2} and {0.real}"


@given(st.lists(st.sampled_from(["{", "}", "dice", "constant", " "]) | st.text()).map("".join))
def test_any_text_is_refused_or_can_be_filled(text):
    facts = dict.fromkeys(OPEN_FACTS + TEACHER_FACTS, 1)
    for document in (text, f"[plan]\nprinting = {toml_string(text)}"):
        with suppress(PropgenError):
            wording = parse_document(document, "mine.toml", Wording)
            assert "{dice}" not in fill(wording.plan.printing, facts)
