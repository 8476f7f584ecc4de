"""A seeded random walk through the page, checked against a plain model of what the user has done.

Every download must be the one for the things shown as in use, and nothing typed may be lost.
PROPGEN_WALKS asks for more seeds than the first.
"""

import os
from collections import defaultdict
from random import Random

import pytest
from playwright.sync_api import expect

from tests.support.books import write_text_book
from tests.support.commands import build
from tests.support.samples import TWO_DICE
from tests.support.web import download, fill, press, settle, unzipped, visit

SEEDS = range(int(os.environ.get("PROPGEN_WALKS", "1")))
HEATH = "Heath's dice"


class Walk:
    def __init__(self, page, folder, random):
        self.page, self.folder, self.random = page, folder, random
        self.dice, self.book = HEATH, None  # those in use, by name
        self.typed = {}  # each set's text
        self.removed = set()
        self.books = {f"{n}.txt": write_text_book(folder / f"{n}.txt", n).path for n in (46, 47)}
        self.words = defaultdict(dict)  # by book, then by page and position
        self.titles = {}
        self.downloads = 0
        visit(page, "book-crib")

    def type_dice(self):
        self.page.locator("#set-input").select_option("heath")
        self.dice = f"My dice {len(self.typed) + 1}".removesuffix(" 1")
        self.typed[self.dice] = f"{TWO_DICE}\n# set {len(self.typed)}"
        if len(self.typed) % 2:
            self.typed[self.dice] = self.typed[self.dice].replace("119", "713")
        self.page.locator("#set-field details").evaluate("it => it.open = true")
        self.page.locator("#set-field textarea").fill(self.typed[self.dice])

    def switch_dice(self):
        self.dice = self.random.choice([HEATH, *sorted(self.typed.keys() - self.removed)])
        self.page.locator("#set-input").select_option(label=self.dice)

    def remove_dice(self):
        if self.dice != HEATH:
            press(self.page, f"Remove: {self.dice}", exact=True)
            if self.random.random() < 0.5:
                press(self.page, "Undo", exact=True)
                return
            self.removed.add(self.dice)
            self.dice = HEATH

    def choose_book(self):
        self.open_crib()
        self.book = self.random.choice(sorted(self.books))
        self.page.locator("#book-input").set_input_files(self.books[self.book])
        expect(self.page.locator("#book-field li")).to_have_text(self.book)

    def remove_book(self):
        if self.book:
            self.open_crib()
            self.page.locator("#book-field").get_by_role("button", name="Remove").click()
            self.book = None

    def type_title(self):
        if not self.book:
            self.choose_book()
        self.open_crib()
        self.titles[self.book] = f"Title {self.random.randrange(1000)}"
        fill(self.page, title=self.titles[self.book])

    def type_word(self):
        if not self.book:
            self.choose_book()
        self.open_crib()
        settle(self.page)
        box = self.page.locator("#words input").nth(self.random.randrange(3))
        place = tuple(map(int, box.get_attribute("data-place").split()[:2]))
        self.words[self.book][place] = "".join(self.random.sample("abcdefghij", 6))
        box.fill(self.words[self.book][place])

    def open_crib(self):
        if not self.page.url.endswith("book-crib"):
            visit(self.page, "book-crib")

    def open_card(self):
        visit(self.page, "dice-card")

    def go_back(self):
        visit(self.page, "dice-check")
        self.switch_dice()
        self.page.go_back(wait_until="commit")
        settle(self.page)

    def reload(self):
        self.page.reload()

    def download(self):
        chips = self.page.locator("#in-use .chip")
        expect(chips.filter(has_text="Dice").locator("span").first).to_have_text(self.dice)
        options = {}
        if self.dice != HEATH:
            options["set"] = self.folder / "dice.txt"
            options["set"].write_text(self.typed[self.dice])
        self.downloads += 1
        if not self.page.url.endswith("book-crib"):
            assert download(self.page) == build("dice card", **options)["dice-card.pdf"]
            return
        books = self.page.locator("#in-use [data-kind=book]")
        expect(books).to_contain_text([self.book] if self.book else [])
        if not self.book:
            assert download(self.page) == build("book crib", **options)["crib.pdf"]
            return
        places = {(each.page, each.position) for each in build("book crib", **options).entries}
        typed = self.words[self.book]
        options["word"] = [f"{at[0]}={word}" for at, word in typed.items() if at in places]
        title = self.titles.get(self.book, "")
        expected = build("book crib", book=self.books[self.book], title=title, **options)
        assert unzipped(download(self.page))["crib.pdf"] == expected["crib.pdf"]

    def assert_nothing_is_lost(self):
        self.page.goto("/things")
        for name in self.removed:
            press(self.page, f"Restore: {name}", exact=True)
        visit(self.page, "book-crib")
        for name, text in self.typed.items():
            self.page.locator("#set-input").select_option(label=name)
            expect(self.page.locator("#set-field textarea")).to_have_value(text)
        for name, path in self.books.items():
            self.page.locator("#book-input").set_input_files(path)
            expect(self.page.locator("#book-field li")).to_have_text(name)
            expect(self.page.locator("#title-input")).to_have_value(self.titles.get(name, ""))
            settle(self.page)
            shown = self.page.locator("#words").evaluate(
                "it => it.textContent + [...it.querySelectorAll('input')].map(box => box.value)"
            )
            assert all(word in shown for word in self.words[name].values())


@pytest.mark.parametrize("seed", SEEDS)
def test_every_download_is_for_the_things_in_use_and_nothing_typed_is_lost(page, tmp_path, seed):
    random = Random(seed)
    walk = Walk(page, tmp_path, random)
    moves = [
        *(walk.type_dice, walk.switch_dice, walk.remove_dice),
        *(walk.choose_book, walk.remove_book, walk.type_title, walk.type_word, walk.type_word),
        *(walk.open_card, walk.go_back, walk.reload, walk.download, walk.download),
    ]
    for move in random.sample(moves * 2, 2 * len(moves)):
        move()
    assert walk.downloads > 0
    walk.assert_nothing_is_lost()
