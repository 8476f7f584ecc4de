"""An en dash parts two words, unless the book uses it for a hyphen."""

import pytest

from propgen.books.open_book import open_book
from tests.support.books import prose, write_book


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("One lan–\ntern three four.", "One lantern three"),
        ("One well–worn three, half–open door.", "One well-worn three"),
        ("One door–step three four—and five.", "One door-step three"),
        ("One two–three four.", "One two three"),
        ("One harbour–\nand three.", "One harbour and"),
        ("One well–worn, half-open, ill-lit door.", "One well worn"),
    ],
    ids=[
        "split word",
        "compounds",
        "beside em dashes",
        "dash",
        "at a line's end",
        "beside hyphens",
    ],
)
def test_the_first_three_words(text, words, tmp_path):
    made = write_book(tmp_path / "book.pdf", 3, {2: [f"{text} {prose(1)}"]}, front_pages=0)
    with open_book(made.path) as book:
        assert " ".join(book.find_entry(2, at).word for at in (1, 2, 3)) == words
