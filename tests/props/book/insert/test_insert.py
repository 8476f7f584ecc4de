"""crib.pdf on every stock and in every style, read back from its cards."""

import io

import pytest
from fontTools.ttLib import TTFont

from propgen import resources
from propgen.errors import PropgenError
from propgen.inputs.dice_sets import format_set_file, load_set
from propgen.paper.stock import PAPERS, STOCKS
from propgen.tricks.book_test import list_forces
from propgen.tricks.dice_design import design
from tests.support.books import ENGLISH, PAGES, write_text_book
from tests.support.commands import build, run
from tests.support.pdfs import card_sides, print_faults, text_of

WORDS = dict(zip(PAGES, ENGLISH.split()[18:], strict=False)) | {30: "θάλασσα", 31: "гавань"}
LONG = "Donaudampfschifffahrtsgesellschaftskapitänswitwe"


def crib(words=WORDS, **options):
    typed = [f"{page}={word}" for page, word in words.items()]
    return build("book crib", word=typed, title="A Book", **options)["crib.pdf"]


def size_of(side):
    return sorted(abs(a - b) for a, b in zip(side.top_left, side.bottom_right, strict=True))


def test_each_row_has_the_sums_that_lead_to_its_page_and_word():
    lines, dice = card_sides(crib())[0].lines, load_set("heath")
    rows = [line.split() for line in lines if line[0].isdecimal()]
    by_sum = {int(key): row[-3:] for row in rows for key in row[:-3]}
    assert sorted(by_sum) == list(dice.rolls_by_sum)
    for digit_sum, row in by_sum.items():
        position, page = sorted(divmod(dice.total_for(digit_sum), 100))
        assert row == [str(page), str(position), WORDS[page]]


@pytest.mark.parametrize("stock", [*STOCKS, "palm"])
def test_every_stock_has_all_the_words_on_one_card_and_the_routine(stock):
    pdf = crib(stock=stock, paper="letter" if len(stock) % 2 else "a4")
    insert, *routine = card_sides(pdf)
    assert print_faults(pdf) == []
    assert set(WORDS.values()) <= set(insert.text.split())
    said = " ".join(" ".join(side.text for side in routine).split())
    assert all(part in said for part in ("money game", "Line up", "higher pair", "Skip any"))


@pytest.mark.parametrize(
    ("stock", "size"),
    [("pocket", [88.9, 139.7]), ("60x100", [60, 100]), ("3.5 x 2.5in", [63.5, 88.9])],
)
def test_the_insert_has_the_size_asked_for(stock, size):
    pdf = crib(stock=stock)
    assert size_of(card_sides(pdf)[0]) == pytest.approx(size, abs=0.01)
    assert print_faults(pdf, PAPERS["a4"]) == []


def test_the_type_grows_with_the_stock():
    def points(stock):
        return max(char["size"] for char in card_sides(crib(stock=stock))[0].chars)

    assert 8 < points("poker") < 13 < points("pocket") < points("140x200")


@pytest.mark.parametrize("stock", ["pocket", "bridge", "palm", "35x50"])
def test_a_long_word_is_never_clipped(stock):
    pdf = crib(WORDS | {27: LONG}, stock=stock)
    assert LONG in text_of(pdf).replace(" ", "")
    assert print_faults(pdf) == []


@pytest.mark.parametrize(
    ("stock", "exit_code"), [("3x5", 0), ("9x9", 1), ("400x90", 1), ("big", 2)]
)
def test_impossible_stocks_are_refused(stock, exit_code, tmp_path):
    assert run("book", "crib", "--stock", stock, "-o", tmp_path).exit_code == exit_code


@pytest.mark.parametrize(
    ("style", "rows"),
    [
        ("shopping", ["Paint, white Lantern 12.79", "Gloves, size 9 Than-Tec 32.80"]),
        ("addresses", ["Cath Lowe 451 27 23 cath@lantern.org", "Dev Shah 768 28 22 dev@than.com"]),
    ],
)
def test_a_disguise_holds_the_words_and_gives_nothing_away(style, rows):
    pdf = crib(WORDS | {27: "lantern", 28: "than"}, style=style)
    insert, routine = card_sides(pdf)
    assert set(rows) <= set(insert.lines)
    assert not {"page", "word", "sum", "book", "dice"} & set(insert.text.lower().split())
    assert "A Book" in routine.text
    assert print_faults(pdf) == []


def test_a_long_crib_on_a_small_stock_takes_more_cards(tmp_path):
    dice = design(9, 90)
    (tmp_path / "set.toml").write_bytes(format_set_file(dice))
    words = {force.page: f"word{force.page}" for force in list_forces(dice)}
    pdf = crib(words, set=str(tmp_path / "set.toml"), stock="50x40")
    assert set(words.values()) <= set(text_of(pdf).split())
    assert not set(words.values()) <= set(card_sides(pdf)[0].text.split())
    assert print_faults(pdf) == []


def test_neighbours_stand_either_side_of_the_word(tmp_path):
    made = write_text_book(tmp_path / "book.txt")
    pdf = build("book crib", book=made.path, neighbours=True)["crib.pdf"]
    assert f"5 45 5 {' '.join(made.word(45, n) for n in (4, 5, 6))}" in card_sides(pdf)[0].lines
    assert print_faults(pdf) == []


def test_a_letter_that_the_font_lacks_costs_its_row_until_a_font_has_it(tmp_path):
    result = build("book crib", word=["25=門", "26=lamp"])
    assert {"25 25 25 (roll again)", "24 26 26 24 lamp"} <= {
        *card_sides(result["crib.pdf"])[0].lines
    }
    assert result.facts["entries"][0]["word"] == "門"
    assert any("no '門'" in warning and "`font`" in warning for warning in result.warnings)
    font, data = TTFont(resources.font_path("narrow")), io.BytesIO()
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[ord("門")] = table.cmap[ord("H")]
    font.save(data)
    (tmp_path / "gate.ttf").write_bytes(data.getvalue())
    assert "25 25 門" in text_of(crib({25: "門"}, font=tmp_path / "gate.ttf"))


def test_a_file_that_is_no_font(tmp_path):
    (tmp_path / "font.ttf").write_text("hello")
    with pytest.raises(PropgenError, match="not a TrueType font"):
        crib(font=tmp_path / "font.ttf")


def test_a_word_that_would_be_printed_backwards_is_refused():
    with pytest.raises(PropgenError, match="page 25 is written from right to left"):
        crib({25: "שלום"})
