import io
import math

import pytest
from pypdf import PdfReader

from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.layout import CardLayout
from propgen.paper.stock import PAPERS, STOCKS
from tests.support.pdfs import card_sides, page_texts, print_faults


def label(text):
    return lambda pen: pen.text(5, 10, text, Type())


def imposed(layout, count=11):
    pieces = [Piece(label(f"front {n}"), label(f"back {n}")) for n in range(count)]
    return impose("Test", pieces, layout).finish()


def pairs(pdf, count=11):
    sides = {side.text: side for side in card_sides(pdf)}
    return [(sides[f"front {n}"], sides[f"back {n}"]) for n in range(count)]


def top_right(side):
    """The corner that meets the other side's top left, when a card turns like a page."""
    (x0, y0), (x1, y1) = side.top_left, side.bottom_right
    upright_or_inverted = (x1 > x0) == (y1 > y0)
    return (x1, y0) if upright_or_inverted else (x0, y1)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("stock", ["poker", "business", "a6", "avery-l7165"])
@pytest.mark.parametrize("flip", ["long", "short"])
def test_backs_land_on_their_fronts_the_same_way_up(paper, stock, flip):
    layout = CardLayout(STOCKS[stock], paper, f"duplex-{flip}")
    pdf = imposed(layout)
    width, height = layout.page
    for front, back in pairs(pdf):
        x, y = back.top_left
        seen_through = (width - x, y) if flip == "long" else (x, height - y)
        assert (front.page % 2, back.page) == (0, front.page + 1)
        assert seen_through == pytest.approx(top_right(front), abs=0.01)
    assert PdfReader(io.BytesIO(pdf)).viewer_preferences.duplex == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize(("sides", "sign"), [("duplex-long", 1), ("duplex-short", -1)])
def test_the_offset_moves_backs_right_and_down_as_one_reads_them(sides, sign):
    plain, moved = (
        imposed(CardLayout(STOCKS["business"], "a4", sides, offset), 1)
        for offset in [(0, 0), (2, -1)]
    )
    [(front, back)], [(moved_front, moved_back)] = pairs(plain, 1), pairs(moved, 1)
    assert moved_front.top_left == front.top_left
    expected = (back.top_left[0] + 2 * sign, back.top_left[1] - sign)
    assert moved_back.top_left == pytest.approx(expected, abs=0.01)


@pytest.mark.parametrize("stock", ["poker", "pocket", "a6"])
def test_a_fold_over_card_has_its_sides_joined_at_true_size(stock):
    for front, back in pairs(imposed(CardLayout(STOCKS[stock], "letter"))):
        assert back.top_left == pytest.approx(top_right(front), abs=0.01)
        assert math.dist(front.top_left, top_right(front)) == pytest.approx(
            STOCKS[stock].size.width, abs=0.01
        )


@pytest.mark.parametrize(
    ("stock", "page", "last_corner", "count"),
    [
        ("avery-5371", "letter", (4.25 * 25.4, 8.5 * 25.4), 10),
        ("avery-5388", "letter", (1.75 * 25.4, 7 * 25.4), 3),
        ("avery-l7165", "a4", (106.31, 216.23), 8),
    ],
)
@pytest.mark.parametrize("paper", PAPERS)
def test_ready_cut_sheets_keep_their_own_size_and_grid(paper, stock, page, last_corner, count):
    pdf = impose("Test", [Piece(label("x"))] * count, CardLayout(STOCKS[stock], paper)).finish()
    assert print_faults(pdf, PAPERS[page]) == []
    assert len(page_texts(pdf)) == 1
    assert card_sides(pdf)[-1].top_left == pytest.approx(last_corner, abs=0.01)


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("sides", ["fold", "duplex-short"])
def test_bleed_and_the_largest_offset_stay_inside_the_margins(paper, sides):
    def flooded(pen):
        pen.rect(STOCKS["poker"].box.inset(-9), fill=(0, 0, 0))

    layout = CardLayout(STOCKS["poker"], paper, sides, (5, -5), bleed=2)
    pdf = impose("Test", [Piece(flooded, flooded)] * 9, layout).finish()
    assert print_faults(pdf, PAPERS[paper]) == []
