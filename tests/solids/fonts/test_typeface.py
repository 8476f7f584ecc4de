import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from propgen.errors import PropgenError
from propgen.solids.fonts.typeface import read_typeface
from tests.support import fonts
from tests.support.fonts import HEIGHT, WIDTH, bars

PLAIN = fonts.truetype(bars())
REWOUND = {
    digit: [(right, bottom, left, top) for left, bottom, right, top in boxes]
    for digit, boxes in bars().items()
}


@pytest.mark.parametrize(
    "font",
    [PLAIN, fonts.cff(bars()), fonts.truetype(REWOUND)],
    ids=["truetype", "cff", "wound the other way"],
)
def test_overlapping_contours_merge_and_are_measured(font):
    eight = read_typeface(font, "bars")["8"]
    (piece,) = eight.ink.decompose()
    assert piece.num_contour() == 3
    assert piece.area() == pytest.approx((WIDTH * HEIGHT - 2 * 280 * 200) / HEIGHT**2)
    assert eight.stroke == pytest.approx(100 / HEIGHT, abs=0.002)
    assert eight.counter == pytest.approx(200 / HEIGHT, abs=0.002)


def test_a_variable_font_is_read_at_semibold_not_at_its_thin_default():
    typeface = read_typeface(fonts.variable(bars(20), bars(180)), "bars")
    assert typeface["8"].stroke == pytest.approx(120 / HEIGHT, abs=0.002)


def test_one_hairline_sets_the_thinnest_stroke():
    barred_seven = bars() | {"7": [*bars()["7"], (100, 340, WIDTH, 360)]}
    typeface = read_typeface(fonts.truetype(barred_seven), "bars")
    assert typeface["7"].stroke == pytest.approx(20 / HEIGHT, abs=0.002)


def test_a_nick_in_a_stroke_does_not():
    nicked = [(0, 0, 100, 340), (0, 330, 60, 370), (0, 360, 100, HEIGHT)]
    typeface = read_typeface(fonts.truetype(bars() | {"1": nicked}), "bars")
    assert typeface["1"].stroke == pytest.approx(100 / HEIGHT, abs=0.002)


def test_the_ring_round_a_dot_counts_as_a_counter():
    dotted = bars() | {"0": [*bars()["0"], (130, 300, 350, 400)]}
    assert read_typeface(fonts.truetype(dotted), "bars")["0"].counter == pytest.approx(
        30 / HEIGHT, abs=0.001
    )


@pytest.mark.parametrize(
    ("font", "message"),
    [
        (b"", "is damaged"),
        (b"%PDF-1.7 and so on", "is damaged"),
        (PLAIN[:300], "is damaged"),
        (fonts.truetype({d: b for d, b in bars().items() if d not in "47"}), "the digits 4, 7"),
        (fonts.truetype(bars() | {"5": []}), "lacks the digit 5"),
        (fonts.truetype(bars() | {"5": bars()["6"]}), "the same shape"),
        (fonts.truetype(bars() | {"1": [(x, 0, x + 9, 9) for x in range(1500)]}), "intricate"),
    ],
    ids=["empty", "misnamed", "cut short", "unmapped", "blank", "twins", "intricate"],
)
def test_a_bad_font_is_refused_by_name(font, message):
    with pytest.raises(PropgenError, match=f"mine.ttf.*{message}.*leave --font out") as refusal:
        read_typeface(font, "mine.ttf")
    assert refusal.value.option == "font"


@given(st.integers(0, len(PLAIN) - 1), st.binary(min_size=1, max_size=4))
def test_a_corrupted_font_gives_digits_or_a_refusal(place, junk):
    font = PLAIN[:place] + junk + PLAIN[place + len(junk) :]
    with contextlib.suppress(PropgenError):
        assert all(glyph.ink.area() > 0 for glyph in read_typeface(font, "bars").values())
