"""The book test's word boxes, in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.support.books import write_book
from tests.support.pdfs import text_of
from tests.support.samples import TWO_DICE
from tests.support.web import download, drop, follow, paste, settle, unzipped

WORDS = [f"{letter}word" for letter in "abcdefghijklmnopqrstu"]
BOXES = "#words input"


def in_boxes(page):
    settle(page)
    return page.locator(BOXES).evaluate_all("boxes => boxes.map(box => box.value)")


def box_tops(page):
    settle(page)
    tops = "boxes => boxes.map(box => box.getBoundingClientRect().top + scrollY)"
    return page.locator(BOXES).evaluate_all(tops)


def open_crib(page, book):
    page.goto("/props/book-crib")
    page.get_by_label("Book", exact=True).set_input_files(book.path)
    expect(page.get_by_label("Page 25, word 25")).to_have_value(book.word(25, 25))


def test_typed_words_outlast_everything_else_that_is_done(page):
    page.goto("/props/book-crib")
    page.get_by_label("Page 25, word 25").click()
    for word in WORDS:
        page.keyboard.insert_text(word)
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Get the crib")).to_be_focused()

    page.reload()
    assert in_boxes(page) == WORDS
    follow(page, "propgen")
    page.go_back(wait_until="commit")
    assert in_boxes(page) == WORDS

    page.get_by_label("Dice", exact=True).select_option("heath-762")
    assert in_boxes(page) == WORDS
    paste(page, "set", TWO_DICE)  # these dice count to other words
    assert not any(in_boxes(page))
    expect(page.locator("#other-words")).to_contain_text("aword (page 25)")
    page.get_by_label("Dice", exact=True).select_option("heath")
    assert in_boxes(page) == WORDS

    page.get_by_text("More options").click()
    page.get_by_label("Page offset", exact=True).fill("2")
    expect(page.locator("#page_offset-error")).to_be_visible()
    expect(page.get_by_label("Page 45, word 5")).to_have_value(WORDS[-1])
    page.reload()
    expect(page.get_by_text("The words that you typed are kept")).to_be_visible()
    page.get_by_label("Page offset", exact=True).fill("")
    assert in_boxes(page) == WORDS

    drop(page, "shopping.txt", "eggs")
    expect(page.locator("#book-error")).to_contain_text("shopping.txt")
    expect(page.get_by_label("Page 45, word 5")).to_have_value(WORDS[-1])
    page.get_by_role("button", name="Remove: shopping.txt").click()

    assert in_boxes(page) == WORDS
    crib = text_of(download(page, page.get_by_role("button", name="Get the crib").click))
    assert [word for word in crib.split() if word in WORDS] == WORDS

    page.get_by_role("button", name="Clear what I typed").click()
    assert not any(in_boxes(page))
    page.get_by_role("button", name="Undo that").click()
    assert in_boxes(page) == WORDS


def test_a_correction_shows_in_its_box_and_the_latest_edit_wins(page, novel):
    open_crib(page, novel)
    box, corrections = page.get_by_label("Page 31, word 19"), page.get_by_label("Corrections")
    box.fill("window")
    page.get_by_text("More options").click()
    corrections.fill("31=door 32=mat")
    expect(box).to_have_value("door")
    box.fill("<i>lamp</i>")
    expect(corrections).to_have_value("32=mat")
    expect(page.locator("#command")).to_contain_text("31=<i>lamp</i>")
    expect(box).to_be_focused()
    crib = text_of(unzipped(download(page))["crib.pdf"])
    assert "<i>lamp</i>" in crib
    assert "door" not in crib
    assert page.locator("#result i").count() == 0


def test_retyping_a_warned_word_confirms_it_and_no_box_moves(page, novel):
    open_crib(page, novel)
    page.get_by_label("Page 26, word 24").focus()
    expect(page.locator(".proof").nth(1).locator(".taken")).to_be_visible()
    expect(page.locator(".proof[aria-busy]")).to_have_count(0)
    box, remarks = page.get_by_label("Page 26, word 24"), page.locator("#remarks-26")
    expect(remarks).to_contain_text("well-known")
    tops = pytest.approx(box_tops(page), abs=0.5)
    box.fill(novel.word(26, 24))
    expect(remarks).to_have_text("As you gave it")
    assert box_tops(page) == tops
    box.fill("")
    expect(remarks).to_contain_text("well-known")
    box.press("Enter")
    expect(box).to_have_value(novel.word(26, 24))
    assert box_tops(page) == tops


def test_a_correction_stays_with_its_own_book(page, novel, tmp_path):
    other = write_book(tmp_path / "novel.pdf", language="apple cherry damson quince")
    open_crib(page, novel)
    page.get_by_label("Page 25, word 25").fill("door")
    paste(page, "words", "27 ladder")
    page.get_by_text("More options").click()
    page.get_by_label("Corrections").fill("26=mat")
    page.get_by_label("Book", exact=True).set_input_files(other.path)
    expect(page.get_by_label("Page 25, word 25")).to_have_value(other.word(25, 25))
    assert in_boxes(page)[:3] == [other.word(number, 50 - number) for number in (25, 26, 27)]
    assert "--word" not in page.locator("#command").text_content()
    page.get_by_label("Book", exact=True).set_input_files(novel.path)
    expect(page.get_by_label("Page 25, word 25")).to_have_value("door")
    assert in_boxes(page)[:3] == ["door", "mat", "ladder"]


def test_a_pasted_list_fills_the_boxes_until_the_form_is_reset(page):
    page.goto("/props/book-crib")
    paste(page, "words", "25 door\n26 lantern")
    page.get_by_label("Notebook size").select_option(label="Another size…")
    page.get_by_label("Another size").fill("90x140")
    assert in_boxes(page)[:3] == ["door", "lantern", ""]
    expect(page.locator("#command")).to_contain_text("--stock 90x140")
    page.get_by_role("button", name="Reset this form").click()
    assert not any(in_boxes(page))
    expect(page.get_by_label("Notebook size")).to_have_value("pocket")
