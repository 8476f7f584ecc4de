"""What is cut out to make one die, as plain geometry in millimetres, y running down the page."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from propgen.props.dice.nets.packing import Bounds

Point = tuple[float, float]
Polyline = tuple[Point, ...]


class NetLabel(NamedTuple):
    at: Point  # its centre
    text: str


@dataclass(frozen=True)
class Net:
    cuts: tuple[Polyline, ...]  # closed
    faces: tuple[Polyline, ...]  # the six squares that show, in the order of the die's numbers
    folds: tuple[Polyline, ...] = ()
    hidden: tuple[Polyline, ...] = ()  # tabs, and squares that another strip covers
    letters: tuple[NetLabel, ...] = ()  # each hidden part goes under the face with the same letter
    tucks: tuple[NetLabel, ...] = ()  # the same letters on hidden squares, with room for "under"
    name_at: tuple[Point, ...] = ()  # where loose parts say which die they belong to
    footprint: tuple[Polyline, ...] = ()  # shapes whose boxes cover the piece

    def boxes(self) -> tuple[Bounds, ...]:
        return tuple(map(bounds, self.footprint))

    def shift(self, right: float, down: float) -> "Net":
        return self._transform(lambda point: (point[0] + right, point[1] + down))

    def turns(self) -> list["Net"]:
        """The piece at each quarter turn, each with its top left corner at (0, 0)."""
        turns, piece = [], self
        for _ in range(4):
            left, top, _right, _bottom = bounds(p for shape in piece.footprint for p in shape)
            turns.append(piece.shift(-left, -top))
            piece = piece._transform(lambda point: (-point[1], point[0]))
        return turns

    def _transform(self, move: Callable[[Point], Point]) -> "Net":
        def move_all(old: Sequence[Polyline]) -> tuple[Polyline, ...]:
            return tuple(tuple(map(move, path)) for path in old)

        return Net(
            cuts=move_all(self.cuts),
            faces=move_all(self.faces),
            folds=move_all(self.folds),
            hidden=move_all(self.hidden),
            letters=tuple(NetLabel(move(at), text) for at, text in self.letters),
            tucks=tuple(NetLabel(move(at), text) for at, text in self.tucks),
            name_at=tuple(map(move, self.name_at)),
            footprint=move_all(self.footprint),
        )


def oblong(left: float, top: float, width: float, height: float) -> Polyline:
    return (left, top), (left + width, top), (left + width, top + height), (left, top + height)


def bounds(points: Iterable[Point]) -> Bounds:
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def centre(shape: Polyline) -> Point:
    left, top, right, bottom = bounds(shape)
    return (left + right) / 2, (top + bottom) / 2
