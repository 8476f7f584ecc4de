"""`--rule entry` as a performer uses it, on a dictionary and a phone book."""

import re
from itertools import product

import pytest

import propgen
from propgen.inputs.dice_sets import load_set
from tests.support.books import write_book, write_text_book
from tests.support.commands import build
from tests.support.entry_books import write_dictionary, write_directory
from tests.support.pdfs import card_sides, print_faults, text_of

ROW = r"(?m)^(\d+) (?:(\d+) )?\d+ \d+ (.+(?:\n(?!\d+ (?:\d+ ){2}|Check|Dice).+)?)"


@pytest.fixture(scope="module")
def dictionary(tmp_path_factory):
    path = tmp_path_factory.mktemp("entries") / "dictionary.pdf"
    return write_dictionary(path, 2, range(20, 46), cue="hanging", columns=1, size=13, longest=8)


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    path = tmp_path_factory.mktemp("entries") / "directory.pdf"
    return write_directory(path, 3, surname="heading", leader=".", columns=2, size=13)


@pytest.mark.parametrize("kind", ["dictionary", "directory"])
def test_the_trick_works_for_every_total_from_the_insert_and_the_book(kind, request):
    book = request.getfixturevalue(kind)
    result = build("book crib", book=book.path, rule="entry")
    insert, routine = card_sides(result["crib.pdf"])
    said = " ".join(routine.text.split())
    rows = {int(u): text for *sums, text in re.findall(ROW, insert.text) for u in sums if u}
    for total, roll in {sum(roll): roll for roll in product(*load_set("heath").dice)}.items():
        position, page = sorted(divmod(total, 100))
        word, detail = book.find_entry(page, position)
        read = " ".join(rows[sum(face % 10 for face in roll)].split()).rstrip("…")
        assert f"{word} {detail}".startswith(read) if word else read == "(roll again)"
        assert read != word
    assert "count the entries" in said
    assert ("down the first column" in said) == ("skip adverts" in said) == (kind == "directory")
    assert "Page 45, entry 5: {}: ".format(*book.find_entry(45, 5)) in text_of(result["proof.pdf"])
    assert all(entry["detail"] for entry in result.facts["entries"] if entry["word"])
    assert print_faults(result["crib.pdf"]) == []


def test_fitted_dice_keep_to_the_entries_that_the_pages_have(dictionary):
    assert any(dictionary.find_entry(page, 50 - page)[0] is None for page in range(25, 46))
    entries = build("book fit", book=dictionary.path, rule="entry", dice=5).facts["entries"]
    assert all(
        e["word"] and e["word"] == dictionary.find_entry(e["page"], e["position"])[0]
        for e in entries
    )


def test_book_words_lists_the_entries_and_other_rules_advise_counting_them(dictionary, tmp_path):
    listed = build("book words", book=dictionary.path, page=30, rule="entry")
    assert listed.facts["words"] == [word for word, _detail in dictionary.entries[30]]
    assert "rule='entry'" in build("book words", book=dictionary.path).warnings[0].replace('"', "'")
    prose = write_book(tmp_path / "prose.pdf")
    ranked = propgen.ask("book rank", books=[dictionary.path, prose.path]).facts["books"]
    advised = [each["file"] for each in ranked if "--rule entry" in " ".join(each["why"])]
    assert advised == [str(dictionary.path)]


def test_a_paper_dictionary_goes_by_way_of_the_form(tmp_path):
    blank = build("book crib", blank=True, rule="entry", word=["25=give up: to stop trying"])
    assert "Entry #" in text_of(blank["lookup.pdf"])
    (tmp_path / "words.csv").write_bytes(blank["words.csv"])
    result = build("book crib", words=tmp_path / "words.csv", rule="entry")
    assert (result.entries[0].word, result.entries[0].detail) == ("give up", "to stop trying")
    assert not any("one word" in warning for warning in result.warnings)
    with pytest.raises(propgen.PropgenError, match="looked up by counting entries"):
        build("book crib", words=tmp_path / "words.csv")


def test_a_detail_that_cannot_be_printed_is_left_off():
    result = build("book crib", rule="entry", word=["25=gate: 門"])
    assert "25 25 25 gate" in card_sides(result["crib.pdf"])[0].lines
    assert result.facts["entries"][0]["detail"] == "門"


def test_a_text_with_no_layout_is_refused(tmp_path):
    with pytest.raises(propgen.PropgenError, match="no printed layout"):
        build("book crib", book=write_text_book(tmp_path / "book.txt").path, rule="entry")
