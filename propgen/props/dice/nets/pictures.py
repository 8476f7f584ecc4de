"""The four little pictures of each style, made by folding squares in space and looking at them."""

from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import Literal, NamedTuple

from propgen.props.dice.nets.piece import Polyline, oblong
from propgen.props.dice.nets.styles import STYLES, StyleName

Vector = tuple[float, ...]
Side = Literal["right", "down", "left", "up"]

SQUARE = oblong(-0.5, -0.5, 1, 1)
TAB = ((-0.5, -0.5), (0.5, -0.5), (0.3, -0.3), (-0.3, -0.3))
# "147" and its line, in strokes: as text it could be taken for a face of the set.
NUMBER = (
    ((-0.33, -0.12), (-0.25, -0.22), (-0.25, 0.16)),
    ((0.03, 0.16), (0.03, -0.22), (-0.14, 0.06), (0.09, 0.06)),
    ((0.15, -0.22), (0.35, -0.22), (0.22, 0.16)),
    ((-0.33, 0.3), (0.35, 0.3)),
)


class Facet(NamedTuple):
    """One flat part of a picture. Later panels cover earlier ones."""

    outline: Polyline
    hidden: bool = False
    letter: str = ""
    strokes: tuple[Polyline, ...] = ()


@dataclass(frozen=True)
class _Square:
    centre: Vector
    right: Vector
    down: Vector
    inward: Vector

    def hinged(self, side: Side, degrees: float) -> "_Square":
        """The next square on that side, folded inward. Its `down` points away from the hinge."""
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

    def seen(self, path: Polyline) -> Polyline:
        """From above, in front and to the right."""
        points = (_mix((1, self.centre), (a, self.right), (b, self.down)) for a, b in path)
        return tuple((0.87 * x - 0.5 * y, 0.25 * x + 0.43 * y - 0.87 * z) for x, y, z in points)

    def panel(self, letter: str = "", *, hidden: bool = False) -> Facet:
        return Facet(self.seen(SQUARE), hidden, letter)

    def numbered(self) -> Facet:
        return Facet(self.seen(SQUARE), strokes=tuple(map(self.seen, NUMBER)))

    def tab(self, side: Side, degrees: float) -> Facet:
        return Facet(self.hinged(side, degrees).seen(TAB), hidden=True)


def _mix(*parts: tuple[float, Vector]) -> Vector:
    return tuple(sum(share * vector[axis] for share, vector in parts) for axis in range(3))


TOP = _Square(centre=(0, 0, 0.5), right=(1, 0, 0), down=(0, 1, 0), inward=(0, 0, -1))
FRONT, RIGHT = TOP.hinged("down", 90), TOP.hinged("right", 90)
BACK, LEFT = TOP.hinged("up", 90), TOP.hinged("left", 90)


def pictures(style: StyleName) -> list[list[Facet]]:
    middle = {"glue": _gluing, "strips": _plaiting, "stickers": _sticking}[style]()
    return [_flat(style), *middle, [TOP.numbered(), FRONT.numbered(), RIGHT.numbered()]]


def _flat(style: StyleName) -> list[Facet]:
    piece = STYLES[style].piece(30).turns()[0 if style == "stickers" else 3]
    return [*map(Facet, piece.faces), *(Facet(part, hidden=True) for part in piece.hidden)]


def _gluing() -> list[list[Facet]]:
    wings = TOP.hinged("up", 20), TOP.hinged("down", 35)
    stem = [TOP.hinged("right", 0)]
    stem += [stem[0].hinged("down", 25), stem[0].hinged("down", 25).hinged("down", 30)]
    sides: tuple[Side, ...] = ("left", "down", "right")
    creased = [
        *(wings[0].tab(side, 20) for side in sides),
        TOP.tab("left", 20),
        *(square.panel() for square in (wings[0], TOP, *stem, wings[1])),
        *(wings[1].tab(side, 20) for side in sides),
    ]
    open_box = [
        *(square.panel() for square in (BACK.hinged("up", 20), BACK, LEFT, FRONT, RIGHT)),
        *(square.tab("up", 90) for square in (LEFT, FRONT, RIGHT)),
    ]
    return [creased, open_box]


def _plaiting() -> list[list[Facet]]:
    peeled = FRONT.hinged("down", 90).hinged("up", 50)
    wrapped = [
        BACK.hinged("up", 15).panel(hidden=True),
        BACK.panel(hidden=True),
        LEFT.panel(),
        FRONT.panel(hidden=True),
        RIGHT.panel("a"),
        peeled.panel("b"),
    ]
    over = LEFT.hinged("up", 86)
    woven = [
        TOP.panel(hidden=True),
        FRONT.panel("b"),
        RIGHT.panel("a"),
        over.panel("c"),
        over.hinged("down", -8).panel(hidden=True),
    ]
    return [wrapped, woven]


def _sticking() -> list[list[Facet]]:
    apart = [Facet(oblong(n % 3 * 1.3, n // 3 * 1.3, 1, 1)) for n in range(6)]
    cube = [TOP.panel(hidden=True), FRONT.numbered(), RIGHT.panel(hidden=True)]
    return [apart, [*cube, replace(TOP, centre=(0, 0, 1)).numbered()]]
