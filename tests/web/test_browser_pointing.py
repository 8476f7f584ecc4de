"""A word is mended by pointing at its proof, and the result is an ordinary correction."""

from playwright.sync_api import expect

from tests.support.commands import build
from tests.support.web import download, press, settle, unzipped, visit


def open_proof(page, book):
    visit(page, "book-crib")
    page.locator("#book-input").set_input_files(book.path)
    proof = page.get_by_role("group", name="The proof of page 25")
    proof.scroll_into_view_if_needed()
    expect(proof.locator(".taken")).to_have_attribute("data-number", "25")
    return proof, page.get_by_label("Page 25, word 25")


def test_a_click_takes_a_word_or_switches_a_line_and_the_ring_follows(page, novel):
    proof, box = open_proof(page, novel)
    proof.locator("[data-number='7']").click()
    expect(box).to_have_value(novel.word(25, 7))
    expect(proof.locator(".taken")).to_have_attribute("data-number", "7")

    head = proof.get_by_role("checkbox").first
    head.click()
    expect(head).to_be_checked()
    word = novel.word(25, 25 - head.locator("~ .word").count())
    expect(box).to_have_value(word)
    expect(page.locator("#command")).to_contain_text(f"--word 25={word}")
    expected = build("book crib", book=novel.path, word=f"25={word}")
    assert unzipped(download(page))["crib.pdf"] == expected["crib.pdf"]

    page.reload()
    proof.scroll_into_view_if_needed()
    expect(head).to_be_checked()
    expect(proof.locator(".taken")).to_have_accessible_name(f"Take “{word}”")
    shown = proof.locator(".word").count()
    press(proof, "Show the rest of the page")
    proof.locator(".word").nth(shown + 5).click()
    expect(proof.locator(".overruled")).to_have_attribute("data-number", "25")


def test_the_keyboard_does_the_same_and_switching_back_leaves_no_correction(page, tale):
    proof, box = open_proof(page, tale)
    proof.locator(".taken").focus()
    for key in ("ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(box).to_have_value(tale.word(25, 26))
    first = proof.get_by_role("checkbox").first
    skipped = first.locator("~ .word").count()
    for key in ["ArrowUp"] * 6 + ["Space"]:
        page.keyboard.press(key)
    expect(first).not_to_be_checked()
    expect(box).to_have_value(tale.word(25, 25 + skipped))
    expect(first).to_be_focused()
    page.keyboard.press("Space")
    expect(box).to_have_value(tale.word(25, 25))
    settle(page)
    expect(page.locator("#command")).not_to_contain_text("--word")


def test_a_finger_can_hit_a_word_on_a_phone(profile, site, novel):
    phone = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
    with profile.browser.new_context(base_url=site, **phone) as context:
        context.set_default_timeout(90_000)
        page = context.new_page()
        proof, box = open_proof(page, novel)
        word = proof.locator("[data-number='24']")
        assert word.bounding_box()["height"] >= 17
        word.tap()
        expect(box).to_have_value(novel.word(25, 24))
        line = proof.get_by_role("checkbox").nth(1)
        skipped = line.locator("~ .word").count()
        line.tap()
        expect(proof.locator(".taken")).to_have_attribute("data-number", "25")
        expect(box).to_have_value(novel.word(25, 25 + skipped))
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
