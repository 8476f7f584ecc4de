import re

import pytest

from propgen.inputs.dice_sets import load_set
from propgen.paper.stock import STOCKS
from tests.support.commands import build
from tests.support.pdfs import card_sides, print_faults

THREE_DICE = "119 218 317 416 515 614\n127 226 325 424 523 622\n175 274 373 472 571 670"


@pytest.mark.parametrize("numbers", [None, THREE_DICE])
def test_the_worked_example_is_a_real_roll_and_the_rule_gives_its_total(tmp_path, numbers):
    (tmp_path / "set.txt").write_text(numbers or "")
    source = str(tmp_path / "set.txt") if numbers else "heath"
    front = card_sides(build("dice card", set=source)["dice-card.pdf"])[0]
    line = next(line for line in front.lines if re.fullmatch(r"\d{3}( \d{3})+", line))
    roll = [int(face) for face in line.split()]
    assert all(face in die for face, die in zip(roll, load_set(source).dice, strict=True))
    ending = sum(face % 10 for face in roll)
    constant = int(re.search(r"Take that from (\d+)", front.text)[1])
    assert f"{constant - ending}{ending:02}" == str(sum(roll))
    assert f"Total {sum(roll)}" in front.lines


@pytest.mark.parametrize("stock", STOCKS)
def test_it_fits_every_stock(stock):
    assert print_faults(build("dice card", stock=stock)["dice-card.pdf"]) == []
