"""`book crib` as a user runs it."""

import csv
import io

import pdfplumber
import pytest

from propgen.books.printed import PrintedPages
from propgen.errors import PropgenError
from propgen.paper.stock import PAPERS
from propgen.props.book.own_book import OwnBook
from tests.support.books import PAGES, TITLE, prose, write_book, write_epub, write_text_book
from tests.support.commands import build, run, run_json
from tests.support.pdfs import card_sides, print_faults, text_of
from tests.support.typesetting import heading


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    special = {29: [], 32: [heading("The Storm", size=1.5), prose(1)]}
    return write_book(tmp_path_factory.mktemp("book") / "book.pdf", special=special)


@pytest.fixture(scope="module")
def result(made):
    return build("book crib", book=made.path)


def words_in(facts):
    return [entry["word"] for entry in facts["entries"]]


@pytest.mark.afresh
def test_the_command_writes_crib_and_proof_and_the_same_bytes_each_time(made, result, tmp_path):
    printed = run_json("book", "crib", made.path, "-o", tmp_path)
    assert printed["entries"][0] == {
        "page": 25,
        "position": 25,
        "word": made.crib[0],
        "warnings": [],
        "check": False,
        "other_words": [],
    }
    assert words_in(printed) == made.crib
    assert printed["files"] == [str(tmp_path / name) for name in ("crib.pdf", "proof.pdf")]
    assert all((tmp_path / file.name).read_bytes() == file.data for file in result.files)


def test_the_crib_names_its_book_and_a_line_to_confirm_it_by(made, result):
    insert = card_sides(result["crib.pdf"])[0]
    assert insert.lines[:2] == [TITLE, "PDF of 52 pages · book.pdf"]
    assert f"page 25 begins “{made.word(25, 1)} {made.word(25, 2)}" in insert.text
    assert f"18 32 32 18 {made.word(32, 18)} or {made.word(32, 16)} (" in insert.text


def test_a_page_with_no_word_is_null_and_its_chance_is_given(result):
    assert result.facts["entries"][4]["warnings"] == ["The page has no body text."]
    assert result.facts["chance_of_no_word"] == pytest.approx(818 / 7776, abs=1e-6)
    assert any("page 29" in warning and "10.5%" in warning for warning in result.warnings)
    assert "21 29 29 21 (roll again)" in card_sides(result["crib.pdf"])[0].lines


def test_the_proof_shows_each_page_with_its_words_numbered_and_one_ringed(made, result):
    proof = result.files[1]
    assert print_faults(proof.data, PAPERS["a4"]) == []
    with pdfplumber.open(io.BytesIO(proof.data)) as pdf:
        for page in (25, 32, 45):
            sheet, box = proof.regions[str(page)]
            part = pdf.pages[sheet].crop(
                [72 / 25.4 * at for at in (*box[:2], box.right, box.bottom)]
            )
            words = part.extract_words(x_tolerance=1, extra_attrs=["non_stroking_color"])
            numbers = {w["text"]: w for w in words if w["non_stroking_color"][0] > 0.5}
            assert sorted(map(int, numbers)) == list(range(1, 51 - page))
            title = f"Page {page}, word {50 - page}: {made.word(page, 50 - page)}"
            assert title in pdf.pages[sheet].extract_text()
            ring = max(part.curves, key=lambda curve: curve["stroking_color"][0])
            assert ring["x0"] < numbers[str(50 - page)]["x0"] < ring["x1"]
            assert len(part.images) == 1


def test_a_spectators_miscount_is_a_quiet_note_and_no_warning(result):
    assert not any(entry.check for entry in result.entries)
    assert not any("heading" in warning for warning in result.warnings)
    assert any("Page 32, word 18" in note and "heading" in note for note in result.notes)
    assert "Words to check: none of 21. A spectator might count otherwise on 1." in result.notes


def test_a_page_that_fails_costs_one_entry_which_comes_first(made, monkeypatch):
    read_orders = PrintedPages.read_orders

    def fail_on_one_page(self, number, words=0):
        return [][0] if number == 40 else read_orders(self, number, words)

    monkeypatch.setattr(PrintedPages, "read_orders", fail_on_one_page)
    result = build("book crib", book=made.path)
    assert words_in(result.facts) == [*made.crib[:15], None, *made.crib[16:]]
    assert [entry.page for entry in result.entries if entry.check] == [40]
    assert result.notes[0] == "Check the words on pages: 40."
    assert result.warnings[0].startswith("Check this word. Page 40, word 10: propgen failed")
    proof = text_of(result["proof.pdf"])
    assert proof.index("may be wrong: 40.") < proof.index("Page 25")


def test_the_proof_of_a_text_retypes_its_words(tmp_path):
    made = write_text_book(tmp_path / "book.txt")
    proof = build("book crib", book=made.path, paper="letter")["proof.pdf"]
    assert " ".join(made.word(45, position) for position in range(1, 6)) in text_of(proof)
    assert print_faults(proof, PAPERS["letter"]) == []


def test_words_replace_single_entries_and_their_warnings(made, tmp_path):
    (tmp_path / "words.csv").write_text("page,word\n29,lamp\n32,gale\n")
    changed = build("book crib", book=made.path, words=tmp_path / "words.csv", word=["45=end"])
    given = {29: "lamp", 32: "gale", 45: "end"}
    assert words_in(changed.facts) == [given.get(p) or made.word(p, 50 - p) for p in PAGES]
    assert changed.warnings == []
    assert "Page 32, word 18, as you gave it: gale" in text_of(changed["proof.pdf"])


def test_words_given_before_the_file_are_compared_with_it(made):
    own = OwnBook(made.path, written=("25=zebra", f"26={made.crib[1]}"), predates_file=True)
    first, second, *_ = build("book crib", book=own).entries
    assert (first.word, first.check, first.other_words) == ("zebra", True, (made.crib[0],))
    assert not second.check


def test_words_make_up_for_the_pages_that_a_short_book_lacks(tmp_path):
    made = write_book(tmp_path / "book.pdf", 44)
    assert words_in(build("book crib", book=made.path, word=["45=end"]).facts)[-1] == "end"


def test_a_typed_word_that_may_be_misread_is_in_doubt_until_it_is_confirmed(tmp_path):
    (tmp_path / "words.csv").write_text("page,word\n25,TRUE\n26,lamp\n")
    doubted = build("book crib", words=tmp_path / "words.csv")
    assert "25 25 25 TRUE †" in card_sides(doubted["crib.pdf"])[0].lines
    confirmed = build("book crib", words=tmp_path / "words.csv", word=["25=true"])
    assert confirmed.entries[0].warnings == ()


def test_with_no_book_the_crib_has_blanks():
    blank = build("book crib")
    assert ([file.name for file in blank.files], blank.warnings) == (["crib.pdf"], [])
    assert words_in(blank.facts) == [None] * 21
    assert "24 26 26 24" in card_sides(blank["crib.pdf"])[0].lines


def test_from_a_paper_book_by_way_of_the_form(tmp_path):
    run_json("book", "crib", "--blank", "-o", tmp_path)
    table, form = tmp_path / "words.csv", (tmp_path / "lookup.pdf").read_bytes()
    assert all(f"{page} {50 - page}" in text_of(form) for page in PAGES)
    assert print_faults(form, PAPERS["a4"]) == []
    assert "Fill in" in run("book", "crib", "--words", table, "-o", tmp_path).stderr

    header, *rows = table.read_text(encoding="utf-8-sig").splitlines()
    filled = "\n".join([header, *(f"{row}w{n}" for n, row in enumerate(rows[:-1]))])
    table.write_text(filled)
    printed = run_json("book", "crib", "--words", table, "-o", tmp_path)
    assert words_in(printed) == [*(f"w{n}" for n in range(20)), None]
    assert "Page 45" in printed["warnings"][0]

    assert run("book", "crib", "--blank", "-o", tmp_path).exit_code == 1
    assert table.read_text() == filled


def test_formulas_and_markup_stay_text_and_read_back(tmp_path):
    first = build("book crib", blank=True, word=["25==1+1", "26=<b>&amp;"], title="<i>Mine</i>")
    rows = list(csv.reader(io.StringIO(first["words.csv"].decode("utf-8-sig"))))
    assert rows[1][2] == "'=1+1"
    assert all(text in text_of(first["crib.pdf"]) for text in ("=1+1", "<b>&amp;", "<i>Mine</i>"))
    (tmp_path / "words.csv").write_bytes(first["words.csv"])
    assert words_in(build("book crib", words=tmp_path / "words.csv").facts)[:2] == [
        "=1+1",
        "<b>&amp;",
    ]


def test_blank_is_a_way_out_even_with_the_book_still_named(tmp_path):
    book = write_epub(tmp_path / "book.epub", marker="").path
    assert run("book", "crib", book, "-o", tmp_path / "out").exit_code == 1
    assert not (tmp_path / "out").exists()
    assert "not used" in build("book crib", book=book, blank=True).warnings[0]


def test_other_dice_force_other_pages(made, tmp_path):
    (tmp_path / "set.txt").write_text("186 285 384 483 582 681\n129 228 327 426 525 624\n")
    entries = build("book crib", book=made.path, set=str(tmp_path / "set.txt")).facts["entries"]
    assert [entry["page"] for entry in entries] == [9, 10, 11, 12, 13, 14, 15]
    assert all(e["word"] == made.word(e["page"], 18 - e["page"]) for e in entries)


def test_a_book_full_of_warnings_is_called_poor(tmp_path):
    special = {page: [f"In 1887 well-worn {prose(page)}"] for page in PAGES}
    made = write_text_book(tmp_path / "book.txt", special=special)
    assert "poor book" in build("book crib", book=made.path).warnings[-1]


def test_a_list_that_is_only_begun_is_not_called_a_poor_book():
    warnings = " ".join(build("book crib", word=["25=door", "26=window"]).warnings)
    assert "There is no word for pages 27, 28" in warnings
    assert "poor book" not in warnings


def test_an_offset_needs_a_book():
    with pytest.raises(PropgenError, match="needs a book"):
        build("book crib", page_offset=2)


def test_the_script_allows_for_dice_with_three_digit_totals(tmp_path):
    run_json("dice", "design", "--dice", 3, "-o", tmp_path)
    assert run_json("dice", "check", tmp_path / "set.toml")["totals"][0] < 1000
    assert "two pairs" in text_of(build("book crib")["crib.pdf"])
    assert "last two digits" in text_of(build("book crib", set=tmp_path / "set.toml")["crib.pdf"])


def test_a_proof_left_from_another_book_is_a_warning(made, tmp_path):
    run_json("book", "crib", made.path, "-o", tmp_path)
    [warning] = run_json("book", "crib", "-o", tmp_path)["warnings"]
    assert "still holds proof.pdf" in warning
