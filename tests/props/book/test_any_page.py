"""The book test with no dice, performed from the printed book and the printed cards alone."""

import io
import re

import pdfplumber
import pytest
from PIL import Image

from propgen.errors import PropgenError
from propgen.inputs.stop_words import load_stop_words
from tests.support.books import write_book, write_text_book
from tests.support.commands import build
from tests.support.entry_books import write_dictionary
from tests.support.pdfs import card_sides, print_faults, text_of
from tests.support.set_pages import count_leadings, find_stray_lines, letters_of, read_pages


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    picture = tmp_path_factory.mktemp("art") / "red.png"
    Image.new("RGB", (205, 330), "red").save(picture)
    return build("book typeset", any_page=True, cover_picture=picture, spine_width="2.5mm")


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    return write_book(tmp_path_factory.mktemp("own") / "own.pdf", 12, {6: []}, words=40).path


def read_cards(result):
    """Each page's cell, from every card whose heading says that it holds that page."""
    cells = {}
    for card in card_sides(result["crib.pdf"]):
        drawn = "".join(sign["text"] for sign in card.chars)
        if span := re.match(r"Pages (\d+)–(\d+)", card.lines[0]):
            pages = range(int(span[1]), int(span[2]) + 1)
            rows = re.search("".join(f"{page}(.+?)" for page in pages) + "$", drawn[span.end() :])
            cells |= zip(pages, rows.groups(), strict=True)
    return cells


def assert_any_page_opens_on_its_word(result, pages):
    openings, cells = {each["page"] for each in result.facts["chapters"]}, read_cards(result)
    assert [entry["page"] for entry in result.facts["entries"]] == list(pages) == sorted(cells)
    seen = []
    for entry in result.facts["entries"]:
        if entry["page"] in openings:
            assert "§" in cells[entry["page"]]
        elif not entry["warnings"]:
            word = pages[entry["page"]][0].text.split()[0]
            assert letters_of(word) == letters_of(entry["word"]) == letters_of(cells[entry["page"]])
            seen.append(entry["word"].lower())
    strong = [word for word in seen if len(letters_of(word)) >= 5 and word not in load_stop_words()]
    assert len(strong) >= 0.95 * len(pages.keys() - openings)
    assert len(set(strong)) >= 0.95 * len(strong)


def assert_book_crib_agrees(result, folder):
    (folder / "book.pdf").write_bytes(result["book.pdf"])
    crib = build("book crib", book=folder / "book.pdf", any_page=True)
    assert crib.facts["entries"] == result.facts["entries"]


def test_every_page_of_a_finely_set_book_opens_on_a_strong_word(story, tmp_path):
    pages = read_pages(story)
    assert_any_page_opens_on_its_word(story, pages)
    assert len(count_leadings(pages.values())) == 1
    assert find_stray_lines(pages) == []
    assert {entry["position"] for entry in story.facts["entries"]} == {1}
    assert_book_crib_agrees(story, tmp_path)


def test_the_routine_has_no_dice_and_a_way_with_a_chapters_first_page(story):
    text = text_of(story["crib.pdf"])
    assert "If a chapter starts there" in text
    assert "§ marks a page that opens with a title" in text
    assert not re.search("dice|roll|count|fish", text, re.IGNORECASE)
    assert print_faults(story["crib.pdf"]) == []
    assert story.dice is None


def test_the_cover_has_the_users_picture_and_spine(story):
    with pdfplumber.open(io.BytesIO(story["cover.pdf"])) as pdf:
        (page,) = pdf.pages
        (picture,) = page.images
        assert page.width == pytest.approx(72 * (10.25 + 2.5 / 25.4), abs=0.01)
        corners = [picture[side] for side in ("x0", "top", "x1", "bottom")]
        assert corners == pytest.approx([page.width - 72 * 5.125, 0, *page.bbox[2:]], abs=0.01)
        assert "Edith Marrable" in page.crop(corners, strict=False).extract_text()
    assert story.facts["spine_mm"] == 2.5
    assert ["too few pixels" in warning for warning in story.warnings] == [True]


def test_a_book_of_ones_own_has_a_word_for_each_page_and_none_for_a_blank_one(own):
    result = build("book crib", book=own, any_page=True, word=["4=lantern"], outs=True)
    cells = read_cards(result)
    assert (list(cells), cells[4], cells[6]) == ([*range(1, 13)], "lantern", "–")
    assert [entry.page for entry in result.entries if not entry.word] == [6]
    assert "proof.pdf" in [file.name for file in result.files]
    assert "is ignored" in result.warnings[0]


def test_the_long_word_rule_gives_each_pages_first_long_word(tmp_path):
    book = write_text_book(tmp_path / "a.txt", 6, special={3: ["It is a tall lighthouse by day."]})
    result = build("book crib", book=book.path, any_page=True, rule="long-word", letters=8)
    assert read_cards(result)[3] == "lighthouse"
    assert "8 letters or more" in text_of(result["crib.pdf"])


def test_the_entry_rule_gives_each_pages_first_entry(tmp_path):
    book = write_dictionary(tmp_path / "words.pdf", 1, range(25, 31))
    result = build("book crib", book=book.path, any_page=True, rule="entry")
    found = {entry.page: entry.word for entry in result.entries}
    assert found == {page: entries[0][0] for page, entries in book.entries.items()}
    assert "first entry that starts" in text_of(result["crib.pdf"])


@pytest.mark.parametrize(("stock", "cards"), [("pocket", 2), ("palm", 7)])
def test_a_long_table_goes_on_few_cards_in_readable_type(tmp_path, stock, cards):
    words = {page: ("harbour", "lantern", "candlestick")[page % 3] for page in range(9, 209)}
    rows = "".join(f"{page},{word}\n" for page, word in words.items())
    (table := tmp_path / "words.csv").write_text(f"page,word\n{rows}")
    result = build("book crib", words=table, any_page=True, stock=stock)
    sides = [side for side in card_sides(result["crib.pdf"]) if side.text.startswith("Pages")]
    assert (read_cards(result), len(sides)) == (words, cards)


@pytest.mark.parametrize(
    ("options", "blamed"),
    [
        ({"book": None}, "book"),
        ({"blank": True}, "blank"),
        ({"also": ["other.pdf"]}, "also"),
        ({"word": ["99=door"]}, "word"),
        ({"words": "list.txt"}, "words"),
    ],
)
def test_what_cannot_work_is_refused_with_no_word_of_dice_forcing(
    own, tmp_path, monkeypatch, options, blamed
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "list.txt").write_text("door\nwindow\n")
    with pytest.raises(PropgenError) as refusal:
        build("book crib", **{"book": own, "any_page": True, **options})
    assert refusal.value.option == blamed
    assert "force" not in str(refusal.value)


@pytest.mark.books
@pytest.mark.parametrize(
    ("file", "options"),
    [
        ("moby-dick.epub", {"start": "Call me Ishmael", "stop": "Chapter 43"}),
        ("childrens-literature.epub", {"page_size": "6x9"}),
    ],
)
def test_real_texts(books, tmp_path, file, options):
    result = build("book typeset", text=str(books / file), any_page=True, **options)
    assert_any_page_opens_on_its_word(result, read_pages(result))
    assert_book_crib_agrees(result, tmp_path)
