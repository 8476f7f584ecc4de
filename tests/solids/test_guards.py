import re
from dataclasses import replace

import pytest

from propgen.errors import PropgenError
from propgen.messages import WayOut, find_records
from propgen.solids.guards import check_layout, will_print
from tests.support import fonts
from tests.support.solids import EVERY_DIGIT, layout_of


def remedies(error):
    """Each way out that the message offers, as changes to the layout."""
    for way_out in str(error).rpartition(" Use ")[2].split(" or "):
        flags = re.findall(r"--([a-z-]+) (\d+(?:\.\d+)?|[a-z]+)", way_out)
        yield {
            name.replace("-", "_"): value if value.isalpha() else float(value)
            for name, value in flags
        }


@pytest.mark.parametrize(
    ("choices", "cause", "option"),
    [
        ({"size": 12}, "thinnest stroke", "size"),
        ({"size": 2}, "no room for digits", "size"),
        ({"size": 500}, "too large", "size"),
        ({"font": fonts.truetype(fonts.bars(30))}, "thinnest stroke", "size"),
        ({"font": fonts.truetype(fonts.bars(215))}, "smallest counter", "size"),
        ({"digit_height": 11}, "reach the fillet", "digit_height"),
        ({"digit_height": 4}, "thinnest stroke", "digit_height"),
        ({"fillet": 6}, "Clear of the 6 mm fillet", "fillet"),
        ({"fillet": 15}, "no room for digits", "fillet"),
        ({"fillet": 0.01}, "too small to print", "fillet"),
        ({"depth": 0.05}, "would vanish", "depth"),
        ({"depth": 6}, "would meet", "depth"),
        ({"depth": 30}, "would meet", "depth"),
        ({"depth": 2.5, "digit_height": 8.5}, "would meet", "depth"),
        ({"size": 3, "fillet": 99, "depth": 99}, "no room for digits", "depth"),
        ({"finned": True, "fillet": 0}, "fins would mark the faces", "fillet"),
        ({"inlay_depth": 0.1}, "would vanish", "inlay_depth"),
        ({"inlay_depth": 6}, "6 mm deep would meet", "inlay_depth"),
        ({"inlay_depth": 2.5, "digit_height": 8.5}, "2.5 mm deep would meet", "inlay_depth"),
        ({"clearance": 0.15, "fillet": 9, "size": 50}, "cut through the tiles", "fillet"),
        ({"clearance": 0.15, "size": 14}, "no room for their pegs", "size"),
        ({"clearance": 0.15, "digit_height": 5}, r"stroke.* Use \S+ [\d.]+\.$", "digit_height"),
        ({"clearance": 0.15, "digit_height": 9.2}, "reach the fillet", "digit_height"),
    ],
    ids=lambda value: value if isinstance(value, str) else "+".join(value),
)
def test_a_refusal_names_the_cause_and_values_that_work(choices, cause, option):
    layout = layout_of(**choices)
    with pytest.raises(PropgenError, match=cause) as refusal:
        check_layout(layout)
    assert refusal.value.option == option
    for remedy in remedies(refusal.value):
        check_layout(replace(layout, **remedy))


def test_a_remedy_of_several_settings_works_as_a_whole():
    layout = layout_of(size=12, digit_height=5)
    with pytest.raises(PropgenError) as refusal:
        check_layout(layout)
    (way_out,) = find_records(refusal.value.message, WayOut)
    changes = {setting.option: setting.value for setting in way_out.changes}
    assert changes["digit_height"] is None
    check_layout(replace(layout, **changes))


def test_the_size_offered_is_the_smallest_that_works():
    with pytest.raises(PropgenError) as refusal:
        check_layout(layout_of(size=10))
    size = next(remedies(refusal.value))["size"]
    assert not will_print(layout_of(size=size - 0.5))


@pytest.mark.parametrize("size", [15, 20, 40])
def test_inlays_are_deep_by_default_and_leave_the_digits_their_size(size):
    layout = layout_of(size=size)
    assert layout.inlay == 1.2
    assert layout.lettering.height == layout_of(size=size, inlay_depth=0.6).lettering.height


def test_inlays_are_shallower_where_the_digits_leave_no_room():
    layout = layout_of(fillet=0.5)
    assert 0.6 <= layout.inlay < 1
    assert layout_of(fillet=0.5, inlay_depth=layout.inlay).lettering == layout.lettering


def test_resin_allows_what_a_nozzle_cannot_draw():
    assert will_print(layout_of(size=12, printer="resin"))
    with pytest.raises(PropgenError, match="--printer resin"):
        check_layout(layout_of(size=12))


def test_digits_are_the_largest_that_fit():
    height = layout_of().lettering.height
    assert will_print(layout_of(digit_height=height - 0.01))
    assert not will_print(layout_of(digit_height=height + 0.01))
    assert layout_of(("111", "117") * 3).lettering.height > layout_of(EVERY_DIGIT).lettering.height
