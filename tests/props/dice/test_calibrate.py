from io import BytesIO

import pytest
from pypdf import PdfReader

from tests.support.commands import build, run, run_json
from tests.support.solids import closed_solid


def test_it_writes_a_sheet_and_a_tile_lighter_than_a_die(tmp_path):
    run_json("calibrate", "--paper", "letter", "--sides", "duplex-short", "-o", tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {
        "calibration.pdf",
        "test-tile.stl",
        "test-fit.stl",
    }
    front, _ = PdfReader(BytesIO((tmp_path / "calibration.pdf").read_bytes())).pages
    assert front.mediabox.width == pytest.approx(612)
    assert "short edge" in " ".join(front.extract_text().split())
    assert closed_solid((tmp_path / "test-tile.stl").read_bytes()).volume < 20**3


def test_the_tile_follows_the_size_of_the_dice():
    small, large = (build("calibrate", size=size, printer="resin") for size in (12, 30))
    lengths = [closed_solid(result["test-tile.stl"]).extents[0] for result in (small, large)]
    assert "test-fit.stl" not in [file.name for file in small.files]  # resin takes no tiles
    assert lengths[1] > 2 * lengths[0]


def test_digits_that_no_die_could_have_are_refused(tmp_path):
    result = run("calibrate", "--size", "8", "-o", tmp_path)
    assert result.exit_code == 1
    assert "Use --size" in result.stderr
