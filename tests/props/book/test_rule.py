"""`--rule long-word`: the choice of letters, typed words, the form and the proof."""

import io

import pdfplumber
import pytest

from propgen.errors import PropgenError
from tests.support.books import PAGES, write_book, write_text_book
from tests.support.commands import build, run, run_json
from tests.support.pdfs import card_sides, print_faults, text_of
from tests.support.spectator import read_on

LONG = {"rule": "long-word"}


def book_of(folder, text, special=None):
    """Every page has this text over and over."""
    pages = {page: [f"{text} " * 30] for page in range(1, 51)} | (special or {})
    return write_text_book(folder / "book.txt", special=pages).path


def entry(result, page):
    return result.entries[page - PAGES[0]]


@pytest.mark.parametrize(
    ("text", "letters"),
    [
        ("a window the lantern on mountains", 6),  # all are strong, so the shortest read wins
        ("it should be a lantern on mountains", 7),
        ("it should be nothing on mountains", 8),
    ],
)
def test_the_letters_are_those_that_give_strong_words_soonest(text, letters, tmp_path):
    crib = build("book crib", book=book_of(tmp_path, text), **LONG)
    assert (crib.facts["letters"], crib.facts["chance_of_a_strong_word"]) == (letters, 1)
    assert f"of {letters} letters or more" in text_of(crib["crib.pdf"])


def test_a_correction_never_changes_the_letters(tmp_path):
    book = book_of(tmp_path, "it should be a lantern")
    crib = build("book crib", book=book, word=[f"{page}=zeppelins" for page in PAGES], **LONG)
    assert crib.facts["letters"] == 7


def test_the_plain_rule_tells_of_the_other_only_where_it_is_much_better(tmp_path):
    def advice(text):
        notes = build("book crib", book=book_of(tmp_path, text)).notes
        return [note for note in notes if "long-word" in note]

    assert "100% of rolls give a strong word" in advice("it is on a lantern")[0]
    assert advice("lantern window") == advice("it is nothing") == []


@pytest.mark.parametrize("prop", ["book crib", "kit"])
def test_letters_need_the_rule(prop):
    with pytest.raises(PropgenError, match="long-word") as caught:
        build(prop, letters=7)
    assert caught.value.option == "letters"


def test_neighbours_are_the_words_that_a_miscount_would_reach(tmp_path):
    page = ["one two six lantern harbour and a kitchen " * 4]
    book = book_of(tmp_path, "a mountain", {44: page, 45: page})
    crib = build("book crib", book=book, letters=7, neighbours=True, **LONG)
    near = [(e.before, e.word, e.after) for e in (entry(crib, 44), entry(crib, 45))]
    assert near == [("harbour", "kitchen", ""), ("lantern", "harbour", "kitchen")]


def test_the_proof_numbers_the_count_and_rings_the_long_word(tmp_path):
    text = "One two six ten the of a to in it by lanterns and the rest of them " * 3
    made = write_book(tmp_path / "book.pdf", special={45: [text]})
    crib = build("book crib", book=made.path, letters=7, **LONG)
    assert [e.word for e in crib.entries] == [read_on(made, p, 50 - p, 7) for p in PAGES]
    proof = crib.files[1]
    assert "Page 45, reading on from word 5: lanterns" in text_of(proof.data)
    sheet, box = proof.regions["45"]
    with pdfplumber.open(io.BytesIO(proof.data)) as pdf:
        part = pdf.pages[sheet].crop([72 / 25.4 * at for at in (*box[:2], box.right, box.bottom)])
        assert part.extract_text().split() == ["1", "2", "3", "4", "5"]
        read_past = [line for line in part.lines if line["stroking_color"][0] > 0.7]
        ring = max(part.curves, key=lambda curve: curve["stroking_color"][0])
    assert len(read_past) == 7
    assert (read_past[-1]["bottom"], read_past[-1]["x1"]) < (ring["bottom"], ring["x0"])


def test_a_page_that_ends_first_has_no_word_and_none_is_ringed(tmp_path):
    crib = build("book crib", book=book_of(tmp_path, "a lantern", {45: ["it is so " * 5]}), **LONG)
    assert entry(crib, 45).word is None
    assert crib.facts["chance_of_no_word"] == pytest.approx(1 / 7776, abs=1e-6)
    sheet, box = crib.files[1].regions["45"]
    with pdfplumber.open(io.BytesIO(crib["proof.pdf"])) as pdf:
        assert not [ring for ring in pdf.pages[sheet].curves if ring["top"] > box.y * 72 / 25.4]


def test_the_table_remembers_the_rule_that_it_was_filled_in_under(tmp_path):
    table, out = tmp_path / "words.csv", ("-o", tmp_path)
    assert run_json("book", "crib", "--blank", "--rule", "long-word", *out)["letters"] == 7
    run_json("book", "crib", "--blank", "--rule", "long-word", "--letters", 6, *out)
    form = (tmp_path / "lookup.pdf").read_bytes()
    assert "has under 6 letters" in text_of(form)
    assert print_faults(form) == []
    header, *rows = table.read_text(encoding="utf-8-sig").splitlines()
    table.write_text("\n".join([header, *(f"{row}mountain" for row in rows)]))

    again = ("book", "crib", "--words", table, *out)
    assert run_json(*again, "--rule", "long-word")["letters"] == 6
    assert "Give --rule long-word" in run(*again).stderr
    assert "Give --letters 6" in run(*again, "--rule", "long-word", "--letters", 8).stderr


def test_a_typed_word_that_is_too_short_to_stop_at_is_refused():
    with pytest.raises(PropgenError, match=r"7 letters.*'so-so’s' on page 26") as caught:
        build("book crib", word=["25=lantern", "26=so-so’s"], letters=7, **LONG)
    assert caught.value.option == "word"


@pytest.mark.parametrize(
    ("words", "letters", "is_guess"),
    [
        (["lantern"] + ["mountain"] * 20, 7, False),
        (["mountain"] * 21, 8, False),
        (["mountain"] * 20, 7, True),  # with a gap, which is to be filled in from the form
        (["window"] + ["mountain"] * 20, 6, True),
    ],
)
def test_typed_words_settle_the_letters(words, letters, is_guess):
    crib = build("book crib", word=[f"{p}={w}" for p, w in zip(PAGES, words, strict=False)], **LONG)
    assert crib.facts["letters"] == letters
    assert any("your shortest word" in warning for warning in crib.warnings) == is_guess


def test_a_near_miss_is_on_the_insert_and_a_long_read_is_named(tmp_path):
    special = {25: ["of " * 24 + "a garden silver lantern"], 26: ["of " * 60 + "mountain"]}
    book = write_text_book(tmp_path / "book.txt", special=special)
    result = build("book crib", book=book.path, rule="long-word", letters=7)
    assert [entry["near_miss"] for entry in result.facts["entries"][:2]] == ["garden", None]
    assert "25 25 25 lantern [garden]" in card_sides(result["crib.pdf"])[0].lines
    chances = zip(result.subject.places, result.facts["entries"], strict=True)
    expected = sum(place.chance for place, entry in chances if entry["near_miss"])
    assert result.facts["chance_of_a_near_miss"] == pytest.approx(expected, abs=1e-6)
    assert any("37 words on page 26" in each and "letters=6" in each for each in result.warnings)
