"""The three users' jobs in a real browser, where work is carried from one prop to the next."""

import io

import trimesh
from playwright.sync_api import expect

from propgen.tricks.cards import DECK
from tests.support.books import write_book
from tests.support.commands import build
from tests.support.web import download, follow, paste, settle, skip_builds, unzipped


def test_a_book_leads_to_fitted_dice_nets_and_stls_with_no_download_between(page, novel):
    downloads = []
    page.on("download", lambda each: downloads.append(each.suggested_filename))
    page.goto("/props/book-fit")
    page.get_by_label("Number of dice").fill("3")
    page.get_by_label("Name", exact=True).fill("Harbour dice")
    page.get_by_label("Book", exact=True).set_input_files(novel.path)
    expect(page.locator("#words .proved").first).to_be_visible()
    follow(page, "Dice net")
    expect(page.locator("#in-use")).to_contain_text("Harbour dice")
    settle(page)
    nets = page.request.get(page.get_by_role("link", name="nets.pdf").first.get_attribute("href"))
    follow(page, "Dice model")
    page.get_by_text("More options").click()
    page.get_by_label("Engine").select_option(label="Mesh")
    page.get_by_label("STL", exact=True).check()
    files = unzipped(download(page))

    dice = build("book fit", book=novel.path, dice=3, name="Harbour dice").dice
    assert downloads == ["dice-model.zip"]
    assert nets.body() == build("dice net", set=dice)["nets.pdf"]
    models = build("dice model", set=dice, engine="mesh", format="stl")
    assert files == {file.name: file.data for file in models.files}
    assert trimesh.load(io.BytesIO(files["die-3.stl"]), "stl").is_watertight


def test_designed_dice_go_into_use_when_asked_for_and_stay_on_the_menu(page):
    page.goto("/props/dice-design")
    settle(page)
    expect(page.locator("#in-use")).to_contain_text("Heath's dice")
    page.get_by_label("Name", exact=True).fill("Friday")
    expect(page.locator("#in-use")).to_contain_text("Friday")
    page.goto("/props/dice-card")
    friday = build("dice card", set=build("dice design", name="Friday").dice)["dice-card.pdf"]
    assert download(page) == friday
    page.get_by_role("button", name="Stop using: Dice").click()
    assert download(page) == build("dice card")["dice-card.pdf"]
    page.get_by_label("Dice", exact=True).select_option(label="Friday (5 dice, constant 50)")
    assert download(page) == friday


def test_a_convention_passes_from_the_cheat_cards_to_the_drill(page):
    page.goto("/props/cheney-cards")
    page.get_by_text("More options").click()
    page.get_by_label("Convention", exact=True).select_option(label="Roving indicator")
    page.get_by_label("Aces").select_option(label="High")
    follow(page, "Cheney drill")
    expect(page.locator("#in-use")).to_contain_text("Convention: Roving indicator · Aces: High")
    expect(page.get_by_label("Aces")).to_be_visible()
    assert download(page) == build("cheney drill", convention="roving", ace="high")["drill.pdf"]
    page.get_by_label("Method").select_option(label="Sideways")
    expect(page.get_by_label("Aces")).to_be_hidden()
    assert download(page) == build("cheney drill", method="sideways")["drill.pdf"]


def test_a_method_is_proved_only_when_that_is_asked_for(page):
    builds = []
    page.on("request", lambda sent: sent.url.endswith("/build") and builds.append(sent))
    page.goto("/props/cheney-prove")
    page.get_by_label("Method").select_option(label="Four cards")
    page.get_by_label("Random hands to try").fill("50")
    page.get_by_role("button", name="Answer").click()
    expect(page.locator("#report")).to_contain_text("it works on 50 random hands")
    assert len(builds) == 1


def test_a_pasted_stack_is_mended_by_its_field_and_stays_in_use(page):
    cards = " ".join(map(str, reversed(DECK)))
    # The preview of a whole deck is slow, and is not what is tested.
    skip_builds(page, "deck-print")
    page.goto("/props/stack-crib")
    follow(page, "Deck print")
    expect(page.get_by_label("Stack", exact=True)).to_have_value("si-stebbins")
    expect(page.locator("#in-use")).to_contain_text("Si Stebbins")
    page.goto("/props/stack-crib")
    paste(page, "stack", cards[3:])
    expect(page.locator("#stack-error")).to_contain_text("each of the 52 cards once")
    page.locator("#stack-field textarea").fill(cards)
    settle(page)
    follow(page, "Deck print")
    expect(page.locator("#stack-field textarea")).to_have_value(cards)
    expect(page.locator("#in-use")).to_contain_text("My stack")


def test_the_best_of_the_ranked_books_leads_to_its_crib(page, novel, tmp_path):
    poor = write_book(tmp_path / "poor.pdf", language="a an to of the in")
    page.goto("/props/book-rank")
    page.get_by_label("Books", exact=True).set_input_files(poor.path)
    page.get_by_label("Books", exact=True).set_input_files(novel.path)
    expect(page.locator(".ranking h2 small")).to_have_text(["novel.pdf", "poor.pdf"])
    follow(page, "Book crib")
    expect(page.get_by_label("Page 25, word 25")).to_have_value(novel.word(25, 25))
