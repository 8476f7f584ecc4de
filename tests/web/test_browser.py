"""The three users' jobs, in a real browser."""

import io
import threading
import zipfile

import pytest
import trimesh
from playwright.sync_api import expect, sync_playwright

from propgen.web.server import listen
from tests.support.books import write_book
from tests.support.commands import build, system_program
from tests.support.pdfs import text_of

PATIENCE_MS = 90_000
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def site():
    server = listen(0)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()


@pytest.fixture(scope="module")
def browser():
    chromium = system_program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, site):
    """Fails the test on any console error, or any request that leaves the site."""
    faults = []
    with browser.new_context(base_url=site) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(error.message))
        page.on("request", lambda sent: sent.url.startswith(site) or faults.append(sent.url))
        page.goto("/")
        yield page
    assert faults == []


def choose(page, prop):
    with page.expect_navigation():
        page.get_by_role("link", name=prop).click()


def download(page, action=None):
    with page.expect_download() as started:
        (action or page.get_by_role("button", name="Download").click)()
    return started.value.path().read_bytes()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_maker_mends_a_refused_size_and_gets_solid_dice(page):
    choose(page, "Dice model")
    size = page.get_by_label("Size")
    size.fill("6")
    expect(page.locator("#size-error")).to_contain_text("--size")
    size.fill("1in")
    expect(page.locator("#command")).to_contain_text("--size 25.4")
    expect(page.locator("#size-error")).to_be_hidden()
    expect(page.get_by_alt_text("dice.png")).to_be_visible()
    files = unzipped(download(page))
    die = trimesh.load(io.BytesIO(files["die-5.stl"]), "stl")
    assert die.is_watertight
    assert die.extents == pytest.approx([25.4] * 3, abs=0.01)
    assert {"dice.step", "dice-prusa.3mf"} < set(files)


def test_a_teacher_gets_a_lesson_by_keyboard_alone(page):
    while "Dice lesson" not in page.evaluate("document.activeElement.innerText")[:20]:
        page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    while page.evaluate("document.activeElement.name") != "students":
        page.keyboard.press("Tab")
    page.keyboard.type("23")
    files = unzipped(download(page, lambda: page.keyboard.press("Enter")))
    assert files == {file.name: file.data for file in build("dice lesson", students=23).files}
    assert "class of 23" in text_of(files["teacher.pdf"])


def test_a_performer_checks_the_proof_and_corrects_a_word(page, tmp_path):
    book = write_book(tmp_path / "novel.pdf", pages=50)
    choose(page, "Book crib")
    page.get_by_label("Book", exact=True).set_input_files(book.path)
    box = page.get_by_label("Page 26, word 24")
    expect(box).to_have_value(book.word(26, 24))
    proof = page.get_by_alt_text("The top of page 26")
    proof.scroll_into_view_if_needed()
    expect(proof).not_to_have_js_property("naturalWidth", 0)
    box.fill("<i>lantern</i>")
    expect(page.locator("#command")).to_contain_text("26=<i>lantern</i>")
    expect(box).to_be_focused()
    crib = text_of(unzipped(download(page))["crib.pdf"])
    assert "<i>lantern</i>" in crib
    assert book.word(25, 25) in crib
    assert page.locator("#result i").count() == 0


def test_a_performer_with_only_a_paper_book_types_the_words(page):
    page.goto("/props/book-crib")
    words = [f"{letter}word" for letter in "abcdefghijklmnopqrstu"]
    page.get_by_label("Page 25, word 25").click()
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Tab")
    crib = text_of(download(page, page.get_by_role("button", name="Get the crib").click))
    assert [word for word in crib.split() if word in words] == words


def test_a_set_list_runs_in_the_order_ticked(page):
    page.goto("/props/routine-cards")
    for name in ("triumph", "49er", "cheney"):
        page.get_by_label(name, exact=True).check()
    expect(page.locator("#command")).to_contain_text("routine cards triumph 49er cheney")


def test_no_page_scrolls_sideways_on_a_phone(page):
    page.set_viewport_size({"width": 360, "height": 740})
    for url in ["/", "/props/book-crib", "/props/dice-net", "/props/routine-cards"]:
        page.goto(url)
        expect(page.locator("#working")).to_be_hidden()
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, url
