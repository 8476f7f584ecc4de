"""The page speaks in users' words, and never in flags."""

import html
import io
import re

import pytest

from propgen.recipes.catalogue import CATALOGUE
from propgen.web.forms import Form
from propgen.web.journeys import LISTINGS, list_next_steps
from tests.support.commands import build
from tests.support.web import downloaded, post


def text_in(page):
    return html.unescape(re.sub(r"<pre.*?</pre>|<[^>]*>", " ", page, flags=re.S))


@pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing.slug)
def test_no_form_speaks_in_flags(client, listing):
    page = client.get(f"/props/{listing.slug}").text
    assert not re.findall(r"--[a-z]+|`", text_in(page))


def test_every_prop_in_the_gallery_has_a_picture(client):
    pictures = re.findall(r'src="(/static/gallery/.*?)"', client.get("/").text)
    assert len(pictures) >= len(CATALOGUE)
    assert {client.get(picture).status_code for picture in pictures} == {200}


def test_every_option_has_a_label_and_every_prop_leads_on():
    controls = [control for listing in LISTINGS for control in Form(listing).controls]
    assert {control.name for control in controls if not control.wording.label} == set()
    assert all(map(list_next_steps, LISTINGS))


def test_choices_and_routines_go_by_their_titles(client):
    assert "Notebook size" in client.get("/props/book-crib").text
    assert "MacDonald's Aces" in text_in(client.get("/props/routine-cards").text)


def test_performers_find_the_dealing_sheet_and_give_a_number_of_cards(client):
    assert "/props/deal-sheet" in client.get("/").text.partition("For the performer")[2]
    for grid in ({}, {"columns": 3}):
        sheet = downloaded(client, post(client, "deal-sheet", {"cards": 36, **grid})[-1])
        assert sheet["deal.pdf"] == build("deal sheet", cards=36, **grid)["deal.pdf"]


def test_each_mistake_stands_by_its_field_under_its_label(client):
    errors = post(client, "dice-net", {"size": "big", "copies": "0"})[-1]["errors"]
    messages = {error["option"]: error["message"] for error in errors}
    assert messages["copies"] == "“Copies” must be at least 1, not 0."
    assert messages["size"].startswith("“Die size” is wrong")
    [error] = post(client, "book-fit", {})[-1]["errors"]
    assert (error["option"], error["message"]) == ("book", "“Book” is needed.")
    [error] = post(client, "kit", {"fit": "true"})[-1]["errors"]
    assert error["message"] == "“Fit the dice to the book” needs a book. Add “Book”."


def test_an_option_of_another_prop_is_named_with_a_link_to_it(client):
    text = io.BytesIO(b"Once upon a time there was a story with no pages. " * 100), "tale.txt"
    [error] = post(client, "book-fit", {"book": text})[-1]["errors"]
    assert "“Look-up form” in “Book crib”" in error["message"]
    assert 'href="/props/book-crib"' in error["html"]


@pytest.mark.parametrize(
    ("slug", "option", "label"),
    [
        ("dice-check", "set", "Dice"),
        ("stack-crib", "stack", "Stack"),
        ("book-crib", "words", "Word list"),
    ],
)
def test_typed_text_is_called_by_its_fields_label_and_never_a_file(client, slug, option, label):
    [error] = post(client, slug, {f"{option}-text": "4C 2H 7D"})[-1]["errors"]
    assert f"“{label}”" in error["message"]
    assert not re.search(r"\.txt|\bfile\b", error["message"])


@pytest.mark.parametrize(
    ("language", "row", "hidden"),
    [
        ("en", "7S QH 8C 3D", "KS"),
        ("de", "7♠ D♥ 8 Kreuz 3 Karo", "K♠"),
        ("fr", "7♠ D♥ 8♣ 3♦", "R♠"),
    ],
)
def test_decode_takes_and_gives_the_letters_of_the_language(client, language, row, hidden):
    answer = post(client, "cheney-decode", {"cards": row, "language": language})[-1]
    assert f"The hidden card is {hidden}" in answer["html"]


def test_a_preview_shows_a_repeated_sheet_once(client):
    once, often = (post(client, "dice-net", {"copies": n, "size": 45})[-1]["html"] for n in (1, 6))
    assert often.count("<img") == once.count("<img")
    assert "repeats left out" in often
