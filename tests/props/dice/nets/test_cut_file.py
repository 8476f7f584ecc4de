from functools import cache
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely

from propgen.inputs.dice_sets import load_set
from propgen.paper.stock import PAPERS
from tests.support.commands import build, run_json
from tests.support.paper_dice import cut_by_machine, cut_out, fold, in_space, svg_paths

HEATH = sorted(sorted(die) for die in load_set("heath").dice)
CASES = [("glue", "a4"), ("strips", "letter"), ("stickers", "letter")]


@cache
def made(style, paper, **options):
    result = build("dice net", svg=True, style=style, paper=paper, **options)
    pages = range(1, result.facts["sheets"] + 1)
    assert [file.name for file in result.files] == ["nets.pdf", *(f"nets-{n}.svg" for n in pages)]
    return result["nets.pdf"], [file.data for file in result.files[1:]]


def test_the_nets_fold_into_the_right_dice():
    _, (svg,) = made("glue", "a4")
    pieces = cut_by_machine(svg)
    assert sorted(piece.numbers for piece in pieces) == HEATH
    for piece in pieces:
        moves = fold(piece)
        corners = np.vstack([in_space(moves[panel], panel.shape) for panel in piece.panels])
        assert np.ptp(corners, axis=0) == pytest.approx([30] * 3, abs=0.01)
        assert len({tuple(moves[face][:3, 2].round()) for face in piece.faces}) == 6
        assert len(piece.panels) == 6 + 7


@pytest.mark.parametrize(("style", "paper"), CASES[1:])
def test_each_sheet_has_the_pieces_of_its_page_in_the_pdf(style, paper):
    pdf, svgs = made(style, paper)
    pieces = [(page, piece) for page, svg in enumerate(svgs, 1) for piece in cut_by_machine(svg)]
    for (page, piece), printed in zip(pieces, cut_out(pdf), strict=True):
        assert (page, piece.numbers) == (printed.page, printed.numbers)
        assert piece.outline.hausdorff_distance(printed.outline) < 0.02
        assert len(piece.panels) == len(printed.panels)


@pytest.mark.parametrize(("style", "paper"), CASES)
def test_it_is_plain_paths_in_millimetres_with_a_colour_for_each_job(style, paper):
    root = ElementTree.fromstring(made(style, paper)[1][0])
    width, height = (f"{side:g}" for side in PAPERS[paper])
    assert root.attrib == {
        "width": f"{width}mm",
        "height": f"{height}mm",
        "viewBox": f"0 0 {width} {height}",
    }
    assert {part.tag.partition("}")[2] for part in root.iter()} == {"svg", "g", "path"}
    paints = [{(path.get("fill"), path.get("stroke")) for path in group} for group in root]
    assert len(set.union(*paints)) == len(paints) == (4 if style == "stickers" else 5)
    assert {name for part in root.iterfind(".//*") for name in part.attrib} == {
        *("id", "d", "fill", "stroke", "stroke-width")
    }


@pytest.mark.parametrize(("style", "paper"), CASES)
def test_outlines_are_closed_no_line_is_drawn_twice_and_the_square_is_true(style, paper):
    paths = svg_paths(made(style, paper)[1][0])
    cuts, scores = ([line for (line,) in paths.get(name, [])] for name in ("cuts", "scores"))
    (square,), _label = paths["size-check"]
    assert all(cut.is_ring for cut in cuts)
    lines = [*cuts, *scores, square]
    assert shapely.union_all(lines).length == pytest.approx(sum(line.length for line in lines))
    assert np.ptp(square.coords, axis=0) == pytest.approx([20, 20])
    assert not any(shapely.Polygon(cut.coords).intersects(square) for cut in cuts)


@pytest.mark.parametrize(("style", "paper"), CASES)
def test_the_small_print_has_a_group_of_its_own(style, paper):
    paths = svg_paths(made(style, paper)[1][0])
    numbers, labels = (
        np.array([np.ptp(shapely.get_coordinates(path), axis=0) for path in paths[name]])
        for name in ("numbers", "labels")
    )
    assert len(numbers) == 2 * len(paths["cuts"]) * {"glue": 6, "strips": 2, "stickers": 1}[style]
    assert numbers[:, 0].min() > 12  # a number or its line, and nothing else
    assert labels[:, 1].max() < 3.5


def test_stickers_stay_in_blocks_of_one_die():
    stickers = cut_by_machine(made("stickers", "letter")[1][0])
    blocks = shapely.union_all([sticker.outline.buffer(3) for sticker in stickers]).geoms
    dice = [sorted(s.numbers[0] for s in stickers if b.contains(s.outline)) for b in blocks]
    assert sorted(dice) == HEATH


def test_unnumbered_nets_are_cut_blank():
    _, (svg,) = made("glue", "a4", unnumbered=True)
    assert [piece.numbers for piece in cut_by_machine(svg)] == [[]] * 5


def test_sheets_left_from_a_longer_run_are_named(tmp_path):
    run_json("dice", "net", "--svg", "--style", "strips", "-o", tmp_path)
    (warning,) = run_json("dice", "net", "--svg", "-o", tmp_path)["warnings"]
    assert "still holds nets-2.svg from" in warning
