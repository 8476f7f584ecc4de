import re
from collections import Counter
from functools import cache
from itertools import combinations, permutations, product

import numpy as np
import pytest
import shapely

from propgen.errors import PropgenError
from propgen.inputs.dice_sets import format_set_file, load_set
from propgen.paper.stock import PAPERS
from propgen.props.dice.nets.lettering import Mark
from propgen.tricks.dice_design import design
from tests.support.commands import build, run
from tests.support.paper_dice import cut_out, fold, in_space
from tests.support.pdfs import page_texts, print_faults, text_of

HEATH = sorted(sorted(die) for die in load_set("heath").dice)
STYLES = ("glue", "strips", "stickers")


@cache
def nets(paper="a4", **options):
    return build("dice net", paper=paper, **options)["nets.pdf"]


def side_of_cube(move):
    """Which way the printed side of a folded panel faces."""
    return tuple(-move[:3, 2].round())


@pytest.mark.parametrize(("paper", "size"), [("a4", 30), ("letter", 15), ("a4", 22.5), ("a4", 60)])
def test_each_net_folds_into_a_cube_with_the_right_six_numbers(paper, size):
    pieces = cut_out(nets(paper, size=size))
    assert sorted(piece.numbers for piece in pieces) == HEATH
    for piece in pieces:
        moves = fold(piece)
        corners = np.vstack([in_space(moves[face], face.shape) for face in piece.faces])
        assert np.ptp(corners, axis=0) == pytest.approx([size] * 3, abs=0.05)
        assert len({side_of_cube(moves[face]) for face in piece.faces}) == 6
        for face in piece.faces:
            assert face.shape.area == pytest.approx(size**2, rel=0.003)


@pytest.mark.parametrize("size", [15, 30])
def test_each_seam_has_one_tab_which_lands_under_its_own_letter(size):
    for piece in cut_out(nets(size=size)):
        moves = fold(piece)
        tabs = [panel for panel in piece.panels if not panel.number]
        face_on = {side_of_cube(moves[face]): face for face in piece.faces}
        seams, landed = set(), []
        for tab in tabs:
            (parent,) = (f for f in piece.faces if f.shape.intersection(tab.shape).length > 1)
            cover = face_on[side_of_cube(moves[tab])]
            assert cover.shape.intersection(parent.shape).length < 1  # a seam, not a crease
            seams.add(frozenset((parent, cover)))
            onto_cover = np.linalg.inv(moves[cover]) @ moves[tab]
            shape = shapely.Polygon(in_space(onto_cover, tab.shape)[:, :2])
            ((letter, _),) = tab.texts
            assert cover.shape.buffer(0.05).contains(shape)
            assert [text for text, at in cover.texts if shape.contains(at) and text.islower()] == [
                letter
            ]
            landed.append(shape)
        assert len(seams) == len(tabs) == 7
        assert sorted(tab.texts[0][0] for tab in tabs) == list("abcdefg")
        assert all(a.intersection(b).area < 0.2 for a, b in combinations(landed, 2))


def as_a_band(strip, size):
    """The strip's letter, and for each of its panels the side of the cube and what it says."""
    moves = fold(strip)
    (letter,) = {text for face in strip.faces for text, _ in face.matching("[a-c]")}
    points = np.vstack([in_space(moves[panel], panel.shape) for panel in strip.panels])
    assert np.ptp(points, axis=0) == pytest.approx([size] * 3, abs=0.05)
    head, *_, tail = sorted(strip.panels, key=lambda panel: panel.shape.centroid.coords[0])
    assert not head.number
    assert not tail.number
    assert side_of_cube(moves[head]) == side_of_cube(moves[tail])
    assert head.shape.area + tail.shape.area > 1.5 * size**2  # the ends overlap well
    return [
        (side_of_cube(moves[panel]), letter, panel.number or panel.matching("under .")[0][0][-1])
        for panel in strip.panels
    ]


def rotations():
    turns = (np.diag(signs)[list(axes)] for axes in permutations(range(3)) for signs in SIGNS)
    return [turn for turn in turns if np.linalg.det(turn) > 0]


SIGNS = list(product((1, -1), repeat=3))


def plaits(bands):
    """Every way of laying the bands round a cube that obeys all their "under" labels."""
    laid = [
        {tuple((tuple(turn @ side), *rest) for side, *rest in band) for turn in rotations()}
        for band in bands[1:]
    ]
    for others in product(*laid):
        panels = [panel for band in (bands[0], *others) for panel in band]
        shown = {side: (strip, says) for side, strip, says in panels if isinstance(says, int)}
        tucked = [(side, strip, says) for side, strip, says in panels if isinstance(says, str)]
        if len(shown) == 6 and all(shown[side][0] == says for side, _, says in tucked):
            yield shown, tucked


@pytest.mark.parametrize(("paper", "size"), [("a4", 30), ("letter", 15)])
def test_three_strips_plait_into_a_cube_that_holds_itself(paper, size):
    by_die = {}
    for strip in cut_out(nets(paper, size=size, style="strips")):
        (name,) = (text for panel in strip.panels for text, _ in panel.matching(r"A\d"))
        by_die.setdefault(name, []).append(as_a_band(strip, size))
    dice = []
    for bands in by_die.values():
        shown, tucked = next(plaits(bands))
        dice.append(sorted(number for _, number in shown.values()))
        # Each band is held down on two opposite sides, its ends among them, by a band that is
        # held in turn. So none is outermost, and none can be lifted or slid off.
        assert {(strip, over) for _, strip, over in tucked} == {("a", "b"), ("b", "c"), ("c", "a")}
        for letter in "abc":
            one, other = {side for side, strip, _ in tucked if strip == letter}
            assert not np.add(one, other).any()
    assert sorted(dice) == HEATH


@pytest.mark.parametrize("size", [12, 30])
def test_stickers_come_in_blocks_of_one_die_and_fit_inside_a_face(size):
    squares = cut_out(nets(size=size, style="stickers"))
    for square in squares:
        assert all(0.89 * size < side < size for side in square.panels[0].sides)
    blocks = shapely.union_all([square.outline.buffer(0.1) for square in squares]).geoms
    dice = [sorted(s.numbers[0] for s in squares if b.contains(s.outline)) for b in blocks]
    assert sorted(dice) == HEATH


@pytest.mark.parametrize("style", STYLES)
def test_every_number_stands_on_a_line(style):
    for face in (face for piece in cut_out(nets(style=style)) for face in piece.faces):
        ((_, number),) = face.matching(r"\d+")
        (line,) = (shape for shape in face.inked if shape.length > 20)
        assert line.centroid.x == pytest.approx(number.x, abs=0.1)
        assert line.centroid.y > number.y + 4


@pytest.mark.parametrize("style", STYLES)
def test_unnumbered_dice_have_the_same_shape_and_a_line_to_write_on(style):
    pdf = nets(style=style, unnumbered=True)
    assert "Heath" not in text_of(pdf)
    for blank, numbered in zip(cut_out(pdf), cut_out(nets(style=style)), strict=True):
        assert blank.outline.equals(numbered.outline)
        assert blank.numbers == []
        assert [panel.inked for panel in blank.panels] == [p.inked for p in numbered.panels]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_set_takes_one_sheet_and_each_copy_has_its_own_mark(paper):
    pieces = cut_out(nets(paper, copies=6))
    assert Counter((p.page, p.mark) for p in pieces) == dict.fromkeys(enumerate("ABCDEF", 1), 5)
    for mark in "ABCDEF":
        assert sorted(piece.numbers for piece in pieces if piece.mark == mark) == HEATH


def test_marks_never_repeat_and_have_no_digits():
    letters = {Mark(number).letters for number in range(1000)}
    assert len(letters) == 1000
    assert all(map(str.isalpha, letters))


@pytest.mark.parametrize(("style", "size"), [("glue", 17), ("glue", 30), ("glue", 41.3)])
def test_nets_leave_room_for_scissors(style, size):
    pieces = cut_out(nets(style=style, size=size, copies=4), pages=1)
    assert min(a.outline.distance(b.outline) for a, b in combinations(pieces, 2)) > 2.95


@pytest.mark.parametrize("style", STYLES)
def test_a_size_that_cannot_fit_is_refused_with_the_largest_that_can(style):
    with pytest.raises(PropgenError, match="too large") as refusal:
        nets(style=style, size=1e9)
    largest = int(re.search(r"fits is (\d+) mm", str(refusal.value))[1])
    assert largest > 50
    assert print_faults(nets(style=style, size=largest), PAPERS["a4"]) == []
    with pytest.raises(PropgenError, match="too large"):
        nets(style=style, size=largest + 1)


@pytest.mark.parametrize("wrong", ["--size=5", "--size=0", "--size=12in", "--copies=0"])
def test_bad_input_leaves_no_file(wrong, tmp_path):
    assert run("dice", "net", wrong, "-o", tmp_path).exit_code == 1
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("style", STYLES)
def test_the_smallest_dice_print_cleanly_in_colour_with_numbered_pictures(style):
    pdf = nets("letter", style=style, size=12 if style == "stickers" else 15, colour=True)
    assert print_faults(pdf, PAPERS["letter"]) == []
    assert re.findall(r"^([1-4]) [A-Z]", page_texts(pdf)[0], re.M) == list("1234")
    assert "100 mm" in text_of(pdf)


def test_another_set_keeps_its_dice_together(tmp_path):
    dice = design(8, 80)
    (tmp_path / "eight.toml").write_bytes(format_set_file(dice))
    pieces = cut_out(nets(set=str(tmp_path / "eight.toml"), copies=2))
    assert [piece.numbers for piece in pieces] == [sorted(die) for die in dice.dice] * 2
    assert [piece.mark for piece in pieces] == ["A"] * 8 + ["B"] * 8
    assert pieces[-1].page == 4


def test_the_same_input_gives_the_same_bytes():
    assert build("dice net", paper="a4")["nets.pdf"] == nets()
