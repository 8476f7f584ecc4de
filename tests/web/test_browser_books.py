"""A book owns its file, title, offset and words, wherever it is used."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.books import write_epub, write_text_book
from tests.support.pdfs import text_of
from tests.support.web import (
    download,
    fill,
    follow,
    list_yours,
    press,
    settle,
    skip_builds,
    unzipped,
    visit,
)

WORDS = [f"{letter}word" for letter in "abcdefghijklmnopqrstu"]


def add(page, option, book, name=None):
    file = {"name": name or book.path.name, "mimeType": "", "buffer": book.path.read_bytes()}
    page.locator(f"#{option}-input").set_input_files(file)


def add_photos(page, *names, content=""):
    photos = [{"name": n, "mimeType": "", "buffer": f"{n}{content}".encode()} for n in names]
    page.locator("#book-input").set_input_files(photos)


def paste_words(page, text):
    page.get_by_label("Page 25, word 25").first.evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        text,
    )


@pytest.fixture(scope="module")
def others(tmp_path_factory):
    folder = tmp_path_factory.mktemp("others")
    return [
        write_text_book(folder / f"{name}.txt", pages) for name, pages in (("b", 51), ("c", 52))
    ]


def test_pasted_words_and_their_title_reach_the_kit_and_are_compared_with_a_later_file(
    page, tale, light_kit
):
    visit(page, "book-crib")
    paste_words(page, "\r\n".join([tale.word(25, 25), *WORDS[1:]]))
    fill(page, title="My Paperback")
    visit(page, "kit")
    crib = text_of(unzipped(download(page))["crib.pdf"])
    assert [word for word in crib.split() if word in WORDS] == WORDS[1:]
    assert "My Paperback" in crib

    visit(page, "book-crib")
    add(page, "book", tale)
    expect(page.locator("#to-check")).to_contain_text("20 words to check")
    expect(page.locator("#remarks-25")).not_to_contain_text("Check")
    expect(page.locator("#report")).not_to_contain_text("100% of rolls land")
    page.locator("#remarks-26").get_by_role("button", name="It is right").click()
    page.locator("#remarks-27").get_by_role("button", name=f"Take “{tale.word(27, 23)}”").click()
    expect(page.locator("#to-check")).to_contain_text("18 words to check")
    press(page, "Use the book's own")
    expect(page.get_by_label("Page 28, word 22")).to_have_value(tale.word(28, 22))
    expect(page.get_by_label("Page 26, word 24")).to_have_value("bword")


def test_titles_and_corrections_follow_their_books(page, tale, others):
    visit(page, "book-crib")
    for option, book in (("book", tale), ("also", others[0]), ("also", others[1])):
        add(page, option, book, "book.txt")
    page.get_by_label("Title of book 3").fill("Third")
    page.get_by_label("Page offset of book 3").fill("0")
    settle(page)
    boxes = page.get_by_label("Page 25, word 25")
    boxes.nth(2).fill("three")
    boxes.nth(1).fill("two")
    fill(page, word="2:26=second")
    expect(list_yours(page, "book")).to_have_count(3)
    expect(page.locator("#command")).to_contain_text("--also-title '' --also-title Third")
    expect(page.locator(".equivalents")).to_contain_text("no way to give book 3's page offset")

    page.locator("#also-field").get_by_role("button", name="Remove").first.click()
    add(page, "also", others[0], "book.txt")
    expect(page.get_by_label("Title of book 3")).to_have_value("")
    expect(page.get_by_label("Title of book 2")).to_have_value("Third")
    expect(page.locator("#word-input")).to_have_value("3:26=second")
    crib = text_of(unzipped(download(page))["crib.pdf"])
    assert re.search(rf"{tale.word(25, 25)}\s+three\s+two", crib)

    fill(page, rule="long-word", word="")
    expect(page.locator("#other-words")).to_contain_text(re.compile("Third.*three.*two"))


def test_the_button_of_a_warning_about_book_2_acts_on_book_2(page, tale, novel):
    visit(page, "book-crib")
    add(page, "book", tale)
    add(page, "also", novel)
    page.get_by_label("Page offset of book 2").fill("1")
    press(page, "Empty “Page offset” of book 2")
    expect(page.get_by_label("Page offset of book 2")).to_have_value("")
    expect(page.get_by_label("Page offset of book 2")).to_be_focused()
    expect(page.locator("#page_offset-input")).to_have_value("")


def test_a_refused_epub_goes_to_be_typeset_without_another_texts_title(page, tmp_path, novel):
    skip_builds(page, "book-typeset")
    visit(page, "book-typeset")
    fill(page, title="For the story")
    visit(page, "book-crib")
    add(page, "book", write_epub(tmp_path / "flowing.epub", pages=2, marker=""))
    with page.expect_request("**/book-typeset/build") as sent:
        follow(page, "Open Book typeset")
    assert "/flowing.epub" in sent.value.post_data
    assert "For the story" not in sent.value.post_data
    page.locator("#text-upload").set_input_files(novel.path)
    expect(page.locator("#text-field")).to_contain_text("novel.pdf is not used here")
    expect(page.locator("#title-input")).to_have_value("For the story")


def test_photos_start_a_book_or_join_one_and_are_sent_once(page):
    sent = []
    page.on("response", lambda each: each.url.endswith("/uploads") and sent.append(each))
    skip_builds(page)
    visit(page, "book-crib")
    listed = page.locator("#book-field li span")
    add_photos(page, "1.jpg", "2.jpg")
    add_photos(page, "3.jpg")
    expect(listed).to_have_text(["1.jpg", "2.jpg", "3.jpg"])
    with page.expect_file_chooser() as chooser:
        press(page, "Replace: 2.jpg")
    with page.expect_request("**/build"):
        chooser.value.set_files({"name": "4.jpg", "mimeType": "", "buffer": b"4"})
    expect(listed).to_have_text(["1.jpg", "3.jpg", "4.jpg"])

    add_photos(page, "1.jpg", "5.jpg", content="of another book")
    expect(list_yours(page, "book")).to_contain_text(["3 photos", "2 photos"])
    with page.expect_request("**/build"):
        press(page, "Add them to")
    expect(list_yours(page, "book")).to_have_text(["Photographed book (4 photos)"])
    tickets = [file["ticket"] for response in sent for file in response.json()]
    assert len(tickets) == len(set(tickets))

    visit(page, "book-words")
    for name in ("6.jpg", "7.jpg"):
        add_photos(page, name)
        expect(listed).to_have_text([name])


def test_a_book_is_sent_again_after_a_restart_and_its_list_stays_with_its_dice(page, tale):
    visit(page, "book-crib")
    add(page, "book", tale)
    fill(page, word="25=door")
    settle(page)
    page.goto("/")
    page.request.post("/forget")
    visit(page, "book-crib")
    box = page.get_by_label("Page 25, word 25")
    expect(box).to_have_value("door")
    fill(page, set="heath-762")
    expect(box).to_have_value(tale.word(25, 25))
    press(page, "Use it here")
    expect(box).to_have_value("door")
