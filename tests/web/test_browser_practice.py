"""Each practice screen is played by someone who has only the printed card or crib."""

import re
from itertools import permutations

import pytest
from playwright.sync_api import expect

from tests.support.commands import build
from tests.support.pdfs import text_of
from tests.support.web import fill, follow, press, skip_builds, visit

RANKS = "A23456789TJQK"


def read_tiles(page, row=".row:not(.tapped)"):
    tiles = page.locator(f"#scene {row} .tile")
    expect(tiles.first).to_be_visible()
    return tiles.evaluate_all("tiles => tiles.map((tile) => tile.dataset.value)")


def tap(page, values):
    for value in values:
        page.locator(f".pad [data-value='{value}']").click()


def answer(page, solve):
    """Types what `solve` makes of the sum of the last digits, and returns that sum."""
    expect(page.locator("#scene input")).to_be_focused()
    digit_sum = sum(int(face[-1]) for face in read_tiles(page))
    page.keyboard.type(solve(digit_sum))
    page.keyboard.press("Enter")
    return digit_sum


def expect_heading(page, text):
    expect(page.locator("#scene h2")).to_contain_text(text)


def test_the_dice_are_rehearsed_commonest_first_and_a_miss_comes_back(page):
    constant = int(
        re.search(r"Take that from (\d+)", text_of(build("dice card")["dice-card.pdf"]))[1]
    )

    def by_the_card(digit_sum):
        return f"{constant - digit_sum}{digit_sum:02}"

    page.goto("/practice/dice")
    press(page, "Rehearse")
    missed = answer(page, lambda digit_sum: "1")
    expect(page.locator(".working")).to_contain_text(f"Total {by_the_card(missed)}")
    asked = []
    for _ in range(3):
        press(page, "Next")
        asked.append(answer(page, by_the_card))
        expect_heading(page, re.compile(r"Right, in \d+\.\d s"))
    assert asked[-1] == missed not in asked[:-1]
    assert all(20 <= each <= 24 for each in asked)  # the five commonest of 35
    page.reload()
    expect(page.locator("#progress .learning")).to_have_count(3)


def test_the_dice_show_adds_in_columns_in_the_language_and_keeps_the_secret(page):
    skip_builds(page)
    visit(page, "dice-card")
    fill(page, language="de")
    page.goto("/practice/dice")
    press(page, "Show")
    press(page, "Würfeln")
    roll = list(map(int, read_tiles(page, ".rolling")))
    press(page, "Die Klasse")
    expect(page.locator(".columns .total")).to_have_text(str(sum(roll)))
    expect(page.locator(".score")).to_have_text("Die Lehrkraft 0 – 1 Die Klasse")
    expect(page.locator("#scene:fullscreen")).to_be_visible()
    assert not re.search(r"\b50\b|Heath", page.locator("#scene").inner_text())
    press(page, "Schließen")
    expect(page.locator("#stage")).to_be_hidden()


@pytest.fixture(scope="module")
def decode():
    """Decodes by the rule and the table that the decoder's card prints."""
    card = text_of(build("cheney cards", convention="bridge")["cheney.pdf"])
    steps = {
        order: int(count)
        for order, count in re.findall(r"([LMH]{3}) (\d)", card.split("DECODE")[1])
    }
    suits = re.search(r"by suit \( ?([CDHS ]+)\), then rank \(ace high\)", card)[1].split()

    def decode(shown):
        first, *three = shown
        ranked = sorted(
            three, key=lambda each: (suits.index(each[1]), "23456789TJQKA".index(each[0]))
        )
        order = "".join("LMH"[ranked.index(each)] for each in three)
        return RANKS[(RANKS.index(first[0]) + steps[order]) % len(RANKS)] + first[1]

    return decode


def test_the_five_card_screen_plays_both_parts_by_the_cards_in_use(page, decode):
    skip_builds(page)
    visit(page, "cheney-cards")
    fill(page, convention="bridge")
    page.goto("/practice/cheney")
    press(page, "Rehearse: Decode")
    tap(page, [decode(read_tiles(page))])
    expect_heading(page, "Right")
    press(page, "Next")
    expect_heading(page, "Name the hidden card")
    tap(page, read_tiles(page)[:1])
    expect(page.locator(".working")).to_contain_text("the indicator, is first")
    press(page, "Stop", exact=True)

    press(page, "Rehearse: Encode")
    hand = read_tiles(page, ".pad")
    tap(page, next(shown for *shown, last in permutations(hand) if decode(shown) == last))
    expect_heading(page, "Right")
    press(page, "Stop", exact=True)

    press(page, "as assistant")
    tap(page, ["AD", "7S", "8C", "QH", "KS"])
    *shown, face_down = read_tiles(page, ".laid")
    assert (decode(shown), face_down) == ("KS", "")
    press(page, "Turn it over")
    assert read_tiles(page, ".turned") == [*shown, "KS"]
    press(page, "Close")

    press(page, "as magician")
    tap(page, ["7S", "2C", "3C", "8S"])  # names the 8 of spades, which is on show
    expect_heading(page, "I cannot tell")
    tap(page, ["JH", "AC", "2S", "9D"])
    press(page, "Turn it over")
    assert read_tiles(page, ".turned")[-1] == decode(["JH", "AC", "2S", "9D"])


def test_the_book_is_rehearsed_with_the_words_of_its_crib(page, tale):
    insert = text_of(build("book crib", book=tale.path)["crib.pdf"])
    rows = re.findall(r"(\d+)(?:\D{1,3}(\d+))? ([a-z]+)", insert)
    by_sum = {int(each): word for *sums, word in reversed(rows) for each in sums if each}
    page.goto("/practice/book")
    expect(page.locator("#status")).to_contain_text("no words to rehearse")
    skip_builds(page)
    follow(page, "Choose a book")
    page.locator("#book-input").set_input_files(tale.path)
    expect(page.locator("#in-use")).to_contain_text("tale")
    page.goto("/practice/book")
    press(page, "Rehearse")
    assert answer(page, lambda digit_sum: by_sum[digit_sum].upper()) in (24, 26)
    expect_heading(page, "Right")
    press(page, "Next")
    missed = answer(page, lambda digit_sum: "no")
    expect(page.locator(".working")).to_contain_text(f"Page 27, word 23: {by_sum[missed]}")
