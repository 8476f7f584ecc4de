"""What is a running head and what only looks like one, judged across a book's pages."""

import pytest

from propgen.books.lines import Role
from propgen.books.open_book import open_book
from tests.support.books import prose, write_book
from tests.support.typesetting import Text

PAGES = range(25, 36)
NO_HEAD = {"head": "", "folio_at": "foot"}


def read(path, special=None, **design):
    made = write_book(path / "book.pdf", PAGES, special, words=60, **design)
    with open_book(made.path) as book:
        entries = {page: book.find_entry(page, 12) for page in PAGES}
        assert {page: entries[page].word for page in PAGES} == {p: made.word(p, 12) for p in PAGES}
        return entries, book.source.read_orders(30)[0]


def warned(entries):
    return [page for page, entry in entries.items() if entry.warnings]


def test_the_head_and_the_number_are_labelled_and_not_deleted(tmp_path):
    _, lines = read(tmp_path, folio_at="foot")
    margins = [(line.text, line.is_sure) for line in lines if line.role is Role.MARGIN]
    assert margins == [("The Harbour Light", True), ("30", True)]


@pytest.mark.parametrize("pages", [(29, 30, 31), (28, 30, 32)], ids=["running", "on one side"])
@pytest.mark.parametrize(
    "first",
    [
        Text("My dear Margaret,", font="serif-italic"),
        Text("“Yes.”"),
        Text("And the wind blew all night long.", space=0.5),
    ],
    ids=["greeting", "reply", "refrain"],
)
def test_a_line_that_opens_a_few_pages_is_counted(first, pages, tmp_path):
    entries, _ = read(tmp_path, {page: [first, prose(page, 50)] for page in pages}, **NO_HEAD)
    assert warned(entries) == (list(pages) if first.space else [])
    assert all(entries[page].other_words for page in warned(entries))


@pytest.mark.parametrize("first", ["“Yes, sir.”", "And the wind blew all night long."])
def test_a_line_that_opens_many_pages_where_others_have_text_is_counted(first, tmp_path):
    special = {page: [first, prose(page, 50)] for page in (26, 28, 29, 30, 32, 34)}
    entries, _ = read(tmp_path, special, **NO_HEAD)
    assert entries[30].other_words


def test_a_greeting_with_space_under_it_needs_no_warning(tmp_path):
    special = {page: ["My dear Margaret,", Text(prose(page, 50), space=1)] for page in (28, 30)}
    assert warned(read(tmp_path, special, **NO_HEAD)[0]) == []


@pytest.mark.parametrize("design", [{"folio_at": "foot"}, {}, NO_HEAD], ids=str)
def test_a_tiny_advert_on_some_pages_is_skipped(design, tmp_path):
    advert = {"advert": "Open and share any file. Try it today.", "advert_size": 0.3}
    assert warned(read(tmp_path, advert_every=6, **advert, **design)[0]) == []


@pytest.mark.parametrize("is_tagged", [True, False])
def test_a_changing_head_set_like_the_text_is_sure_only_if_tagged(is_tagged, tmp_path):
    design = {"head": "{sentence}", "head_gap": 6, "folio_at": "foot", "head_tagged": is_tagged}
    entries, lines = read(tmp_path, **design)
    assert (lines[0].role, lines[0].is_sure) == (Role.MARGIN, is_tagged)
    assert bool(entries[30].other_words) != is_tagged


def test_a_head_that_is_spaced_like_a_paragraph_too_is_a_close_call(tmp_path):
    special = {page: [Text(prose(page + n, 20), space=0.5) for n in range(3)] for page in PAGES}
    design = {"head": "{sentence}", "head_gap": 6.5, "folio_at": "foot"}
    made = write_book(tmp_path / "book.pdf", PAGES, special, **design)
    with open_book(made.path) as book:
        entry = book.find_entry(30, 12)
    assert made.word(30, 12) in (entry.word, *entry.other_words)
    assert entry.warnings
