from itertools import product

import pytest

from propgen.errors import PropgenError
from propgen.inputs.dice_sets import load_set
from propgen.inputs.stop_words import load_stop_words
from tests.support.books import prose, write_book, write_text_book
from tests.support.commands import build, run_json
from tests.support.spectator import read_on

HEATH = load_set("heath").dice
MOSTLY_SHORT = "the and of a to in was it harbour lantern window"


def places_rolled(dice):
    """The page and position for every roll, found as the spectator finds them."""
    return [sorted(divmod(sum(roll), 100), reverse=True) for roll in product(*dice)]


def chance_of_a_long_word(dice, book):
    places = places_rolled(dice)
    return sum(len(book.word(*place) or "") >= 5 for place in places) / len(places)


@pytest.fixture(scope="module")
def book(tmp_path_factory):
    path = tmp_path_factory.mktemp("fit") / "novel.pdf"
    return write_book(path, pages=52, special={29: []}, language=MOSTLY_SHORT)


@pytest.mark.parametrize("count", [3, 5])
def test_the_chances_reported_are_those_of_the_rolls(book, count, tmp_path):
    facts = run_json("book", "fit", book.path, "--dice", count, "-o", tmp_path)
    assert len(facts["dice"]) == count
    assert all(book.word(page, at) and at for page, at in places_rolled(facts["dice"]))
    before, after = (chance_of_a_long_word(dice, book) for dice in (HEATH, facts["dice"]))
    assert (facts["chance_before"], facts["chance_after"]) == pytest.approx(
        (before, after), abs=1e-6
    )
    assert after > before + 0.1
    crib = build("book crib", book=book.path, set=str(tmp_path / "set.toml"))
    assert crib.facts["entries"] == facts["entries"]
    assert crib["crib.pdf"] == (tmp_path / "crib.pdf").read_bytes()


def test_stop_words_break_a_tie(tmp_path):
    """Every word is long enough, so all sets are equally good but for the stop words."""
    book = write_book(tmp_path / "long.pdf", pages=30, language="which their harbour lantern")
    facts = build("book fit", book=book.path, dice=3).facts
    words = [book.word(*place).lower() for place in places_rolled(facts["dice"])]
    assert facts["chance_after"] == 1
    assert sum(word in ("which", "their") for word in words) / len(words) < 0.25


def test_shorter_counts_break_what_is_left(tmp_path):
    book = write_book(tmp_path / "same.pdf", pages=30, language="harbour lantern")
    places = places_rolled(build("book fit", book=book.path, dice=3).facts["dice"])
    assert sum(position for _, position in places) / len(places) < 8


def test_a_book_too_short_for_five_dice_may_suit_three(tmp_path):
    book = write_book(tmp_path / "thin.pdf", pages=22)
    with pytest.raises(PropgenError, match=r"has pages 1 to 22\. Try `dice=3`"):
        build("book fit", book=book.path)
    facts = build("book fit", book=book.path, dice=3).facts
    assert facts["chance_before"] == 0
    assert facts["entries"][-1]["page"] <= 22


def test_under_the_long_word_rule_the_dice_go_for_strong_words(tmp_path):
    """Every other page has only common words to read on to, which the plain rule would accept."""
    common = {page: [prose(page, 80, "the of nothing because")] for page in range(1, 31, 2)}
    book = write_text_book(tmp_path / "book.txt", 30, special=common)
    options = {"book": book.path, "dice": 3, "rule": "long-word"}
    fitted = build("book fit", **options, name="Mine")
    facts, letters = fitted.facts, fitted.facts["letters"]
    words = [read_on(book, *place, letters) for place in places_rolled(facts["dice"])]
    strong = sum(word.lower() not in load_stop_words() for word in words) / len(words)
    assert facts["chance_of_a_strong_word"] == facts["chance_after"] == pytest.approx(strong, 1e-5)
    assert strong > 0.55
    assert fitted.dice.name == "Mine"

    mended = build("book fit", **options, word=f"{fitted.entries[0].page}=zeppelins")
    assert (mended.dice.dice, mended.facts["letters"]) == (fitted.dice.dice, letters)
    assert mended.entries[0].word == "zeppelins"


def test_the_old_dice_are_judged_with_the_letters_that_suit_them(tmp_path):
    """Six letters is the shorter read on the early pages, but stops at "should" on Heath's."""
    texts = {page: "window " if page < 25 else "should lantern " for page in range(1, 51)}
    pages = {page: [text * 40] for page, text in texts.items()}
    book = write_text_book(tmp_path / "book.txt", special=pages)
    fitted = build("book fit", book=book.path, dice=3, rule="long-word")
    assert [fitted.facts[key] for key in ("letters", "chance_before", "chance_after")] == [6, 1, 1]
    assert "gain little" in fitted.notes[-1]


@pytest.mark.books
@pytest.mark.parametrize(
    ("name", "heath", "fitted"),
    [("sherlock", 0.95, 0.98), ("alice", 0.65, 0.85), ("carol", 0.78, 0.93)],
)
def test_real_books_give_strong_words_under_the_long_word_rule(books, name, heath, fitted):
    for prop, least in (("book crib", heath), ("book fit", fitted)):
        facts = build(prop, book=books / f"{name}.pdf", rule="long-word").facts
        assert facts["chance_of_a_strong_word"] >= least


@pytest.mark.books
@pytest.mark.parametrize(("name", "chance"), [("sherlock", 0.6), ("carol", 0.6), ("alice", 0.45)])
def test_real_books(books, name, chance):
    facts = build("book fit", book=books / f"{name}.pdf").facts
    entries = {(entry["page"], entry["position"]): entry for entry in facts["entries"]}
    landed = [entries[tuple(place)] for place in places_rolled(facts["dice"])]
    assert all(entry["word"] for entry in landed)
    good = [e for e in landed if sum(map(str.isalpha, e["word"])) >= 5 and not e["warnings"]]
    assert len(good) / len(landed) >= chance
