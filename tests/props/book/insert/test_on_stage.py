"""What a performer needs from the cards in mid-show: the right dice, the out and the patter."""

import io
import re
from dataclasses import replace
from itertools import pairwise

import pdfplumber
import pytest

from propgen.books.entry import Doubt, Entry, Miscount
from propgen.books.rules import PLAIN as PLAIN_RULE
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.paper.stock import STOCKS
from propgen.props.book.crib_data import Column, Crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.insert.routine import COUNTING_RULES
from propgen.props.book.present import present_crib
from propgen.tricks.book_test import list_forces
from tests.support.books import ENGLISH, PAGES, prose, write_text_book
from tests.support.commands import build
from tests.support.pdfs import card_sides, print_faults, text_of

HEATH = load_set("heath")
FACES = "483 642 558 168 971"
PLAIN = [Entry(page, 50 - page, w) for page, w in zip(PAGES, ENGLISH.split()[21:], strict=False)]
OTHERS = ("wondering", "Dormouse", "treacle")
# How each style shows "or wondering", with the S of "suddenly" to fish with.
OUTS = {
    "table": r"or wondering \(S\?\)",
    "shopping": r"or Wondering \(S\)",
    "addresses": "s@wondering",
}


def crib_of(*books, **options):
    columns = [Column(entries, "A Book") for entries in books]
    return present_crib(
        Crib(HEATH, list_forces(HEATH), PLAIN_RULE, columns), CribOptions(**options)
    )["crib.pdf"]


def doubtful(row, *others):
    entry = replace(
        PLAIN[row],
        word="suddenly",
        listed_words=others,
        doubts=(Doubt.from_message(Message("A doubt.")),),
    )
    return [*PLAIN[:row], entry, *PLAIN[row + 1 :]]


@pytest.mark.parametrize(("place", "stock"), [*enumerate([*STOCKS, "palm"])])
def test_every_stock_and_style_keeps_the_other_word_and_names_its_dice(place, stock):
    for turn, (style, out) in enumerate(OUTS.items()):
        others = OTHERS[: 1 + (place + turn) % 3]
        books = [doubtful(7 * column, other) for column, other in enumerate(others)]
        inserts = text_of(crib_of(*books, stock=stock, style=style)).partition("The book test")[0]
        assert re.search(out, inserts)
        assert all(other.lower() in inserts.lower() for other in others)
        assert FACES in inserts


@pytest.mark.parametrize("style", OUTS)
def test_three_books_print_cleanly_on_the_palm_card(style):
    books = [doubtful(7 * column, other) for column, other in enumerate(OTHERS)]
    assert print_faults(crib_of(*books, stock="palm", style=style)) == []


def test_three_books_of_addresses_fit_a_playing_card_with_no_address_broken():
    long = [replace(entry, word="conversation") for entry in PLAIN]
    text = text_of(crib_of(long, doubtful(7, "wondering"), long, stock="poker", style="addresses"))
    assert re.search(r"s@wondering\.(io|eu|it)\b", text)
    assert len(re.findall(r"conversation\.(?:io|eu|it)\b", text)) == 2 * len(PLAIN)


def test_a_third_candidate_has_a_second_letter_and_a_bare_doubt_has_a_dagger():
    insert, routine = card_sides(crib_of(doubtful(0, "Suddenly", "wondering", "treacle")))
    assert "or wondering, treacle (S? W?)" in insert.text
    assert "†" not in insert.text + routine.text
    insert, routine = card_sides(crib_of(doubtful(0)))
    assert "25 25 25 suddenly †" in insert.lines
    assert "†" in routine.text
    assert "Fish" not in routine.text


def test_a_typed_word_may_bring_its_other():
    crib = build("book crib", word=["25=form or from"])
    assert "form or from (FO…?)" in text_of(crib["crib.pdf"])
    assert "if the word begins so" in text_of(crib["crib.pdf"])


def test_the_routine_ends_with_the_page_torn_out():
    said = text_of(crib_of(PLAIN))
    assert said.index("Tear out the page") < said.index("They name their word")
    assert "Turn the notebook" not in said


def test_the_routine_says_what_to_do_with_the_book():
    said = text_of(crib_of(PLAIN))
    assert said.index("Hand out the book") < said.index("Turn to your page")


def test_a_blank_insert_comes_with_the_out():
    assert "a letter that only one has" in text_of(build("book crib")["crib.pdf"])


@pytest.mark.parametrize("stock", ["palm", "business"])
def test_no_step_runs_on_to_another_card(stock):
    sides = card_sides(crib_of(doubtful(0, "wondering"), stock=stock))
    later = sides[1 + next(n for n, side in enumerate(sides) if "The book test" in side.text) :]
    assert later
    assert all(re.match(r"\d |Your sum|A word|Book:|From Theodore", side.text) for side in later)


def test_there_is_a_sentence_for_every_miscount_that_is_the_spectators():
    assert set(COUNTING_RULES) == set(Miscount) - {Miscount.READING}


@pytest.mark.parametrize(
    ("opening", "rule", "spoken"),
    [
        ("", "word", []),
        ("In 1887", "word", [Miscount.NUMERAL]),
        ("A so-so day—then", "word", [Miscount.COMPOUND, Miscount.DASH]),
        ("A so-so day—then", "long-word", []),  # either way, they read on to the same word
    ],
)
def test_the_patter_has_only_the_rules_that_the_entries_need(opening, rule, spoken, tmp_path):
    page = f"{opening} one two six ten of it mountains {prose(1)}"
    book = write_text_book(tmp_path / "book.txt", special={45: [page]})
    said = text_of(build("book crib", book=book.path, rule=rule)["crib.pdf"])
    assert [miscount for miscount, words in COUNTING_RULES.items() if words in said] == spoken


def test_the_patter_covers_a_tie_keeps_its_excuse_back_and_names_the_book_to_roll_again_for():
    gap = [*PLAIN[:4], replace(PLAIN[4], word=None), *PLAIN[5:]]
    said = text_of(crib_of(PLAIN, gap))
    assert "If they are the same, use it for both.”" in said
    assert "Only if they ask" in said
    assert "no word (21, 29 in book 2)" in said


def test_the_palm_card_has_large_words_in_front_and_the_rest_on_its_back():
    pdf = crib_of(doubtful(1, "wondering"), stock="palm")
    front, back, *_routine = card_sides(pdf)
    assert "26 24 suddenly •" in front.text
    assert min(char["size"] for char in front.chars if char["text"].isalnum()) >= 9.5
    assert all(
        part in " ".join(back.lines) for part in ("A Book", FACES, "26 24 or wondering (S?)")
    )
    assert "notebook" not in text_of(pdf)
    assert print_faults(pdf) == []


@pytest.mark.parametrize("style", ["shopping", "addresses"])
def test_a_disguise_has_its_words_darkest_and_nothing_that_looks_odd(style):
    entries = [replace(PLAIN[0], word="Wilson's"), *PLAIN[1:]]
    pdf = crib_of(entries, style=style)
    insert = card_sides(pdf)[0]
    with pdfplumber.open(io.BytesIO(pdf)) as document:
        chars = document.pages[0].chars
    greys = {c["text"]: c["non_stroking_color"][0] for c in reversed(chars) if c["tag"] == "Card"}
    if style == "addresses":
        assert "ann@wilsons.com" in insert.text
        assert greys["@"] < greys["B"]
    else:
        prices = [float(price) for price in re.findall(r"\d+\.\d\d", insert.text)]
        assert sum(a > b for a, b in pairwise(prices)) > len(prices) / 3
        assert greys["'"] < greys["."]
