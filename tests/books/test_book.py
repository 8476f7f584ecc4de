"""Reading on to a long word, and words that cannot be printed, on pages given as lines."""

import pytest

from propgen.books.book import Book, Imprint
from propgen.books.lines import Line, Role, Token
from propgen.books.numbered_pages import NumberedPages
from propgen.books.rules import LongWordRule
from propgen.errors import PropgenError
from propgen.tricks.book_test import Force


class OnePage(NumberedPages):
    numbers = range(1, 2)

    def __init__(self, lines):
        self._lines = [line_of(line) if isinstance(line, str) else line for line in lines]

    def read_orders(self, number, words=0):
        return [self._lines if number == 1 else []]

    def find_doubts(self, number):
        return []


def book_of(*lines):
    return Book(Imprint("book.txt", "Book"), OnePage(lines))


def line_of(text, **line):
    """A word that ends with ~ is one whose spelling OCR is unsure of."""
    return Line([Token(run.rstrip("~"), is_clear=run[-1] != "~") for run in text.split()], **line)


REST = "he saw the lantern in the harbour and went home"
HEADING = line_of("At sea", role=Role.HEADING)


@pytest.mark.parametrize(
    ("lines", "position", "word", "others"),
    [
        ([HEADING, REST], 3, "lantern", ()),
        ([HEADING, REST], 5, "harbour", ("lantern",)),
        ([line_of("So on", is_sure=False), REST], 3, "lantern", ()),
        ([line_of("Onwards now", is_sure=False), REST], 1, "Onwards", ("lantern",)),
        (
            [line_of("Onwards now", role=Role.MARGIN, is_sure=False), REST],
            1,
            "lantern",
            ("Onwards",),
        ),
        (["to-day", REST], 2, "lantern", ()),
        (["well-worn", REST], 1, "well-worn", ("lantern",)),
        (["in 1887", REST], 1, "lantern", ()),
        (["the~", REST], 1, "lantern", ()),
        (["comer~", REST], 1, "lantern", ("comer",)),
        (["corner~", REST], 1, "corner", ("lantern",)),
    ],
    ids=[
        "a heading that the reading on absorbs",
        "a heading that it does not",
        "a close call on short words",
        "a close call on a long word",
        "a running head that may be text",
        "a short compound",
        "a compound that is long only as a whole",
        "a numeral",
        "an unsure word that is far too short",
        "an unsure word that is a letter short",
        "an unsure word that is just long enough",
    ],
)
def test_reading_on_warns_only_where_a_recount_reaches_another_word(lines, position, word, others):
    entry = book_of(*lines).find_entry(1, position, LongWordRule(6))
    assert (entry.word, entry.other_words, bool(entry.warnings)) == (word, others, bool(others))


@pytest.mark.parametrize(
    ("first_line", "check", "other_words"),
    [
        (line_of("At sea", role=Role.HEADING), False, ["At"]),
        (line_of("At sea", role=Role.HEADING, is_sure=False), True, ["At"]),
        ("well-worn", False, ["well"]),
        ("corner~", True, []),
    ],
    ids=["a plain heading", "a close call", "a compound", "an unsure spelling"],
)
def test_only_the_readers_own_doubts_ask_for_a_check(first_line, check, other_words):
    shown = book_of(first_line, REST).find_entry(1, 1).as_json()
    assert shown["warnings"]
    assert (shown["check"], shown["other_words"]) == (check, other_words)


def test_a_word_that_ends_on_the_next_page_is_warned_of():
    entry = book_of("he saw the extraor-").find_entry(1, 1, LongWordRule(6))
    assert (entry.word, "start of this word" in entry.warnings[0]) == ("extraor", True)


def test_the_other_word_is_named_however_far_down_it_is():
    table = [line_of("a b c d e f g h i j", role=Role.TABLE)] * 9
    assert book_of(*table, REST).find_entry(1, 4).other_words == ("lantern",)


def test_a_word_written_from_right_to_left_is_never_given():
    book = book_of(f"They said שלום and {REST}")
    before, hebrew = book.find_entry(1, 2), book.find_entry(1, 3)
    assert (before.word, before.after, before.warnings) == ("said", "????", ())
    assert (hebrew.word, "right to left" in hebrew.warnings[1]) == (None, True)


@pytest.mark.parametrize("text", ["שלום עולם ספר מים", "مرحبا بكم في كتاب"])
def test_a_book_written_from_right_to_left_is_refused(text):
    with pytest.raises(PropgenError, match="right to left"):
        book_of(text).read([Force(1, 2, (1,), 1)])
