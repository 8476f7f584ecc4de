"""Whole made-up PDFs, in each layout: every word right, and no needless warning."""

import pytest
from pypdf import PdfWriter

from propgen.books.entry import Miscount
from propgen.books.open_book import open_book
from tests.support.books import PAGES, prose, write_book
from tests.support.typesetting import Text, heading

GREEK = "και το να είναι θάλασσα λιμάνι πρωί παράθυρο κήπος γράμμα χειμώνας ποτάμι βουνό ταξίδι"
RUSSIAN = "и в не на что море гавань утро окно сад письмо зима река гора ёлка дорога капитан"
POLISH = "i w nie się że łódź żółw źródło gęś książka Straße über café naïve mañana smörgås"

LAYOUTS = {
    "number beside the head": {},
    "number at the foot": {"folio_at": "foot"},
    "number above the head": {"folio_at": "above"},
    "number in the side margin": {"folio_at": "side", "head": ""},
    "wide pages that are no spreads": {"width": 700, "folio_at": "outer"},
    "wide pages of two columns": {"width": 600, "folio_at": "outer", "columns": 2, "words": 230},
    "no head": {"head": "", "folio_at": "foot"},
    "25 of 293": {"folio": "Page {page} of 293", "folio_at": "foot"},
    "dashes round the number": {"folio": "– {page} –", "folio_at": "foot"},
    "long front matter": {"front_pages": 12},
    "changing heads": {"head": "{topic}", "folio_at": "foot"},
    "a number in the head": {"head": "Chapter 3. 1887", "folio_at": "foot"},
    "advertising lines": {"advert": "Get 1000 more free books at example.org", "folio_at": "foot"},
    "advert over changing heads": {"advert": "Free books!", "head": "{topic}", "folio_at": "foot"},
    "unnumbered pages": {"unnumbered": (25, 31, 32, 45)},
    "plates outside the numbering": {"plates_after": (10, 28, 36)},
    "two columns": {"columns": 2, "words": 130},
    "three columns": {"columns": 3, "size": 7, "words": 150},
    "spreads": {"spreads": True, "front_pages": 3},
    "spreads of two columns": {"spreads": True, "columns": 2, "words": 130},
    "turned by the viewer": {"rotate": 90},
    "drawn sideways": {"turn": 90},
    "drawn sideways and turned back": {"turn": 270, "rotate": 270},
    "upside down": {"turn": 180, "rotate": 180},
    "typewritten and double spaced": {"font": "Courier", "leading": 2},
    "Greek": {"font": "sans", "language": GREEK},
    "Cyrillic": {"language": RUSSIAN},
    "accents": {"language": POLISH},
}


def crib_of(path, **options):
    with open_book(path, **options) as book:
        entries = [book.find_entry(page, 50 - page) for page in PAGES]
        return entries, book.list_warnings(entries)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_word_is_right_and_none_is_warned_of(layout, tmp_path):
    made = write_book(tmp_path / "book.pdf", 47, **LAYOUTS[layout])
    entries, _ = crib_of(made.path)
    assert [entry.word for entry in entries] == made.crib
    assert [entry.warnings for entry in entries if entry.warnings] == []


def test_a_year_in_the_head_is_not_taken_for_the_page_number(tmp_path):
    made = write_book(tmp_path / "book.pdf", 47, head="{year}", folio_at="foot")
    assert [entry.word for entry in crib_of(made.path)[0]] == made.crib


def test_a_chapters_number_is_not_taken_for_the_page_number(tmp_path):
    special = {30: [heading("5", size=2), prose(1, 60)]}
    design = {"head": "Chapter 4", "folio_at": "foot", "unnumbered": (30,)}
    made = write_book(tmp_path / "book.pdf", 47, special, **design)
    assert [entry.word for entry in crib_of(made.path)[0]] == made.crib


def test_first_lines_that_differ_only_in_their_figures_are_no_running_head(tmp_path):
    special = {page: [Text(f"w{page}x1 w{page}x2", space=1), prose(page)] for page in (29, 30, 31)}
    made = write_book(tmp_path / "book.pdf", 47, special)
    assert [entry.word for entry in crib_of(made.path)[0]] == made.crib


def test_a_slogan_set_as_the_first_line_of_every_page_is_not_counted(tmp_path):
    slogan = Text("This book comes to you free from the friends of the library.", counted=False)
    special = {page: [slogan, prose(page, 60)] for page in range(1, 50)}
    made = write_book(tmp_path / "book.pdf", 49, special)
    assert [entry.word for entry in crib_of(made.path)[0]] == made.crib


def test_with_no_printed_numbers_the_files_pages_are_used_and_it_says_so(tmp_path):
    made = write_book(tmp_path / "book.pdf", folio="", front_pages=0)
    entries, warnings = crib_of(made.path)
    assert [entry.word for entry in entries] == made.crib
    assert "file's own pages" in warnings[0]


def test_page_offset_numbers_a_book_that_prints_no_numbers(tmp_path):
    made = write_book(tmp_path / "book.pdf", folio="", front_pages=4)
    entries, warnings = crib_of(made.path, page_offset=4)
    assert ([entry.word for entry in entries], warnings) == (made.crib, [])


def test_page_offset_is_obeyed_but_warned_of_if_the_pages_disagree(tmp_path):
    made = write_book(tmp_path / "book.pdf")
    entries, warnings = crib_of(made.path, page_offset=3)
    assert entries[0].word == made.word(26, 25)
    assert "other numbers" in warnings[0]


def test_wrong_page_labels_are_ignored(tmp_path):
    made = write_book(tmp_path / "book.pdf")
    writer = PdfWriter(made.path)
    writer.set_page_label(0, 51, "/D", start=7)
    writer.write(made.path)
    assert [entry.word for entry in crib_of(made.path)[0]] == made.crib


def test_a_page_missing_from_the_file_has_no_word_and_does_not_shift_the_rest(tmp_path):
    made = write_book(tmp_path / "book.pdf", [page for page in range(1, 51) if page != 30])
    entries, _ = crib_of(made.path)
    assert entries[5].word is None
    assert "no page 30" in entries[5].warnings[0]
    assert [entries[4].word, entries[6].word] == [made.word(29, 21), made.word(31, 19)]


def test_an_unnumbered_page_beside_a_plate_is_a_guess(tmp_path):
    made = write_book(tmp_path / "book.pdf", plates_after=(29,), unnumbered=(30,))
    entry = crib_of(made.path)[0][5]
    assert entry.word == made.word(30, 20)
    assert "guess" in entry.warnings[0]


def test_numbers_that_start_again_are_warned_of(tmp_path):
    made = write_book(tmp_path / "book.pdf", words=60)
    writer = PdfWriter(clone_from=made.path)
    writer.append(write_book(tmp_path / "second.pdf", words=20).path)
    writer.write(made.path)
    entries, warnings = crib_of(made.path)
    assert [entry.word for entry in entries] == made.crib
    assert "start again" in warnings[0]


def test_a_dictionary_is_read_down_its_first_column_without_its_guide_words(tmp_path):
    special = {
        page: [Text(prose(100 * page + line, 3)) for line in range(30)] for page in range(20, 50)
    }
    design = {"columns": 2, "head": "{topic}", "folio_at": "foot"}
    made = write_book(tmp_path / "book.pdf", special=special, **design)
    assert [entry.word for entry in crib_of(made.path)[0]] == made.crib


@pytest.mark.parametrize(
    ("first_line", "counted"), [("abbey – acorn", False), ("abbey acorn 5", True)]
)
def test_guide_words_set_like_the_text_are_known_by_what_they_say(first_line, counted, tmp_path):
    entries = [Text("abbey a house of monks."), Text("acorn the fruit of an oak."), prose(30)]
    made = write_book(tmp_path / "book.pdf", 47, {30: [Text(first_line, counted), *entries]})
    assert [entry.word for entry in crib_of(made.path)[0]] == made.crib


def test_a_heading_across_two_columns_comes_first(tmp_path):
    special = {30: [heading("The Storm", size=1.6), prose(1, 120)]}
    made = write_book(tmp_path / "book.pdf", special=special, columns=2, words=130)
    entry = crib_of(made.path)[0][5]
    assert entry.word == made.word(30, 20)
    assert "heading" in entry.warnings[0]


def test_columns_are_spoken_of_only_if_the_count_reaches_them(tmp_path):
    box = Text("\n".join(f"{prose(n, 3)}\t\t{prose(-n, 3)}" for n in range(15)), size=0.8, space=1)
    made = write_book(tmp_path / "book.pdf", range(25, 31), {27: [prose(1, 60), box]})
    with open_book(made.path) as book:
        beyond, short = book.find_entry(27, 70), book.find_entry(27, 25)
        assert Miscount.COLUMNS in beyond.miscounts
        assert (short.word, short.miscounts) == (made.word(27, 25), frozenset())


def test_only_the_pages_asked_for_and_their_neighbours_are_read(tmp_path, monkeypatch):
    from propgen.books.formats import pdf

    made = write_book(tmp_path / "book.pdf", 300, words=20)
    read, read_text = [], pdf.read_page_text
    monkeypatch.setattr(pdf, "read_page_text", lambda page: read.append(1) or read_text(page))
    crib_of(made.path)
    assert len(read) < 45
