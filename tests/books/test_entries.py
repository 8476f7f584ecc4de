"""Finding the entries of dictionaries and phone books, whatever their style."""

import json

import pytest

from propgen.books.entries.columns import find_columns
from propgen.books.entries.heads import spell_head
from propgen.books.entries.names import Names
from propgen.books.lines import Bounds, FilePage, Style, Token
from propgen.books.open_book import open_book
from propgen.books.rules import ENTRY
from tests.support.books import pictures_of, write_book
from tests.support.commands import ocr_or_skip
from tests.support.entry_books import write_dictionary, write_directory

PAGES = range(25, 28)


def read(made, positions=(1, 6, 12, 25)):
    """Each entry that propgen reads, with the true word and detail."""
    with open_book(made.path) as book:
        return [
            (book.find_entry(n, at, ENTRY), *made.find_entry(n, at))
            for n in PAGES
            for at in positions
        ]


@pytest.mark.parametrize(
    ("cue", "face", "columns"),
    [
        ("hanging", "two bolds", 2),
        ("hanging", "capitals", 1),
        ("gap", "bold", 3),
        ("gap", "sans", 2),
        ("indent", "bold", 2),
    ],
)
def test_a_dictionarys_habit_is_learnt(cue, face, columns, tmp_path):
    style = {"cue": cue, "face": face, "columns": columns, "size": 9}
    made = write_dictionary(tmp_path / "book.pdf", len(cue + face), PAGES, **style)
    for entry, word, meaning in read(made):
        assert (entry.word, entry.check) == (word, False)
        assert not word or (entry.detail and meaning.startswith(entry.detail))


def test_a_headword_on_a_line_of_its_own_is_no_guide_word():
    def line(text, y, style):
        return Token(text, Bounds(50, y - style.size, 50 + 5 * len(text), y), y, style)

    body, bold = Style(10), Style(12, bold=True)
    tokens = [line("guide", 20, bold)]
    for number, word in enumerate(["abbey", "acorn", "adder", "aisle", "album"]):
        top = 60 + 60 * number
        tokens.append(line(word, top, bold))
        tokens += [line("definition" * 3, top + down, body) for down in (16, 28, 40)]
    (column,) = find_columns(FilePage(300, 400, tokens))
    assert [each.text for each in column.lines] == [token.text for token in tokens[1:]]


def test_with_neither_indent_nor_gap_every_miss_is_marked(tmp_path):
    made = write_dictionary(tmp_path / "book.pdf", 0, PAGES, cue="none", follower="nothing")
    results = read(made, range(1, 30))
    assert any(entry.check for entry, *_ in results)
    assert all(entry.check or entry.word == word for entry, word, _meaning in results)


@pytest.mark.parametrize("surname", ["heading", "first", "flush", "ditto", "each", "comma"])
def test_a_phone_books_entries_end_in_their_numbers(surname, tmp_path):
    made = write_directory(tmp_path / "book.pdf", len(surname), PAGES, surname=surname, columns=2)
    for entry, name, number in read(made):
        assert (entry.word, entry.detail, entry.check) == (name, number, False)


def test_a_surname_is_carried_over_from_a_last_line_that_an_advert_sets_apart(tmp_path):
    made = write_directory(tmp_path / "book.pdf", 2005, PAGES)
    assert all(entry.word == name for entry, name, _number in read(made))


def test_prose_is_never_taken_for_entries_without_a_doubt(tmp_path):
    with open_book(write_book(tmp_path / "book.pdf", PAGES).path) as book:
        assert all(book.find_entry(page, 1, ENTRY).check for page in PAGES)


@pytest.mark.parametrize(
    ("printed", "word"),
    [("#kala", "kala"), ("²bank,", "bank"), ("bank2", "bank"), ("er-", "er-"), ("-ish:", "-ish")],
)
def test_a_headword_loses_its_signs_but_not_its_hyphen(printed, word):
    assert spell_head(printed) == word


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("Smith John 12 Elm St", "Smith"),
        ("Smith J & M 12 Elm St", "Smith"),
        ("Smith Tom & Ann 2 Elm St", "Smith"),
        ("Smith J Hill Farm", "Smith"),
        ("Van Dyke R 3 Oak Av", "Van Dyke"),
        ("LLOYD JONES Mary 3 Oak Av", "LLOYD JONES"),
        ("Smith & Sons Ltd, 4 High St", "Smith & Sons Ltd"),
        ("Acme Plumbing 9 Mill Rd", "Acme Plumbing"),
    ],
)
def test_a_person_goes_by_their_surname_and_a_business_by_its_whole_name(line, name):
    assert Names([]).read(list(map(Token, line.split()))) == name


def test_a_name_in_bold_is_a_business_only_if_it_has_no_first_name():
    def set_line(bold, plain):
        return [
            *(Token(w, style=Style(bold=True)) for w in bold.split()),
            *map(Token, plain.split()),
        ]

    paid = [set_line("Dale John", "4 Elm St"), set_line("Dale Kites", "5 Elm St")]
    names = Names([*paid, *(set_line("", f"{n} John 3 Elm St") for n in ("Dale", "Daly", "Dean"))])
    assert [names.read(line) for line in paid] == ["Dale", "Dale Kites"]


def test_a_photo_has_no_faces_to_go_by(tmp_path):
    ocr_or_skip()
    style = {"cue": "hanging", "hang": 1, "columns": 1, "follower": "part", "face": "bold"}
    made = write_dictionary(tmp_path / "book.pdf", 5, [25], size=20, longest=4, **style)
    pictures_of(made.path)[0].rotate(1, fillcolor=255).save(tmp_path / "page-25.jpg")
    with open_book(tmp_path / "page-25.jpg") as book:
        words = [word.text for word in book.count_page(book.first_sound_page, 1, ENTRY).counted]
    assert words == [word.split()[0] for word, _meaning in made.entries[25]]


@pytest.mark.books
@pytest.mark.parametrize("name", ["chakali", "phone-uk"])
def test_real_books_of_entries(name, books):
    labels = json.loads((books / f"labels/entries/{name}.json").read_text(encoding="utf-8"))
    with open_book(books / f"{name}.pdf") as book:
        for label in labels["entries"]:
            entry = book.find_entry(label["page"], label["position"], ENTRY)
            assert (entry.word, entry.check) == (label["word"], label["disputed"])
            assert entry.detail == label.get("number", entry.detail)
            assert len(book.count_page(entry.page, 1, ENTRY).counted) == label["entries_on_page"]


@pytest.mark.parametrize("seed", [1026, 1027, 1057])
def test_word_lists_of_one_line_entries_and_guide_words_set_like_them(seed, tmp_path):
    made = write_dictionary(tmp_path / "book.pdf", seed, PAGES)
    assert all(entry.word == word for entry, word, _meaning in read(made))


@pytest.mark.parametrize(("seed", "page"), [(203417009, 25), (203417015, 27)])
def test_a_guide_word_no_further_off_than_the_entries_are_is_doubted(seed, page, tmp_path):
    made = write_dictionary(tmp_path / "book.pdf", seed, range(25, 30))
    with open_book(made.path) as book:
        entry = book.find_entry(page, 5, ENTRY)
    assert (entry.word, entry.check) == (made.find_entry(page, 5)[0], True)
