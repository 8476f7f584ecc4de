"""The page keeps named things, and no download is made for other things than those in use."""

import re

import pytest
from playwright.sync_api import expect

from propgen.tricks.cards import DECK
from tests.support.books import write_text_book
from tests.support.commands import build
from tests.support.pdfs import text_of
from tests.support.samples import TWO_DICE
from tests.support.web import (
    download,
    fill,
    follow,
    list_yours,
    paste,
    press,
    settle,
    skip_builds,
    unzipped,
    visit,
    wait_for_answer,
    wait_for_pictures,
)


def expect_values(page, **values):
    for option, value in values.items():
        expect(page.locator(f"#{option}-input")).to_have_value(value)


def test_a_files_own_link_takes_up_its_dice_and_advice_to_keep_the_old_ones_does(page, tmp_path):
    long_words = {number: ["lantern harbour window " * 30] for number in range(1, 51)}
    tale = write_text_book(tmp_path / "tale.txt", special=long_words)
    skip_builds(page, "book-words")
    visit(page, "book-words")
    page.locator("#book-input").set_input_files(tale.path)
    expect(page.locator("#in-use")).to_contain_text("tale.txt")
    visit(page, "book-fit")
    settle(page)
    expect(page.locator("#in-use")).to_contain_text("Heath's dice")
    fitted = build("book fit", book=tale.path)
    assert (
        download(page, page.get_by_role("link", name="crib.pdf").first.click) == fitted["crib.pdf"]
    )
    visit(page, "dice-net")
    assert download(page) == build("dice net", set=fitted.dice)["nets.pdf"]

    visit(page, "book-fit")
    expect(page.locator("#report")).to_contain_text("with the old ones will serve")
    follow(page, "Open Book crib")
    assert unzipped(download(page))["crib.pdf"] == build("book crib", book=tale.path)["crib.pdf"]
    expect(list_yours(page, "set")).to_contain_text(["Fitted to"])


def test_every_design_is_kept_under_its_own_name_and_is_in_use_after_a_quick_reload(page):
    visit(page, "dice-design")
    fill(page, constant="47")
    page.reload()
    first = build("dice design", constant=47).dice
    expect(page.locator("#in-use .chip")).to_contain_text(first.name)
    fill(page, constant="48")
    second = build("dice design", constant=48).dice
    expect(page.locator("#in-use")).to_contain_text(second.name)
    assert first.name != second.name
    press(page, "Make other dice")
    expect(page.locator("#in-use")).to_contain_text("Design 1")
    for name in ("Fri", "Friday"):  # a pause in a name leaves no set behind
        fill(page, name=name)
        expect(page.locator("#in-use .chip")).to_contain_text(f"{name} (")
    visit(page, "dice-card")
    expect(list_yours(page, "set")).to_contain_text([first.name, second.name, "Design 1", "Friday"])
    expect(list_yours(page, "set")).to_have_count(4)
    page.locator("#set-input").select_option(label=f"{first.name} (5 dice, constant 47)")
    assert download(page) == build("dice card", set=first)["dice-card.pdf"]
    press(page, "Rename")
    page.keyboard.type("Sunday\n")
    assert "Sunday" in text_of(download(page))


@pytest.mark.parametrize(
    ("slug", "option", "text", "built_in"),
    [
        ("dice-check", "set", TWO_DICE, "heath"),
        ("stack-crib", "stack", " ".join(map(str, DECK)), "eight-kings"),
    ],
    ids=["dice", "stack"],
)
def test_a_key_in_an_empty_paste_box_starts_another_thing(page, slug, option, text, built_in):
    skip_builds(page)
    visit(page, slug)
    box, menu = page.locator(f"#{option}-field textarea"), page.locator(f"#{option}-input")
    paste(page, option, text)
    menu.select_option(built_in)
    box.press("4")
    menu.select_option(label=list_yours(page, option).first.text_content())
    expect(box).to_have_value(text)
    box.fill("")
    box.press("5")
    expect(list_yours(page, option)).to_have_count(3)
    menu.select_option(label=list_yours(page, option).first.text_content())
    expect(box).to_have_value(text)


def test_the_lesson_and_the_cards_follow_one_convention_and_a_preset_does_what_it_says(page):
    skip_builds(page, "cheney-drill")
    visit(page, "cheney-drill")
    fill(page, convention="roving", ace="high")
    cards = build("cheney cards", convention="roving", ace="high")
    visit(page, "cheney-lesson")
    fill(page, students="2")
    expect_values(page, convention="roving", ace="high")
    lesson = unzipped(download(page)).values()
    assert any(cards.facts["convention"] in text_of(file) for file in lesson)
    follow(page, "Cheney cards")
    assert download(page) == cards["cheney.pdf"]

    fill(page, convention="bridge")
    expect_values(page, ace="")
    press(page, "Undo", exact=True)
    expect_values(page, convention="roving", ace="high")
    press(page, "Reset this form")
    expect_values(page, convention="standard", ace="")
    page.get_by_label("Cheney conventions").select_option(index=1)
    expect_values(page, convention="roving", ace="high")

    skip_builds(page)
    fill(page, method="sideways")
    visit(page, "kit")
    expect_values(page, convention="roving", ace="high")
    expect(page.locator("#convention-settings")).to_contain_text("“Sideways”, which is not used")


def test_a_printers_settings_hold_on_every_form(page):
    skip_builds(page, "dice-model")
    visit(page, "dice-model")
    fill(page, printer="resin", size="14")
    visit(page, "calibrate")
    expect(page.locator("#command")).to_contain_text("--size 14 --printer resin")
    fill(page, sides="duplex-short")
    skip_builds(page, "dice-*")
    visit(page, "dice-card")
    expect(page.locator("#in-use .idle")).to_contain_text("My 3D printer")
    fill(page, offset_x="1.5")
    visit(page, "cheney-cards")
    assert download(page) == build("cheney cards", sides="duplex-short", offset_x=1.5)["cheney.pdf"]
    visit(page, "dice-net")
    expect_values(page, size="30")  # paper dice are no business of a 3D printer


def test_one_button_applies_a_whole_remedy_and_resin_offers_fins(page):
    visit(page, "dice-model")
    paste(page, "set", TWO_DICE)
    fill(page, size="12", digit_height="5")
    wait_for_answer(page)
    press(page, "Make these changes")
    expect_values(page, digit_height="")
    settle(page)
    expect(page.locator("main .error:visible")).to_have_count(0)
    fill(page, printer="resin")
    press(page, "Fins, for resin")
    expect_values(page, supports="fins")


def test_a_thing_is_removed_with_an_undo_and_restored_from_my_things(page):
    skip_builds(page)
    visit(page, "dice-check")
    paste(page, "set", TWO_DICE)
    press(page, "Remove: My dice")
    expect_values(page, set="heath")
    press(page, "Undo that")
    expect(page.locator("#set-field textarea")).to_have_value(TWO_DICE)
    press(page, "Redo")
    follow(page, "My things")
    press(page, "Restore: My dice")
    press(page, "Use: My dice")
    expect(page.locator("#in-use")).to_contain_text("My dice")
    press(page, "Remove: My dice")
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Delete these for good")
    assert "119" not in re.sub(r'"id":[^,]*', "", page.evaluate("localStorage.propgen"))


def test_two_tabs_keep_each_others_work(page):
    skip_builds(page)
    visit(page, "dice-check")
    with page.context.new_page() as other:
        skip_builds(other)
        visit(other, "stack-crib")
        paste(other, "stack", "4C 2H")
        paste(page, "set", TWO_DICE)
        expect(other.locator("#in-use")).to_contain_text("My dice")
        other.locator("#stack-field textarea").fill("4C 2H 7D")
    visit(page, "stack-crib")
    expect(page.locator("#stack-field textarea")).to_have_value("4C 2H 7D")
    expect(page.locator("#in-use")).to_contain_text("My dice")


def test_saved_work_opens_whole_after_everything_is_forgotten(page, tale, tmp_path):
    def open_work(data):
        with page.expect_file_chooser() as chooser:
            press(page, "Open", exact=True)
        chooser.value.set_files({"name": "work.propgen", "mimeType": "", "buffer": data})

    visit(page, "book-crib")
    page.locator("#book-input").set_input_files(tale.path)
    fill(page, title="Fenêtre", set="heath-762")
    settle(page)
    page.get_by_label("Page 25, word 25").fill("door")
    before = download(page)
    saved = download(page, lambda: press(page, "Save my work"))
    wait_for_pictures(page)
    page.on("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        press(page, "Forget everything")
    open_work(saved[:-1])
    expect(page.locator("#notice")).to_contain_text("damaged or cut short")
    open_work(saved)
    expect(page.locator("#in-use")).to_contain_text("Fenêtre")
    assert download(page) == before

    settle(page)
    page.get_by_label("Page 25, word 25").fill("window")
    open_work(saved)
    expect(list_yours(page, "book")).to_have_count(2)  # with the later word, as it was here


def test_a_dead_file_link_recovers(page):
    visit(page, "dice-card")
    paste(page, "set", TWO_DICE)
    expected = download(page)
    wait_for_pictures(page)
    page.request.post("/forget")
    assert download(page, page.get_by_role("link", name="dice-card.pdf").first.click) == expected


def test_on_a_phone_an_answer_comes_into_view_and_encode_hands_its_row_to_decode(page):
    page.set_viewport_size({"width": 360, "height": 640})
    visit(page, "cheney-encode")
    fill(page, method="sideways", cards="10H 7S 3D JC 10D")
    page.keyboard.press("Enter")
    answer = page.get_by_text("Hide 10D, the ten")
    expect(answer).to_be_in_viewport()
    follow(page, "Cheney decode")
    expect(page.locator("#report")).to_contain_text("The hidden card is 10D")


def test_the_gallery_has_flashcards_and_a_field_offers_its_template(page):
    skip_builds(page)
    page.goto("/")
    follow(page, "Flashcards")
    expect_values(page, deck="flashcards")
    visit(page, "dice-lesson")
    for language, word in (("en", b"worksheet"), ("de", "Würfel".encode())):
        fill(page, language=language, seed="1")
        assert word in download(page, page.get_by_role("link", name="Save a template").click)
