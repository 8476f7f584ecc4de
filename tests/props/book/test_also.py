"""`--also`: up to three books on one insert."""

import pytest

from propgen.errors import PropgenError
from tests.support.books import PAGES, prose, write_text_book
from tests.support.commands import build, run_json
from tests.support.pdfs import card_sides, text_of

ROLLS = [493, 975, 941, 888, 818, 733, 639, 542, 448, 361, 282, 213, 155, 108, 73, 47, 29, 17, 9]
ROLLS += [4, 1]  # of 7,776, for pages 25 to 45


def book_in(folder, name, language, pages=50):
    special = {page: [prose(page, 80, language)] for page in range(1, pages + 1)}
    return write_text_book(folder / name, pages, special=special)


@pytest.fixture(scope="module")
def books(tmp_path_factory):
    folder = tmp_path_factory.mktemp("also")
    languages = ("a window the lantern", "should lantern harbour", "le la montagne rivière")
    return [book_in(folder, f"{n}.txt", language) for n, language in enumerate(languages, 1)]


def repeats(first, second):
    rolled = [list(zip(ROLLS, book.crib, strict=True)) for book in (first, second)]
    same = (m * n for m, a in rolled[0] for n, b in rolled[1] if a.lower() == b.lower())
    return pytest.approx(sum(same) / 7776**2, abs=1e-6)


def test_each_book_has_its_entries_its_proof_and_its_chance_of_a_repeat(books, tmp_path):
    first, second, third = books
    also = ("--also", second.path, "--also", third.path, "--also-title", "Two")
    facts = run_json("book", "crib", first.path, *also, "-o", tmp_path)
    assert [each["file"] for each in facts["also"]] == [str(second.path), str(third.path)]
    for book, about in zip(books, [facts, *facts["also"]], strict=True):
        assert [entry["word"] for entry in about["entries"]] == book.crib
        assert about["chance_of_a_repeat"] == repeats(book, book)
    assert facts["chance_of_a_repeat_in_another_book"] == repeats(first, second)
    proof = text_of((tmp_path / "proof.pdf").read_bytes())
    assert (proof.count("Page 25, word 25:"), proof.count("Proof: Two")) == (3, 1)
    assert "Column 2: Two" in text_of((tmp_path / "crib.pdf").read_bytes())


def test_one_number_of_letters_serves_all_the_books(books):
    first, second = (book.path for book in books[:2])
    assert build("book crib", book=first, rule="long-word").facts["letters"] == 6
    facts = build("book crib", book=first, also=[second], rule="long-word").facts
    assert (facts["letters"], facts["also"][0]["chance_of_a_strong_word"]) == (7, 1)


def test_a_correction_goes_to_the_book_that_it_names(books):
    first, second = books[:2]
    crib = build("book crib", book=first.path, also=[second.path], word=["25=door", "2:26=key"])
    assert [entry.word for entry in crib.entries] == ["door", *first.crib[1:]]
    others = [entry["word"] for entry in crib.facts["also"][0]["entries"]]
    assert others == [second.crib[0], "key", *second.crib[2:]]
    assert {"25", "2:25"} <= set(crib.files[1].regions)
    with pytest.raises(PropgenError, match="for book 3"):
        build("book crib", book=first.path, also=[second.path], word=["3:26=key"])


def test_a_paper_book_joins_by_its_table_of_words(books, tmp_path):
    rows = "".join(f"{page},lamp{page}\n" for page in PAGES[:-1])
    (tmp_path / "paper.csv").write_text(f"page,word\n{rows}")
    crib = build("book crib", book=books[0].path, also=[tmp_path / "paper.csv"])
    insert = card_sides(crib["crib.pdf"])[0]
    assert f"24 26 26 24 {books[0].crib[1]} lamp26" in insert.lines
    assert "2 ____" in insert.text
    assert any(warning.startswith("Book 2: Check this word. Page 45") for warning in crib.warnings)


def test_one_book_given_twice_is_a_warning(books):
    first, second, _third = (book.path for book in books)
    warnings = build("book crib", book=first, also=[second, first]).warnings
    [warning] = [warning for warning in warnings if "the same words" in warning]
    assert warning.startswith("Books 1 and 3")


def test_a_fault_in_another_book_is_laid_at_its_door(books, tmp_path):
    thin = book_in(tmp_path, "thin.txt", "a lantern", pages=30)
    with pytest.raises(PropgenError, match=r"Book 2: thin.txt is too short.*also_offset") as caught:
        build("book crib", book=books[0].path, also=[thin.path], blank=True)
    assert caught.value.option == "also"


@pytest.mark.parametrize("options", [{"also": ["a", "b", "c"]}, {"also_title": ["Two"]}])
def test_more_than_there_is_room_for_is_refused(options):
    with pytest.raises(PropgenError) as caught:
        build("book crib", **options)
    assert caught.value.option in options
