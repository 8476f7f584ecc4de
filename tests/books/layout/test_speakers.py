"""A speaker's name is skipped wherever it stands, and only in a play."""

from itertools import cycle

import pytest

from propgen.books.entry import Miscount
from propgen.books.open_book import open_book
from tests.support.books import prose, write_book
from tests.support.typesetting import Text

PAGES = range(25, 30)
SPEECHES = {
    "capitals, run in": lambda name, said: [Text(said, lead=f"{name.upper()}.")],
    "italics, run in": lambda name, said: [Text(said, lead=f"{name}.", lead_font="serif-italic")],
    "bold, with no stop": lambda name, said: [Text(said, lead=name, lead_font="serif-bold")],
    "capitals, with no stop": lambda name, said: [Text(f"I {said.lower()}", lead=name.upper())],
    "small capitals": lambda name, said: [Text(said, lead=f"{name.lower()}.")],
    "before a direction": lambda name, said: [Text(f"(aside): {said}", lead=name)],
    "capitals, above": lambda name, said: [Text(name.upper(), False), Text(said)],
    "centred": lambda name, said: [Text(f"{name.upper()}.", False, centred=True), Text(said)],
}


def entries_of(path, special):
    made = write_book(path / "book.pdf", PAGES, special)
    with open_book(made.path) as book:
        entries = [book.find_entry(page, 20) for page in PAGES]
    assert [entry.word for entry in entries] == [made.word(page, 20) for page in PAGES]
    return entries


@pytest.mark.parametrize("style", SPEECHES)
def test_names_are_skipped_with_a_warning(style, tmp_path):
    cast = cycle(["Anna", "Old Keeper", "Anna", "Tom"])
    direction = Text("Enter the Captain, with a lantern.", font="serif-italic", centred=True)
    special = {
        page: [text for n in range(7) for text in SPEECHES[style](next(cast), prose(page + n, 7))]
        for page in PAGES
    }
    special[27].insert(0, direction)
    assert any(Miscount.SPEAKER in entry.miscounts for entry in entries_of(tmp_path, special))


def test_a_name_that_nobody_answers_is_a_close_call(tmp_path):
    made = write_book(tmp_path / "book.pdf", PAGES, {27: [Text(prose(1, 80), lead="ANNA.")]})
    with open_book(made.path) as book:
        assert made.word(27, 20) in book.find_entry(27, 20).other_words


def test_short_replies_in_a_story_are_no_names(tmp_path):
    replies = ["Yes.", "No.", "Mr. Holmes was there.", "Yes. He was.", "No.", "I said so."]
    entries = entries_of(tmp_path, {page: [*replies, prose(1, 40)] for page in PAGES})
    assert not any(entry.warnings for entry in entries[1:])
