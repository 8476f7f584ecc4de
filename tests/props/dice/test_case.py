from io import BytesIO

import numpy as np
import pdfplumber
import pytest

from propgen.tricks.dice import DiceSet
from tests.support.commands import build, run, run_json
from tests.support.pdfs import MM, text_of
from tests.support.solids import UP, closed_solid, extents_of, floors

ONE_DIE = DiceSet.of([[107, 206, 305, 404, 503, 602]])


def test_the_card_has_the_shortcut_and_fits_the_slot(tmp_path):
    answer = run_json("dice", "case", "-o", tmp_path)
    files = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert set(files) == {"case.stl", "lid.stl", "case.3mf", "case.pdf"}
    assert answer["warnings"] == []
    assert closed_solid(files["case.stl"]).extents == pytest.approx(answer["case_mm"], abs=0.01)
    text = " ".join(text_of(files["case.pdf"]).split())
    assert "Take that from 50." in text
    assert "50 − 14 = 36" in text

    (slot,) = floors(closed_solid(files["lid.stl"]), UP, 1.6)
    with pdfplumber.open(BytesIO(files["case.pdf"])) as pdf:
        card = max(pdf.pages[0].rects, key=lambda rect: rect["width"] * rect["height"])
    play = sorted(extents_of(slot), reverse=True) - MM * np.array([card["width"], card["height"]])
    assert play == pytest.approx([0.6, 0.6], abs=0.01)


def test_the_plastic_is_the_same_for_any_numbers():
    other = DiceSet.of([[409, 508, 607, 706, 805, 904]])
    one, another = (build("dice case", set=dice) for dice in (ONE_DIE, other))
    for name in ("case.stl", "lid.stl"):
        assert one[name][80:] == another[name][80:]


@pytest.mark.parametrize("language", ["en", "de", "es", "fr"])
def test_the_shortcut_fits_the_smallest_card(language):
    assert "7" in text_of(build("dice case", set=ONE_DIE, size=5, language=language)["case.pdf"])


def test_a_case_too_large_for_a_small_bed_brings_a_warning():
    (warning,) = build("dice case", size=200, paper="letter").warnings
    assert "The case and lid cover" in warning


def test_a_gap_that_would_let_the_lid_fall_out_is_refused(tmp_path):
    result = run("dice", "case", "--lid-gap", "2", "-o", tmp_path)
    assert (result.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert "at most 0.6" in result.stderr
