"""The catalogues are whole and sound, and the language reaches the paper and nothing else."""

import ast
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from babel.messages import Catalog

import propgen
from propgen import resources
from propgen.inputs.lessons.cheney import CheneyWording
from propgen.inputs.lessons.loading import load_wording
from propgen.inputs.routines import load_routine
from propgen.inputs.word_lists import ALTERNATIVES
from propgen.language import (
    ENGLISH,
    LOCALES,
    _,
    languages,
    ngettext,
    number,
    ordinal,
    printing_in,
    translate_warning,
)
from propgen.messages import Message
from propgen.paper.fonts import find_unprintable
from propgen.props.cards.cribs.built_ins import translate_routine
from propgen.props.cards.dealing.spelling import count_spelt_letters, find_spelling
from propgen.props.cheney.terms import order_letters
from propgen.props.faces.names import card_label
from propgen.tricks.cards import DECK, parse_card
from scripts import translations
from scripts.translations import list_forms
from tests.support.commands import build, run
from tests.support.pdfs import text_of
from tests.support.phrases import find_phrases

PACKAGE = Path(propgen.__file__).parent
TRANSLATED = [code for code in languages() if code != ENGLISH]
UPDATE = "Run `python -m scripts.translations`, and see docs/languages.md."


@pytest.fixture(scope="module")
def in_the_code():
    return find_phrases()


@pytest.fixture(scope="module", params=TRANSLATED)
def catalogue(request):
    return translations.read(LOCALES / f"{request.param}.po")


@pytest.fixture(params=languages())
def language(request):
    with printing_in(request.param):
        yield request.param


def keys(catalogue):
    return {(entry.context, *list_forms(entry.id)) for entry in catalogue if entry.id}


def faults(catalogue):
    """What would spoil a print: each is a phrase, and what is wrong with its translation."""
    for entry in filter(lambda entry: entry.id, catalogue):
        english, texts = list_forms(entry.id)[-1], list_forms(entry.string)
        if len(texts) != (catalogue.num_plurals if entry.pluralizable else 1):
            yield english, "plural forms"
        for text in filter(None, texts):
            if gaps(text) != gaps(english):
                yield english, "placeholders"
            if (text.count("*"), text[0] == "*") != (english.count("*"), english[0] == "*"):
                yield english, "stars"
            if any(find_unprintable(text, font) for font in resources.FONTS):
                yield english, "letters"


def gaps(text):
    return set(re.findall(r"\{[^{}]*\}|[{}]", text))


def test_the_catalogue_has_just_the_phrases_that_are_printed(catalogue, in_the_code):
    assert keys(catalogue) ^ keys(in_the_code) == set(), UPDATE


def test_no_translation_is_missing_or_fuzzy(catalogue):
    assert [entry.id for entry in translations.list_untranslated(catalogue)] == [], UPDATE


def test_every_translation_can_be_printed(catalogue):
    assert list(faults(catalogue)) == []


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("Page {page}", "Seite {seite}", "placeholders"),
        ("Page {page}", "Seite {page}}", "placeholders"),
        ("Use {--blank}.", "Nimm {--leer}.", "placeholders"),
        ("*Add* them.", "Addiere sie.", "stars"),
        ("Page", "頁", "letters"),
        (("{count} step", "{count} steps"), ("{count} Schritt",), "plural forms"),
    ],
)
def test_a_spoilt_translation_is_found(english, translation, fault):
    spoilt = Catalog(locale="de")
    spoilt.add(english, translation)
    assert list(faults(spoilt)) == [(list_forms(english)[-1], fault)]


def test_an_update_keeps_translations_and_marks_those_whose_english_changed(tmp_path):
    old, wanted = Catalog(locale="de"), Catalog()
    old.add("Page", "Seite")
    old.add("Cut at the marks.", "An den Marken schneiden.")
    old.add("Gone", "Fort")
    translations.write(tmp_path / "de.po", old)
    for phrase in ("Page", "Cut at the corner marks.", "Shuffle"):
        wanted.add(phrase)
    translations.update(tmp_path / "de.po", wanted)
    new = translations.read(tmp_path / "de.po")
    assert keys(new) == keys(wanted)
    assert {entry.id: entry.string for entry in translations.list_untranslated(new)} == {
        "Cut at the corner marks.": "An den Marken schneiden.",
        "Shuffle": "",
    }


def test_the_extractor_misses_no_marked_phrase(in_the_code):
    """Babel reads tokens, and nested calls can lead it astray. This reads the syntax tree."""
    marked = set()
    for path in PACKAGE.rglob("*.py"):
        if "propgen.language" not in (source := path.read_text(encoding="utf-8")):
            continue
        for node in ast.walk(ast.parse(source)):
            name = getattr(getattr(node, "func", None), "id", "")
            if name in translations.KEYWORDS and isinstance(node.args[0], ast.Constant):
                texts = [getattr(each, "value", None) for each in node.args[:2]]
                marked.add(tuple(texts) if name == "pgettext" else (None, *texts))
    assert len(marked) > 400
    assert marked - keys(in_the_code) == set()


def test_numbers_ordinals_plurals_and_cards_follow_the_language():
    def sample(language):
        steps = ["{count} step after {indicator} is {hidden}"]
        steps.append(steps[0].replace("step", "steps"))
        with printing_in(language):
            return " | ".join(
                [
                    *(number(value) for value in (46656, 1.5)),
                    " ".join(map(ordinal, (1, 2, 3, 11, 22))),
                    *(ngettext(*steps, n, indicator="X", hidden="Y").split()[1] for n in (1, 2)),
                    card_label(parse_card("JH")),
                ]
            )

    assert [sample(language) for language in ("en", "de", "es", "fr")] == [
        "46,656 | 1.5 | 1st 2nd 3rd 11th 22nd | step | steps | J♥",
        "46.656 | 1,5 | 1. 2. 3. 11. 22. | Schritt | Schritte | B♥",
        "46\xa0656 | 1,5 | 1.ª 2.ª 3.ª 11.ª 22.ª | paso | pasos | J♥",
        "46\xa0656 | 1,5 | 1re 2e 3e 11e 22e | pas | pas | V♥",
    ]


def test_a_warning_is_translated_only_where_it_is_printed():
    warning = Message("The file has no page {page}.", page=7)
    advice = Message(
        "Look it up in the book: {--blank} prints a form, and {--words} takes what you find."
    )
    with printing_in("de"):
        both = Message.join_parts([warning, advice])
        assert translate_warning(both).startswith(
            "Die Datei hat keine Seite 7. Schlage im Buch nach: „blank“"
        )
        assert translate_warning("") == ""
    assert both.startswith("The file has no page 7. Look it up in the book: --blank")


def test_no_two_cards_share_a_label(language):
    assert len(set(map(card_label, DECK))) == len(DECK)


def test_the_cheat_cards_and_the_lesson_use_the_same_three_initials(language):
    labels = load_wording(CheneyWording, language).wording.labels
    initials = order_letters("LMH")
    assert list(initials) == [labels.low, labels.middle, labels.high]
    assert len(set(initials)) == 3
    step = _("*Order the other three* (Low, Middle, High, by the grid) to show the steps.")
    assert re.search(r"\({}\w+, {}\w+, {}\w+".format(*initials), step)


def test_the_21_card_routine_spells_a_word_of_eleven_letters(language):
    routine = translate_routine(load_routine("21-card-trick"), "21-card-trick")
    words = re.findall(r"\b[A-Z]{3,}\b", f"{routine.effect} {routine.beats[-1]}")
    assert words == [find_spelling(11)] * 2
    assert count_spelt_letters(words[0]) == 11


def test_two_words_typed_as_the_look_up_form_says_are_read_as_two(language):
    advice = _("If a spectator could fairly reach another word, give both: “mountain or daughter”.")
    assert len(ALTERNATIVES.split(advice.rpartition(":")[2])) == 2


def test_a_built_in_set_is_named_in_the_language_and_a_users_set_is_not(tmp_path):
    def card(dice):
        return text_of(build("dice card", set=dice, language="de")["dice-card.pdf"])

    assert "Die Heath-Würfel" in card("heath")
    mine = build("dice design", name="Heath's dice").dice
    assert "Heath's dice" in card(mine)


def test_the_default_is_english_whatever_the_locale(tmp_path, monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LANG"):
        monkeypatch.setenv(variable, "de_DE.UTF-8")
    assert run("dice", "card", "-o", tmp_path).exit_code == 0
    assert "Add the last digits." in text_of((tmp_path / "dice-card.pdf").read_bytes())


def test_english_does_not_load_babel():
    code = "import sys, propgen; [propgen.build(name) for name in ('dice card', 'deal sheet')]"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'babel' not in sys.modules"], check=True)


def test_a_new_language_needs_only_a_file(tmp_path, in_the_code):
    copy = tmp_path / "propgen"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("static", "templates"))
    shutil.copytree(resources.TEMPLATES, copy / "templates")
    italian = translations.update(copy / "locales" / "it.po", in_the_code)
    italian["Add the last digits."].string = "Somma le ultime cifre."
    italian["That is the start."].string = "È l’inizio."
    italian["That is the start."].flags.add("fuzzy")
    translations.write(copy / "locales" / "it.po", italian)
    command = [sys.executable, "-m", "propgen", "dice", "card", "--language", "it"]
    subprocess.run(command, cwd=tmp_path, env={**os.environ, "PYTHONPATH": "."}, check=True)
    text = text_of((tmp_path / "output" / "dice-card.pdf").read_bytes())
    assert "Somma le ultime cifre. That is the end of the total." in text
    assert "That is the start." in text
    assert "7.776" in text
