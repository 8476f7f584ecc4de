"""Props are made in a language whose every letter is ç. Any other word on the paper was never
marked for translation, and any ç off the paper has leaked."""

import io
import re
import tomllib
from functools import cache

import pytest
from babel.messages import Catalog
from pypdf import PdfReader

from propgen import build_recipe, language, resources
from propgen.props.registry import PROPS
from propgen.tricks.dice_design import design
from scripts import translations
from tests.support.books import prose, write_book
from tests.support.commands import build
from tests.support.pdfs import text_of
from tests.support.phrases import find_phrases
from tests.support.samples import two_dice
from tests.support.typesetting import Text

MASKED = "de"  # its catalogue is replaced, while its lessons' wording stays
MASK = "çç"
# All of the user's own text is in these words, so that none can be taken for English.
NONSENSE = "zqa zqob zqill zqunder zqantern zqarbours zqomething zqitchen"
THE_SAME_IN_ANY_LANGUAGE = (
    r"\S*[zZ][qQ]\S*",
    r"--[a-z-]+( duplex-\w+)?|“(blank|words)”",  # options
    r"\b([A-D]{3,4}|[LMH]{3}|(?=[A-Z]*\d)[A-Z\d]{4})\b",  # orders, and a convention's code
    r"Cheney|Avery|PT Serif|book\.pdf",
)
METHODS = ("classic", "sideways", "four-card", "kleber")
CASES = [
    ("dice card", {}),
    ("dice card", {"stock": "avery-5371"}),
    ("dice net", {"style": "strips"}),
    *((f"{subject} lesson", {"students": 2}) for subject in ("dice", "cheney", "deal")),
    ("dice model", {"tiles": True, "format": ["stl"]}),
    ("dice case", {}),
    ("calibrate", {"printer": "resin"}),
    ("book crib", {"rule": "long-word", "letters": 7}),
    ("book crib", {"style": "shopping", "stock": "palm"}),
    ("book crib", {"style": "addresses"}),
    ("book crib", {"book": None, "blank": True}),
    ("book fit", {"dice": 3}),
    ("book words", {"page": 27}),
    ("book typeset", {"page_size": "5x8"}),
    ("book crib", {"any_page": True}),
    *(("cheney cards", {"method": method}) for method in METHODS),
    *(("cheney drill", {"method": method, "hands": 4}) for method in METHODS),
    ("cheney cards", {"convention": "roving", "sides": "duplex-short"}),
    ("stack crib", {"stack": "eight-kings"}),
    ("deck print", {"deck": "double-back"}),
    ("deck print", {"deck": "flashcards"}),
    ("routine cards", {"names": list(resources.templates("routines")), "stock": "a6"}),
    ("deal sheet", {"cards": 27}),
    ("deal sheet", {"columns": 5, "rows": 5, "target": 7}),
]


def masked(phrase):
    def mask(part):
        return part[0] if part[0][0] == "{" else "ç" * len(part[0])

    return re.sub(r"\{[^{}]*\}|[A-Za-z]{2,}", mask, phrase)


@pytest.fixture(scope="module", autouse=True)
def _masked_catalogue(tmp_path_factory):
    folder, catalogue = tmp_path_factory.mktemp("locales"), Catalog(locale=MASKED)
    for entry in filter(lambda entry: entry.id, find_phrases()):
        texts = tuple(map(masked, translations.list_forms(entry.id)))
        catalogue.add(entry.id, texts if entry.pluralizable else texts[0], context=entry.context)
    translations.write(folder / f"{MASKED}.po", catalogue)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(language, "LOCALES", folder)
        language._catalogue.cache_clear()
        yield
    language._catalogue.cache_clear()


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    """What each prop must be given. The book has a heading, a compound and too short a page."""
    folder = tmp_path_factory.mktemp("inputs")
    text = prose(1, 60, NONSENSE)
    special = {25: [Text("Zqa Zqob", counted=False, size=1.5), text], 27: [f"zqa-zqob 12 {text}"]}
    book = write_book(folder / "zq.pdf", 46, special | {30: ["Zqa."]}, 50, NONSENSE, title="Zqob")
    paragraphs = "\n\n".join(prose(seed, 60, NONSENSE) for seed in range(45))
    (folder / "zq.txt").write_text(f"1\n\n{paragraphs}\n\n2\n\n{paragraphs}", encoding="utf-8")
    three_dice = design(3, short_crib=True)
    return {
        **{f"book {command}": {"book": book.path} for command in ("crib", "fit", "words")},
        "book typeset": {"text": str(folder / "zq.txt"), "set": three_dice, "publisher": "Zqa"},
        "dice model": {"set": two_dice(folder)},
    }


def words_in(text):
    return set(re.findall(r"[^\W\d_]{3,}", text))


@cache
def lesson_words():
    def texts(value):
        if isinstance(value, dict | list):
            return " ".join(map(texts, value.values() if isinstance(value, dict) else value))
        return re.sub(r"\{\w+\}", " ", str(value))

    paths = [path for name, path in resources.templates("lessons").items() if name.endswith(MASKED)]
    return words_in(texts([tomllib.loads(path.read_text(encoding="utf-8")) for path in paths]))


def all_that_shows(pdf):
    """The pages' text, the title and the bookmarks."""
    reader = PdfReader(io.BytesIO(pdf))
    bookmarks = [each.title for each in reader.outline if not isinstance(each, list)]
    return " ".join([text_of(pdf), reader.metadata.title, *bookmarks])


def unmarked_words(result):
    text = " ".join(all_that_shows(f.data) for f in result.files if f.name.endswith(".pdf"))
    assert len(text) > 100
    for pattern in THE_SAME_IN_ANY_LANGUAGE:
        text = re.sub(pattern, " ", text)
    return words_in(text.replace("ç", " ").replace("Ç", " "))


def test_every_prop_that_prints_has_a_case():
    printing = {each.name for each in PROPS if "language" in each.load().options.model_fields}
    assert printing <= {name for name, _options in CASES}


@pytest.mark.parametrize(("name", "options"), CASES, ids=[name for name, _options in CASES])
def test_all_on_paper_is_translated_and_nothing_else_is(name, options, inputs):
    result = build(name, language=MASKED, **inputs.get(name, {}) | options)
    unmarked = unmarked_words(result)
    if name.endswith(("lesson", "net")):
        unmarked -= lesson_words()
    assert unmarked == set()

    # The words to spell are the trick itself, so --json gives them as they are printed.
    facts = {key: value for key, value in result.facts.items() if key != "spelling"}
    files = [(file.name, file.purpose) for file in result.files]
    assert MASK not in str([result.notes, result.warnings, facts, files]).lower()


def test_a_joined_files_title_and_bookmarks_are_translated(tmp_path):
    recipe = f'language = "{MASKED}"\njoin = "all.pdf"\n'
    recipe += '[[prop]]\nmake = "dice card"\nsides = "duplex-long"\n'
    (tmp_path / "show.toml").write_text(recipe, encoding="utf-8")
    assert unmarked_words(build_recipe(tmp_path / "show.toml")) == {"dice", "card"}  # a file's name
