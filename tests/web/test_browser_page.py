"""The keyboard, a phone and forgetting, in a real browser."""

from playwright.sync_api import expect

from tests.support.commands import build
from tests.support.samples import TWO_DICE
from tests.support.web import count_stored_files, download, tab_to, unzipped, wait_for_pictures


def test_a_teacher_gets_a_lesson_by_keyboard_alone(page):
    page.goto("/")
    tab_to(page, page.get_by_role("link", name="Dice lesson"))
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to(page, page.get_by_label("Pupils"))
    page.keyboard.type("3")
    files = unzipped(download(page, lambda: page.keyboard.press("Enter")))
    assert files == {file.name: file.data for file in build("dice lesson", students=3).files}


def test_forgetting_everything_empties_the_browser_and_the_server(page):
    page.goto("/props/dice-card")
    mine = {"name": "mine.txt", "mimeType": "text/plain", "buffer": TWO_DICE.encode()}
    page.locator("#set-upload").set_input_files([mine])
    expect(page.locator("#command")).to_contain_text("mine.txt")
    wait_for_pictures(page)
    assert count_stored_files(page) == 1
    link = page.get_by_role("link", name="dice-card.pdf").first.get_attribute("href")
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Forget everything").click()
    assert "mine.txt" not in page.evaluate("JSON.stringify(localStorage)")
    assert page.request.get(link).status == 404
    assert count_stored_files(page) == 0


def test_no_page_scrolls_sideways_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    for url in ["/", "/props/book-crib", "/props/dice-design", "/props/dice-card", "/things"]:
        page.goto(url)
        expect(page.locator("#working")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, url
