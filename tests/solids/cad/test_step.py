import re

import pytest

from tests.support.commands import cadquery_or_skip

cq = cadquery_or_skip()

from propgen.solids.cad.step import write_step  # noqa: E402

PARTS = {f"die-{number}": cq.Solid.makeBox(number, 1, 1) for number in range(1, 8)}
PLACES = [(10.0 * number, 0, 0) for number in range(len(PARTS))]


@pytest.mark.parametrize(
    "title",
    ["Heath's dice", "');#1=X('<b>&amp; \\X2\\ \\ /* */", "Żółć Ωμέγα 骰子 🎲", "long " * 39 + "x"],
    ids=["apostrophe", "markup", "other alphabets", "long"],
)
def test_the_title_and_the_part_names_read_back(title, tmp_path):
    path = tmp_path / "dice.step"
    path.write_bytes(write_step(PARTS, PLACES, title))
    whole = cq.Assembly.importStep(str(path))
    assert whole.name == title
    assert [part.name for part in whole.children] == list(PARTS)
    assert [part.loc.toTuple()[0] for part in whole.children] == PLACES


def test_a_second_file_has_the_same_bytes():
    first = write_step(PARTS, PLACES, "Dice")
    assert write_step(PARTS, PLACES, "Dice") == first
    assert re.findall(rb"\d{4}-\d\d-\d\dT", first) == [b"2000-01-01T"]
