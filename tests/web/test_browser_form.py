"""What the form shows is what the files hold, and its errors can be seen and acted on."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.commands import build
from tests.support.samples import TWO_DICE, two_dice
from tests.support.web import download, follow, paste, settle, wait_for_pictures

OTHER_DICE = TWO_DICE.replace("119", "713")


@pytest.fixture
def routine(tmp_path):
    (tmp_path / "mine.toml").write_text('name = "My opener"\neffect = "A coin goes."')
    return tmp_path / "mine.toml"


def go_back(page, is_cached):
    """To the gallery, and Back."""
    page.evaluate("window.survived = true")
    with ExitStack() as popups:
        if not is_cached:  # a page that another window can reach is never cached
            with page.expect_popup() as popup:
                page.evaluate("void window.open()")
            popups.enter_context(popup.value)
        follow(page, "propgen")
    page.go_back(wait_until="commit")
    settle(page)
    assert page.evaluate("Boolean(window.survived)") == is_cached


def test_an_uploaded_routine_and_three_ticked_run_in_an_order_that_can_be_changed(page, routine):
    page.goto("/props/routine-cards")
    page.locator("#names-upload").set_input_files(routine)
    order = page.locator("#names-field li span")
    expect(order).to_have_text(["mine.toml"])
    for title in ("Triumph", "The 49er", "Card in Box"):
        page.get_by_label(title, exact=True).check()
    expect(order).to_have_text(["mine.toml", "Triumph", "The 49er", "Card in Box"])
    page.get_by_role("button", name="Move down: mine.toml").click()
    page.keyboard.press("Enter")
    expect(order).to_have_text(["Triumph", "The 49er", "mine.toml", "Card in Box"])
    names = ["triumph", "49er", routine, "card-in-box"]
    assert download(page) == build("routine cards", names=names)["routines.pdf"]
    go_back(page, is_cached=False)
    assert download(page) == build("routine cards", names=names)["routines.pdf"]


@pytest.mark.parametrize("is_cached", [True, False], ids=["cached", "reloaded"])
def test_back_brings_the_same_form_and_files(page, tmp_path, is_cached):
    page.goto("/props/dice-card")
    page.locator("#set-upload").set_input_files(two_dice(tmp_path))
    page.get_by_label("Card size").select_option("a7")
    expect(page.locator("#command")).to_contain_text("--stock a7 --set two.txt")
    go_back(page, is_cached)
    expect(page.get_by_label("Card size")).to_have_value("a7")
    expect(page.locator("#set-field option:checked")).to_have_text("two.txt")
    link = page.get_by_role("link", name="dice-card.pdf").first
    expected = build("dice card", set=tmp_path / "two.txt", stock="a7")["dice-card.pdf"]
    assert download(page, link.click) == expected


def test_a_set_that_is_edited_and_chosen_again_is_read_again(page, tmp_path):
    page.goto("/props/dice-card")
    path = tmp_path / "mine.txt"
    path.write_text(TWO_DICE.replace("119", "118"))
    page.locator("#set-upload").set_input_files(path)
    expect(page.locator("#set-error")).to_contain_text("118 on die 1")
    # A browser tells of a choice only if it differs from what the input holds.
    assert page.locator("#set-upload").evaluate("input => input.files.length") == 0
    path.write_text(OTHER_DICE)
    page.route("**/build", lambda route: None, times=1)  # this preview is never answered
    with page.expect_request("**/build"):
        page.locator("#set-upload").set_input_files(path)
    expect(page.locator("#set-error")).to_be_hidden()
    page.get_by_label("Card size").select_option("a7")
    assert download(page) == build("dice card", set=path, stock="a7")["dice-card.pdf"]


def test_an_edit_after_pressing_download_does_not_lose_the_file(page):
    held = []
    page.route("**/build", lambda route: held.append(route), times=1)
    page.goto("/props/dice-card")

    def press_and_edit():
        page.get_by_role("button", name="Download").click()
        page.get_by_label("Card size").select_option("a7")
        expect(page.locator("#command")).to_contain_text("--stock a7")
        held[0].continue_()

    assert download(page, press_and_edit) == build("dice card")["dice-card.pdf"]
    expect(page.locator("#delivery")).to_contain_text("before your latest change")


def test_download_builds_again_if_the_server_has_lost_the_preview(page):
    page.goto("/props/dice-card")
    wait_for_pictures(page)
    page.request.post("/forget")  # which is also what a restart does
    assert download(page) == build("dice card")["dice-card.pdf"]


def test_a_second_tab_changes_the_dice_in_the_first(page):
    page.goto("/props/dice-card")
    with page.context.new_page() as other:
        other.goto("/props/dice-check")
        other.get_by_label("Dice", exact=True).select_option("heath-762")
    page.bring_to_front()
    expect(page.get_by_label("Dice", exact=True)).to_have_value("heath-762")
    assert download(page) == build("dice card", set="heath-762")["dice-card.pdf"]


def test_offsets_with_fold_over_cards_get_a_message_at_once(page):
    page.goto("/props/dice-card")
    page.get_by_text("More options").click()
    page.get_by_label("Move backs right").fill("1.5")
    caution = page.locator("#offset_x-field .caution")
    expect(caution).to_contain_text("fold-over cards")
    caution.get_by_role("button", name="Two-sided, long edge").click()
    expect(page.locator("#command")).to_contain_text("--sides duplex-long --offset-x 1.5")
    expect(caution).to_be_hidden()


def test_a_maker_takes_an_offered_size_and_is_told_at_once_that_meshes_have_no_step(page):
    page.goto("/props/dice-model")
    page.get_by_label("Die size").fill("6")
    expect(page.locator("#size-error")).to_contain_text("Use “Die size: 15 mm”.")
    page.get_by_role("button", name="Set “Die size” to 15 mm").click()
    expect(page.get_by_label("Die size")).to_have_value("15")
    expect(page.get_by_alt_text("dice.png")).to_be_visible()
    page.get_by_text("More options").click()
    page.get_by_label("Engine").select_option(label="Mesh")
    page.get_by_label("STEP", exact=True).check()
    expect(page.locator("#engine-error")).to_contain_text("cannot write STEP")


def test_no_link_gives_the_old_file_while_an_error_shows(page):
    page.goto("/props/dice-card")
    settle(page)
    assert page.locator("#output a[href]").count() > 0
    paste(page, "set", "1 2 3")
    expect(page.locator("#set-error")).to_be_visible()
    assert page.locator("#result a[href]").count() == 0
    page.get_by_role("button", name="Download").focus()
    for _ in range(4):
        page.keyboard.press("Tab")
        assert not page.evaluate("document.activeElement.closest('.files, .sheets')")


@pytest.mark.parametrize("size", [(1280, 600), (360, 640)], ids=["desktop", "phone"])
def test_download_brings_a_far_and_folded_error_into_view_uncovered(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.goto("/props/cheney-cards")
    page.get_by_text("More options").click()
    page.get_by_label("Suit order").fill("CCHH")
    error = page.locator("#suits-error")
    expect(error).to_be_in_viewport(ratio=1)
    page.get_by_text("More options").click()
    page.get_by_role("button", name="Download").click()
    expect(page.get_by_label("Suit order")).to_be_focused()
    expect(error).to_be_in_viewport(ratio=1)
    assert error.evaluate(
        """error => {
            const { x, bottom } = error.getBoundingClientRect();
            return error.contains(document.elementFromPoint(x + 5, bottom - 5));
        }"""
    )
