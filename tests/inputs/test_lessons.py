import shutil
import tomllib
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen import resources
from propgen.errors import PropgenError
from propgen.inputs.documents import parse_document, quote_for_toml
from propgen.inputs.lessons.cheney import CheneyWording
from propgen.inputs.lessons.deal import DealWording
from propgen.inputs.lessons.dice import DiceWording
from propgen.inputs.lessons.loading import load_wording
from propgen.inputs.lessons.parts import walk_texts
from propgen.inputs.lessons.vocabulary import PLACEHOLDER, fill_placeholders
from propgen.language import ENGLISH, languages
from propgen.props.dice.lesson import VOCABULARY

MODELS = (DiceWording, CheneyWording, DealWording)
# These keys' values steer the layout, and are the same in every language.
STRUCTURE = {"lesson", "level", "sheet", "figure", "lines", "minutes", "worked", "part", "slides"}
STRUCTURE |= {"hour", "sessions"}


def entries(value, path=()):
    """Each value in a TOML document, by the keys and positions that lead to it."""
    if isinstance(value, dict | list):
        inner = value.items() if isinstance(value, dict) else enumerate(value)
        return {at: leaf for key, each in inner for at, leaf in entries(each, (*path, key)).items()}
    return {path: value}


def built_in(model, language):
    path = resources.templates("lessons")[model.template(language)]
    return entries(tomllib.loads(path.read_text(encoding="utf-8")))


def differences(english, translation):
    """Keys that either lacks, changed structure or placeholders, and sentences left in English."""
    found = sorted(english.keys() ^ translation.keys(), key=str)
    for path in english.keys() & translation.keys():
        ours, theirs = english[path], translation[path]
        if path[-1] in STRUCTURE and path[0] not in ("labels", "nets"):
            is_wrong = ours != theirs
        else:
            is_prose = sum(word.isalpha() and len(word) > 3 for word in ours.split()) > 1
            placeholders = [set(PLACEHOLDER.findall(text)) for text in (ours, theirs)]
            is_wrong = placeholders[0] != placeholders[1] or not theirs
            is_wrong |= is_prose and ours == theirs
        found += [path] * is_wrong
    return found


@pytest.mark.parametrize("model", MODELS)
def test_the_english_wording_leaves_no_label_blank(model):
    wording = load_wording(model).wording
    assert all(walk_texts(wording.labels))
    assert wording.model_fields_set == set(model.model_fields)


@pytest.mark.parametrize("language", [each for each in languages() if each != ENGLISH])
@pytest.mark.parametrize("model", MODELS)
def test_each_translation_has_every_key_and_placeholder(model, language):
    assert differences(built_in(model, ENGLISH), built_in(model, language)) == []


def test_that_check_sees_each_kind_of_slip():
    english = {
        ("a",): "Roll {dice}",
        ("b",): "Sheet",
        ("figure",): "race",
        ("c",): "Find your card",
    }
    slips = {("a",): "Wirf {size}", ("figure",): "split", ("c",): "Find your card"}
    assert sorted(differences(english, slips)) == sorted(english)


def test_a_file_as_windows_saves_it_is_laid_over_the_language(tmp_path):
    path = tmp_path / "français.toml"
    path.write_bytes('[plan.materials]\r\nGlue = "Ciseaux à bouts ronds"\r\n'.encode("utf-16"))
    loaded, french = load_wording(DiceWording, "fr", str(path)), load_wording(DiceWording, "fr")
    plan, below = loaded.wording.plan, french.wording.plan
    assert plan.materials.glue == "Ciseaux à bouts ronds"
    assert (plan.materials.always, plan.steps) == (below.materials.always, below.steps)
    assert plan.steps != load_wording(DiceWording).wording.plan.steps
    assert loaded.warnings == loaded.lesson_warnings == []


@pytest.mark.parametrize("model", MODELS)
def test_english_is_the_name_of_every_lessons_english(model):
    assert load_wording(model, "de", "english") == load_wording(model)


def test_a_new_language_needs_only_a_file_and_falls_back_without_one(tmp_path, monkeypatch):
    shutil.copytree(resources.TEMPLATES / "lessons", tmp_path / "lessons")
    (tmp_path / "lessons" / "deal-it.toml").write_text('[labels]\nsheet = "Scheda"', "utf-8")
    monkeypatch.setattr(resources, "TEMPLATES", tmp_path)
    italian, missing = load_wording(DealWording, "it"), load_wording(CheneyWording, "it")
    assert (italian.wording.labels.sheet, italian.warnings) == ("Scheda", [])
    assert missing.wording == load_wording(CheneyWording).wording
    assert "no wording in 'it'" in missing.warnings[0]


@pytest.mark.parametrize("template", ["deal-de", "dice-fr"])
def test_another_lessons_wording_is_refused(template):
    with pytest.raises(
        PropgenError, match=f"for the {template[:4]} lesson, and this is the cheney"
    ):
        load_wording(CheneyWording, own=template)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('ask = "Roll {dise}"', r"line 4.*\{dise\} is not a placeholder. Did you mean 'dice'"),
        ('ask = "Take it from {constant}"', "pupils will see this"),
        ('ask = "Roll {dice"', "no partner"),
        ('ask = "Roll"\nfigure = "rase"', "Did you mean 'race'"),
        ('ask = "Roll"\nfigure = "clock"', "not a figure of this lesson"),
        ('ask = "Roll"\nlines = 900', "at most 25"),
    ],
)
def test_a_mistake_is_named(line, message):
    with pytest.raises(PropgenError, match=message):
        parse_document(
            f'[[sheets]]\ntitle = "T"\n[[sheets.tasks]]\n{line}', "my.toml", DiceWording, VOCABULARY
        )


def test_a_multiplication_sign_of_ones_own_heads_the_gaps_too(tmp_path):
    (tmp_path / "mine.toml").write_text('[labels]\ntimes = "·"', encoding="utf-8")
    labels = load_wording(DealWording, own=str(tmp_path / "mine.toml")).wording.labels
    assert labels.times_gap == "·\xa0___"


def test_only_placeholders_are_filled():
    assert (
        fill_placeholders("{ Dice } of {1, 2} and {0.real}", {"dice": 5})
        == "5 of {1, 2} and {0.real}"
    )


@given(st.lists(st.sampled_from(["{", "}", "dice", "constant", " "]) | st.text()).map("".join))
def test_any_text_is_refused_or_can_be_filled(text):
    facts = dict.fromkeys([*VOCABULARY.open_facts, *VOCABULARY.teacher_facts], 1)
    for document in (text, f"[plan]\nprinting = {quote_for_toml(text)}"):
        with suppress(PropgenError):
            wording = parse_document(document, "mine.toml", DiceWording, VOCABULARY)
            assert "{dice}" not in fill_placeholders(wording.plan.printing, facts)
