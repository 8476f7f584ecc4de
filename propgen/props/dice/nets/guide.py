"""The strip of four pictures that shows how to make a die.

They are made by folding squares in space and looking at them.
"""

from collections.abc import Sequence
from functools import partial
from math import cos, radians, sin
from typing import Literal, NamedTuple

from propgen.errors import PropgenError
from propgen.inputs.lessons.dice import Nets
from propgen.paper.blocks import Figure, Gap, Paragraph
from propgen.paper.flow import Block, DoesNotFitError, fit_drawing
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED, WHITE, Stroke, grey
from propgen.paper.pen import Drawing, Pen
from propgen.paper.stock import Box
from propgen.props.dice.nets.piece import Polyline, bounds, centre, oblong
from propgen.props.dice.nets.styles import STYLES, StyleName

HIDDEN = grey(0.86)
_OUTLINE = Stroke(0.15, MUTED)  # never to be taken for a line to cut
_CAPTION = Type(size=7)
_PICTURE_HEIGHTS = (18, 16, 14, 12)  # long captions take room from the pictures

Vector = tuple[float, ...]
Side = Literal["right", "down", "left", "up"]

_SQUARE = oblong(-0.5, -0.5, 1, 1)
_TAB = ((-0.5, -0.5), (0.5, -0.5), (0.3, -0.3), (-0.3, -0.3))
# "147" and its line, in strokes: as text it could be taken for a face of the set.
_NUMBER = (
    ((-0.33, -0.12), (-0.25, -0.22), (-0.25, 0.16)),
    ((0.03, 0.16), (0.03, -0.22), (-0.14, 0.06), (0.09, 0.06)),
    ((0.15, -0.22), (0.35, -0.22), (0.22, 0.16)),
    ((-0.33, 0.3), (0.35, 0.3)),
)


class Facet(NamedTuple):
    """One flat part of a picture. Later facets cover earlier ones."""

    outline: Polyline
    hidden: bool = False
    letter: str = ""
    strokes: tuple[Polyline, ...] = ()


class _Square(NamedTuple):
    """A unit square in space: its centre, and the directions of its sides and its back."""

    centre: Vector
    right: Vector
    down: Vector
    inward: Vector

    def fold(self, side: Side, degrees: float) -> "_Square":
        """Returns the next square on that side, folded inward, with `down` away from the fold."""
        across, away = {
            "down": (self.right, self.down),
            "up": (_mix((-1, self.right)), _mix((-1, self.down))),
            "right": (_mix((-1, self.down)), self.right),
            "left": (self.down, _mix((-1, self.right))),
        }[side]
        angle = radians(degrees)
        down = _mix((cos(angle), away), (sin(angle), self.inward))
        inward = _mix((cos(angle), self.inward), (-sin(angle), away))
        return _Square(_mix((1, self.centre), (0.5, away), (0.5, down)), across, down, inward)

    def project(self, path: Polyline) -> Polyline:
        """Returns a path on this square as it is seen from above, in front and to the right."""
        points = (_mix((1, self.centre), (a, self.right), (b, self.down)) for a, b in path)
        return tuple((0.87 * x - 0.5 * y, 0.25 * x + 0.43 * y - 0.87 * z) for x, y, z in points)

    def make_facet(self, letter: str = "", *, hidden: bool = False) -> Facet:
        return Facet(self.project(_SQUARE), hidden, letter)

    def make_numbered(self) -> Facet:
        return Facet(self.project(_SQUARE), strokes=tuple(map(self.project, _NUMBER)))

    def make_tab(self, side: Side, degrees: float) -> Facet:
        return Facet(self.fold(side, degrees).project(_TAB), hidden=True)


def _mix(*parts: tuple[float, Vector]) -> Vector:
    """Adds up vectors, each times its share."""
    return tuple(sum(share * vector[axis] for share, vector in parts) for axis in range(3))


TOP = _Square(centre=(0, 0, 0.5), right=(1, 0, 0), down=(0, 1, 0), inward=(0, 0, -1))
FRONT, RIGHT = TOP.fold("down", 90), TOP.fold("right", 90)
BACK, LEFT = TOP.fold("up", 90), TOP.fold("left", 90)


def make_guide(style: StyleName, words: Nets, box: Box, type_size: float) -> Drawing:
    type = _CAPTION.vary(size=type_size)
    for height in _PICTURE_HEIGHTS:
        blocks: list[Block] = []
        steps = zip(_make_pictures(style), getattr(words, style), strict=True)
        for number, (picture, caption) in enumerate(steps, 1):
            blocks += [
                Figure(height, partial(_draw_picture, picture)),
                Gap(1),
                Paragraph(caption, type, marker=str(number), after=1.1),
            ]
        try:
            return fit_drawing(box, blocks)
        except DoesNotFitError:
            continue
    raise PropgenError(
        "The {style} captions under [nets] are too long for their pictures. Keep each to about 80 "
        "characters.",
        style=style,
        option="wording",
    )


def _draw_picture(facets: Sequence[Facet], pen: Pen, box: Box) -> None:
    left, top, right, bottom = bounds(point for facet in facets for point in facet.outline)
    scale = min((box.width - 2) / (right - left), (box.height - 0.4) / (bottom - top))
    x, y = box.centre[0] - scale * (left + right) / 2, box.centre[1] - scale * (top + bottom) / 2

    def place_path(path: Polyline) -> Polyline:
        return tuple((x + scale * across, y + scale * down) for across, down in path)

    for facet in facets:
        outline = place_path(facet.outline)
        pen.path([outline], stroke=_OUTLINE, fill=HIDDEN if facet.hidden else WHITE)
        if facet.strokes:
            pen.path([*map(place_path, facet.strokes)], stroke=Stroke(0.35, MUTED), closed=False)
        if facet.letter:
            pen.write_centred(*centre(outline), facet.letter, _CAPTION.bold)


def _make_pictures(style: StyleName) -> list[list[Facet]]:
    """Makes the four pictures: the flat piece, two steps, and the finished die."""
    middle = {"glue": _show_gluing, "strips": _show_plaiting, "stickers": _show_sticking}[style]()
    return [_show_flat(style), *middle, [face.make_numbered() for face in (TOP, FRONT, RIGHT)]]


def _show_flat(style: StyleName) -> list[Facet]:
    upright, *_, on_its_side = STYLES[style].piece(30).turns()
    piece = upright if style == "stickers" else on_its_side
    return [*map(Facet, piece.faces), *(Facet(part, hidden=True) for part in piece.hidden)]


def _show_gluing() -> list[list[Facet]]:
    wings = TOP.fold("up", 20), TOP.fold("down", 35)
    root = TOP.fold("right", 0)
    stem = root, root.fold("down", 25), root.fold("down", 25).fold("down", 30)
    sides: tuple[Side, ...] = ("left", "down", "right")
    creased = [
        *(wings[0].make_tab(side, 20) for side in sides),
        TOP.make_tab("left", 20),
        *(square.make_facet() for square in (wings[0], TOP, *stem, wings[1])),
        *(wings[1].make_tab(side, 20) for side in sides),
    ]
    open_box = [
        *(square.make_facet() for square in (BACK.fold("up", 20), BACK, LEFT, FRONT, RIGHT)),
        *(square.make_tab("up", 90) for square in (LEFT, FRONT, RIGHT)),
    ]
    return [creased, open_box]


def _show_plaiting() -> list[list[Facet]]:
    peeled = FRONT.fold("down", 90).fold("up", 50)
    wrapped = [
        BACK.fold("up", 15).make_facet(hidden=True),
        BACK.make_facet(hidden=True),
        LEFT.make_facet(),
        FRONT.make_facet(hidden=True),
        RIGHT.make_facet("a"),
        peeled.make_facet("b"),
    ]
    over = LEFT.fold("up", 86)
    woven = [
        TOP.make_facet(hidden=True),
        FRONT.make_facet("b"),
        RIGHT.make_facet("a"),
        over.make_facet("c"),
        over.fold("down", -8).make_facet(hidden=True),
    ]
    return [wrapped, woven]


def _show_sticking() -> list[list[Facet]]:
    apart = [Facet(oblong(n % 3 * 1.3, n // 3 * 1.3, 1, 1)) for n in range(6)]
    cube = [TOP.make_facet(hidden=True), FRONT.make_numbered(), RIGHT.make_facet(hidden=True)]
    return [apart, [*cube, TOP._replace(centre=(0, 0, 1)).make_numbered()]]
