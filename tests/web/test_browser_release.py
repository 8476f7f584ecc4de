"""The record that a release's page left in the browser still opens, whole.

page-record.json is the text that 96d2df4 stored in Chromium. Never edit it.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.release.record import STORED_2
from tests.support.pdfs import text_of
from tests.support.web import download, settle, skip_builds, unzipped

RECORD = (STORED_2 / "page-record.json").read_text(encoding="utf-8")
CARRIED = json.loads(RECORD)["carried"]


@pytest.fixture
def page(page):
    page.goto("/static/die.svg")  # any address of the site will do
    page.evaluate("record => localStorage.setItem('propgen', record)", RECORD)
    return page


def expect_values(page, **values):
    for option, value in values.items():
        expect(page.locator(f"#{option}-input")).to_have_value(value)


def test_both_books_keep_their_titles_corrections_and_typed_words(page):
    page.goto("/props/book-crib")
    expect(page.locator("#book-field")).to_contain_text("novel.txt")
    expect(page.locator("#also-field")).to_contain_text("The Other One (second.txt)")
    expect_values(page, title="My Novel", edition="Second printing", page_offset="0", stock="a6")
    expect_values(page, word="26=mat 2:27=gate")
    expect(page.get_by_label("Title of book 2")).to_have_value("The Other One")
    # That release kept files only on the server, so they are chosen again.
    expect(page.locator("#book-error")).to_contain_text("novel.txt is no longer kept")
    page.locator("#book-input").set_input_files(STORED_2 / "novel.txt")
    page.locator("#also-input").set_input_files(STORED_2 / "second.txt")
    first = {"25, word 25": "door", "26, word 24": "mat", "28, word 22": "ladder"}
    second = {"27, word 23": "gate", "30, word 20": "Fenêtre"}
    for column, words in enumerate([first, second]):
        for place, word in words.items():
            expect(page.get_by_label(f"Page {place}").nth(column)).to_have_value(word)
    settle(page)
    for setting in ("--also-offset 0", "--neighbours", "--paper letter", "My dice.txt"):
        expect(page.locator("#command")).to_contain_text(setting)
    crib = text_of(unzipped(download(page))["crib.pdf"])
    for text in ("My Novel", "Second printing", "The Other One", *first.values(), *second.values()):
        assert text in crib

    # One word was typed under the other rule, for which these corrections are too short.
    page.get_by_label("Page 25, word 25").first.fill("")
    page.locator("#word-input").fill("")
    page.locator("#words-field textarea").fill("")
    page.locator("#rule-input").select_option("long-word")
    expect(page.get_by_label("Page 31, word 19").first).to_have_value("carriage")


def test_the_dice_convention_stack_and_forms_are_as_they_were_left(page):
    skip_builds(page)
    page.goto("/props/dice-net")
    expect_values(page, size="1in", paper="letter")
    expect(page.locator("#colour-field [type=checkbox]")).to_be_checked()
    expect(page.locator("#set-field textarea")).to_have_value(CARRIED["set"][0]["text"])
    expect(page.locator("#set-field")).to_contain_text("Friday (5 dice, constant 50)")
    page.goto("/props/dice-design")
    expect_values(page, name="Friday")
    assert json.loads(page.evaluate("localStorage.propgen")) == json.loads(RECORD)  # until an edit
    page.goto("/props/cheney-cards")
    expect_values(page, convention="roving", ace="high", copies="3")
    page.goto("/props/stack-crib")
    expect(page.locator("#stack-field textarea")).to_have_value(CARRIED["stack"][0]["text"])
    page.goto("/props/routine-cards")
    expect(page.locator("#names-field li span")).to_have_text(["Triumph", "The 49er"])


def test_what_only_some_records_held_comes_across_too(page):
    record = json.loads(RECORD)
    record["forms"] |= {
        "dice-model": {"printer": ["resin"], "size": ["14"]},
        "dice-card": {"sides": ["duplex-short"], "offset_x": ["1.5"]},
        "stack-crib": {"offset_x": ["-1"]},
    }
    record["own"]["words"].append({"name": "My words.txt", "text": "25 spare", "label": "Typed"})
    record["words"] |= {
        "0123456789abcdef": {"name": "earlier.pdf", "places": {"25 25 0": "harbour"}},
        "aside": {"name": "cleared.pdf", "places": {"26 24 0": "anchor"}},
        "none": {"places": {"40 10 0": "compass"}},
    }
    page.evaluate("record => localStorage.setItem('propgen', record)", json.dumps(record))
    page.goto("/things")
    expect(page.locator("[data-kind=printer]").last).to_contain_text("Die size: 14")
    expect(page.locator("ul[data-kind=duplex] li")).to_have_count(2)  # the two forms disagreed
    page.get_by_role("button", name="Use: earlier.pdf").click()
    stored = page.evaluate("localStorage.propgen")
    assert json.loads(stored)["version"] == 2
    for text in ("25 spare", "harbour", "anchor", "compass", "carriage", "Fenêtre", "27=gate"):
        assert text in stored
