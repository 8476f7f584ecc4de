"""Cuts out and folds paper dice, knowing nothing but a PDF's own paths and text, or an SVG's."""

import re
from dataclasses import dataclass
from functools import lru_cache, reduce
from xml.etree import ElementTree

import numpy as np
import shapely
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib import parse_path
from manifold3d import CrossSection

from propgen.resources import font_path
from tests.support.ink import BLACK, find_paths, find_words, open_pdf
from tests.support.solids import read_digits


@dataclass(eq=False)
class Panel:
    """A part of a piece that stays flat."""

    shape: shapely.Polygon
    texts: list[tuple[str, shapely.Point]]
    inked: list[shapely.Polygon]  # solid black shapes on it

    def matching(self, pattern):
        return [(text, at) for text, at in self.texts if re.fullmatch(pattern, text)]

    @property
    def number(self):
        numbers = self.matching(r"\d+")
        assert len(numbers) <= 1
        return int(numbers[0][0]) if numbers else None

    @property
    def sides(self):
        left, top, right, bottom = self.shape.bounds
        return right - left, bottom - top


@dataclass(eq=False)
class CutOut:
    page: int
    outline: shapely.Polygon
    panels: list[Panel]

    @property
    def faces(self):
        return [panel for panel in self.panels if panel.number]

    @property
    def numbers(self):
        return sorted(face.number for face in self.faces)

    @property
    def mark(self):
        (mark,) = {text for face in self.faces for text, _ in face.matching("[A-Z]+")}
        return mark


@lru_cache(maxsize=16)
def cut_out(pdf, pages=None):
    """Every piece within a solid black outline, creased along the dashed lines inside it."""
    with open_pdf(pdf) as document:
        indices = range(len(document))[:pages]
        return [piece for index in indices for piece in _pieces_on(document[index], index + 1)]


def svg_paths(svg):
    """For each group, its paths. A path is a list of lines, and a closed line ends at its start."""
    groups = ElementTree.fromstring(svg)
    return {group.get("id"): [_lines_of(path.get("d")) for path in group] for group in groups}


def cut_by_machine(svg):
    """The pieces, with their numbers read from the shapes of the digits."""
    paths = svg_paths(svg)
    cuts = [shapely.Polygon(line.coords) for (line,) in paths["cuts"]]
    folds = [line for (line,) in paths.get("scores", [])]
    inked = [
        reduce(shapely.symmetric_difference, (shapely.Polygon(line.coords) for line in path))
        for path in paths["numbers"]
    ]
    texts = [(_as_number(shape), shape.envelope) for shape in inked]
    return list(_pieces(1, cuts, folds, [(text, box) for text, box in texts if text], inked))


def _lines_of(path):
    steps, lines = RecordingPen(), []
    parse_path(path, steps)
    for command, points in steps.value:
        if command == "moveTo":
            lines.append([])
        if command == "curveTo":
            a, b, c, d = np.array([lines[-1][-1], *points])
            lines[-1].append((a + 3 * b + 3 * c + d) / 8)
        lines[-1] += lines[-1][:1] if command == "closePath" else points[-1:]
    return [shapely.LineString(line) for line in lines]


def _as_number(shape):
    rings = shapely.get_rings(shapely.get_parts(shape))
    upright = CrossSection.even_odd([np.array(ring.coords) * (1, -1) for ring in rings]).decompose()
    text = read_digits(upright, font_path("sans-bold")) if len(upright) == 3 else ""
    return text if text.isdigit() else ""


def fold(piece):
    """Fold each crease away by a right angle. Gives each panel's 4 x 4 move from page to space."""
    first = piece.faces[0]
    moves, unvisited = {first: np.eye(4)}, [first]
    while unvisited:
        panel = unvisited.pop()
        for other in piece.panels:
            hinge = panel.shape.intersection(other.shape)
            if other not in moves and hinge.length > 1:
                moves[other] = moves[panel] @ _quarter_turn(hinge, other.shape.centroid)
                unvisited.append(other)
    assert len(moves) == len(piece.panels)
    return moves


def in_space(move, geometry):
    points = shapely.get_coordinates(geometry)
    return np.array([(move @ (x, y, 0, 1))[:3] for x, y in points])


def _quarter_turn(hinge, beyond):
    on_hinge = np.array([*hinge.centroid.coords[0], 0])
    left, top, right, bottom = hinge.bounds
    across = np.array([0, 1, 0] if right - left > bottom - top else [1, 0, 0])
    away = across * np.sign(across @ (np.array([beyond.x, beyond.y, 0]) - on_hinge))
    down = np.array([0, 0, 1])
    turn = np.eye(3) - np.outer(away + down, down) + np.outer(down - away, away)
    move = np.eye(4)
    move[:3, :3], move[:3, 3] = turn, on_hinge - turn @ on_hinge
    return move


def _pieces_on(page, number):
    paths = find_paths(page)
    stroked = [path for path in paths if path.stroke == BLACK]
    folds = [shapely.LineString(path.points) for path in stroked if path.is_dashed]
    cuts = [shapely.Polygon(p.points) for p in stroked if not p.is_dashed and len(p.points) > 3]
    inked = [shapely.Polygon(path.points) for path in paths if path.fill == BLACK]
    return _pieces(number, cuts, folds, list(find_words(page)), inked)


def _pieces(page_number, cuts, folds, texts, inked):
    lines, boxes, shapes = map(shapely.STRtree, (folds, [box for _, box in texts], inked))
    for cut in cuts:
        creases = [folds[at] for at in sorted(lines.query(cut, "covers"))]
        flats = shapely.polygonize([shapely.union_all([cut.exterior, *creases])]).geoms
        panels = [
            Panel(
                flat,
                [
                    (texts[at][0], texts[at][1].centroid)
                    for at in sorted(boxes.query(flat, "contains"))
                ],
                [inked[at] for at in sorted(shapes.query(flat, "contains"))],
            )
            for flat in flats
        ]
        yield CutOut(page_number, cut, panels)
