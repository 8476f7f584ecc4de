"""The fine setting, measured on its printed pages."""

import io
import re
from statistics import quantiles

import pdfplumber
import pytest

from propgen import resources
from propgen.books.passages import Passage, PassageKind
from propgen.errors import PropgenError, UsageError
from propgen.props.book.typesetting.hyphenation import detect_language, make_splitter
from propgen.props.book.typesetting.trade import formats
from tests.props.book.typesetting.trade.test_paperback import (
    assert_book_crib_agrees,
    assert_the_interior_is_acceptable,
    novel,
    typeset,
)
from tests.support.commands import build
from tests.support.set_pages import (
    count_leadings,
    find_stray_lines,
    letters_of,
    measure_spaces,
    read_pages,
)


@pytest.fixture(scope="module")
def story():
    return build("book typeset", setting="fine")


@pytest.fixture(scope="module")
def pages(story):
    return read_pages(story)


def assert_each_roll_finds_a_new_good_word(result, pages):
    words = set()
    for entry in result.facts["entries"]:
        counted = " ".join(line.text for line in pages[entry["page"]]).split()[: entry["position"]]
        assert not any("-" in word for word in counted)
        assert letters_of(counted[-1]) == letters_of(entry["word"])
        assert len(entry["word"]) >= 5
        assert entry["warnings"] == []
        words.add(entry["word"].lower())
    assert len(words) == 21


def assert_forced_pages_are_like_the_others(result, pages):
    numbers = {entry["page"] for entry in result.facts["entries"]}
    forced = [lines for number, lines in pages.items() if number in numbers]
    others = [lines for number, lines in pages.items() if number not in numbers and lines[5:]]
    assert len(count_leadings(forced + others)) == 1
    assert measure_spaces(forced) == pytest.approx(measure_spaces(others), rel=0.06)


def assert_pages_are_full_and_end_on_whole_words(result, pages):
    (leading,) = count_leadings(lines for lines in pages.values() if lines[5:])
    last_pages = {max(pages), *(each["page"] - 1 for each in result.facts["chapters"])}
    feet = [lines[-1].baseline for number, lines in pages.items() if number not in last_pages]
    usual = max(feet, key=feet.count)
    assert {round((foot - usual) / leading) for foot in feet} <= {-1, 0, 1}
    assert not any(re.search(r"\w-$", lines[-1].text) for lines in pages.values())


def test_every_roll_finds_a_new_good_word(story, pages, tmp_path):
    assert (story.facts["page_size"], story.warnings) == ("5x8", [])
    assert_each_roll_finds_a_new_good_word(story, pages)
    assert_book_crib_agrees(story, tmp_path)
    assert any("chapters run on" in note for note in story.notes)


def test_forced_pages_have_the_line_spacing_and_word_spacing_of_the_others(story, pages):
    assert_forced_pages_are_like_the_others(story, pages)


def test_pages_are_full_with_no_widow_or_orphan(story, pages):
    assert_pages_are_full_and_end_on_whole_words(story, pages)
    assert find_stray_lines(pages) == []
    assert_the_interior_is_acceptable(story, 5, 8)


def test_words_are_hyphenated_and_evenly_spaced(pages):
    lines = [line for each in pages.values() for line in each]
    assert 0.02 < sum(line.text.endswith("-") for line in lines) / len(lines) < 0.2
    tightest, *_, loosest = quantiles([space for line in lines for space in line.spaces], n=20)
    assert 0.15 < tightest < loosest < 0.42


def test_the_text_is_unaltered(pages):
    text = resources.templates("texts")["the-inspector-of-echoes"].read_text("utf-8")
    paragraphs = [
        each for each in text.partition("Marrable")[2].split("\n\n") if not each.isupper()
    ]
    body = "".join(each for each in paragraphs if not re.match(r"\s*(Chapter|[IVX]+\.) ", each))
    printed = "".join(line.text for lines in pages.values() for line in lines)
    assert letters_of(printed) == letters_of(body)


def test_a_chapter_opens_in_small_capitals_that_read_as_the_words_they_are(story, pages):
    with pdfplumber.open(io.BytesIO(story["book.pdf"]), pages=[min(pages)]) as pdf:
        page = pdf.pages[0]
        signs = [each for each in page.chars if each["size"] == story.facts["type_size"]]
        lead_in = [each for each in signs if each["fontname"] != signs[-1]["fontname"]]
        assert "".join(each["text"] for each in lead_in) == "For nineteen years I"
        # Neither the y nor any other letter of a small capitals' font goes below the line.
        y = next(each for each in lead_in if each["text"] == "y")
        baseline = page.height - y["matrix"][5]
        below = page.crop((y["x0"], baseline + 0.7, y["x1"], baseline + 2.5))
        assert below.to_image(300).original.convert("L").getextrema() == (255, 255)


@pytest.mark.parametrize(
    ("text", "word", "pieces"),
    [
        ("It was the best of times, and she knew it.", "“knowledge,”", "“knowl|edge,”"),
        ("Er ist nicht mit der Bahn gekommen.", "Zuckerdose", "Zu|cker|dose"),
        ("Elle est dans le jardin et je ne vois pas.", "chandelle", "chan|delle"),
        ("El perro y los gatos del pueblo.", "caballero", "ca|ba|llero"),
        ("It was the best of times, and she knew it.", "Ishmael", "Ishmael"),
        ("It was the best of times, and she knew it.", "tomahawk-handle", "tomahawk-|handle"),
        (
            "Gallia est omnis divisa in partes tres, quarum unam " + "incolunt " * 20,
            "divisa",
            "divisa",
        ),
    ],
)
def test_a_word_is_split_by_the_rules_of_the_texts_own_language(text, word, pieces):
    language = detect_language([Passage(PassageKind.PROSE, (text,))])
    assert "|".join(make_splitter(language)(word)) == pieces


def test_a_booklet_cannot_be_set_fine():
    with pytest.raises(UsageError, match="5x8"):
        build("book typeset", setting="fine", page_size="pocket")


def test_a_fine_book_keeps_within_its_papers_limit(tmp_path):
    with pytest.raises(PropgenError, match=r"more than 776 pages.*stop.*white"):
        typeset(tmp_path, novel(*[20] * 790), setting="fine", chapters="new-page")


def test_a_classic_book_that_runs_over_its_papers_limit_is_warned_of(tmp_path, monkeypatch):
    monkeypatch.setitem(formats.MOST_PAGES, "cream", 22)
    result = typeset(tmp_path, novel(4000), spine_width="0.5in")
    assert "at most 22 on cream paper" in result.warnings[0]
    assert "12.7 mm, but" in result.warnings[1]


@pytest.mark.books
@pytest.mark.parametrize(
    ("file", "options"),
    [
        ("moby-dick.epub", {"start": "Call me Ishmael", "stop": "Chapter 36"}),
        ("childrens-literature.epub", {"page_size": "6x9"}),
    ],
)
def test_real_texts(books, tmp_path, file, options):
    result = build("book typeset", text=str(books / file), setting="fine", **options)
    pages = read_pages(result)
    assert_each_roll_finds_a_new_good_word(result, pages)
    assert_book_crib_agrees(result, tmp_path)
    assert_forced_pages_are_like_the_others(result, pages)
    assert_pages_are_full_and_end_on_whole_words(result, pages)
