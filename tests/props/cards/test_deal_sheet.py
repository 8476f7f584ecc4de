"""The dealing sheet, read back from its PDF."""

import io
import re
from itertools import product

import pdfplumber
import pytest

from propgen import limits
from propgen.paper.stock import PAPERS
from tests.support.commands import build, run, run_json
from tests.support.pdfs import print_faults, text_of
from tests.tricks.test_dealing import PUBLISHED_27


@pytest.mark.parametrize(
    ("arguments", "rounds", "position", "pickups"),
    [
        ([], 3, 11, [1, 1, 1]),
        (["--columns", 7, "--rows", 7], 2, 25, [3, 3]),
        (["--columns", 4, "--rows", 4], 2, 8, [3, 1]),
        (["--cards", 27, "--target", 20], 3, 20, [1, 0, 2]),
        (["--rows", 9, "--target", 20], 3, 20, [1, 0, 2]),
        (["--rows", 9, "--spell", "Happy birthday, Zoë!"], 3, 16, [0, 2, 1]),
    ],
)
def test_the_plan_is_reported(tmp_path, arguments, rounds, position, pickups):
    facts = run_json("deal", "sheet", *arguments, "-o", tmp_path)
    assert (facts["rounds"], facts["position"], facts["pickups"]) == (rounds, position, pickups)
    text = text_of((tmp_path / "deal.pdf").read_bytes())
    assert [int(above) for above in re.findall(r"(\d+) above,", text)] == pickups
    assert facts["spelling"] in text


def test_the_27_card_sheet_has_the_published_table():
    text = text_of(build("deal sheet", rows=9)["deal.pdf"])
    printed = re.findall(r"(\d+) (top|middle|bottom), (\w+), (top|middle|bottom)", text)
    positions = {tuple(pickups): position for position, *pickups in printed}
    in_order = product(("top", "middle", "bottom"), repeat=3)
    assert " ".join(positions[pickups] for pickups in in_order) == PUBLISHED_27


def test_the_27_card_sheet_explains_base_three():
    text = text_of(build("deal sheet", rows=9, target=20)["deal.pdf"])
    assert "19 = 2 × 9 + 0 × 3 + 1 × 1, written 201" in text
    rows = re.findall(r"(\d+) \w+, \w+, \w+ ([012]{3})", text)
    assert [(int(n), int(digits, 3)) for n, digits in rows] == [(n + 1, n) for n in range(27)]
    assert "base three" not in text_of(build("deal sheet")["deal.pdf"])


@pytest.mark.parametrize(
    ("options", "grid"),
    [
        *(({"cards": 21}, (3, 7)), ({"cards": 49}, (7, 7)), ({"cards": 52}, (4, 13))),
        *(({"cards": 45, "columns": 3}, (3, 15)), ({"cards": 20, "rows": 10}, (2, 10))),
    ],
)
def test_a_number_of_cards_chooses_its_grid(options, grid):
    facts = build("deal sheet", **options).facts
    assert (facts["columns"], facts["rows"]) == grid


def test_the_terminal_stays_in_english():
    assert build("deal sheet", language="de").notes == build("deal sheet").notes


def test_the_diagram_shades_the_cards_as_they_converge():
    with pdfplumber.open(io.BytesIO(build("deal sheet")["deal.pdf"])) as document:
        page = document.pages[0]
        boxes = [(c["x0"], c["top"], c["x1"], c["bottom"]) for c in page.curves if c["fill"]]
        texts = [page.crop(box).extract_text() for box in boxes]
    shaded = [int(text) for text in texts if text.isdigit()]
    assert shaded == [*range(1, 22), *range(8, 15), *range(10, 13), 11]


@pytest.mark.parametrize(
    ("columns", "rows", "target"),
    [(2, 1, 2), (2, 26, 9), (3, 17, 5), (26, 2, 7), (50, 1, 3), (15, 15, 100), (2, 50, 30)],
)
def test_awkward_grids_are_fit_to_print(columns, rows, target):
    result = build("deal sheet", columns=columns, rows=rows, target=target, paper="letter")
    assert print_faults(result["deal.pdf"], PAPERS["letter"]) == []


def test_the_largest_grid_is_fit_to_print():
    pdf = build("deal sheet", columns=limits.GRID_SIDE, rows=limits.GRID_SIDE)["deal.pdf"]
    assert print_faults(pdf) == []


@pytest.mark.parametrize(
    ("arguments", "exit_code", "message"),
    [
        (["--columns", 1], 1, "single column"),
        (["--cards", 23], 1, "Try --cards 22 or --cards 24"),
        (["--cards", 27, "--columns", 4], 2, "do not fill a grid with --columns 4"),
        (["--target", 22], 1, "Choose 1 to 21"),
        (["--target", 0], 1, "Choose 1 to 21"),
        (["--rows", 10**12], 1, "too many"),
        (["--spell", "1234"], 1, "have 0 letters"),
        (["--spell", "a" + "!" * 300], 1, "too long to spell"),
        (["--spell", "Ann", "--target", 4], 2, "spell to position 3"),
    ],
)
def test_impossible_sheets_are_refused(tmp_path, arguments, exit_code, message):
    result = run("deal", "sheet", *arguments, "-o", tmp_path)
    assert result.exit_code == exit_code
    assert message in result.stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("cards", "words"), [(27, "19 = 2 · 9 + 0 · 3 + 1 · 1"), (49, "25 3 – 3")], ids=["sum", "list"]
)
def test_german_numbers_are_written_as_in_its_schools(cards, words):
    made = build("deal sheet", cards=cards, target=20, language="de")
    assert words in text_of(made["deal.pdf"])
