"""The three ways to make a die from paper: glue a net, plait three strips, or stick on faces."""

from collections.abc import Callable
from dataclasses import fields
from functools import partial
from itertools import pairwise
from typing import Literal, NamedTuple

from propgen.props.dice.nets.piece import Net, NetLabel, Point, Polyline, centre, oblong
from propgen.tricks.dice import FACES

StyleName = Literal["glue", "strips", "stickers"]

_LETTER_INSET = 0.09  # of a face, from its edge to the middle of its letter

# The net is a T, measured in faces. Every tab is on the bar and the stem has none, so the stem
# rolls round the cube and its last face closes on three tabs, like a lid.
_T_FACES = ((0, 0), (1, 0), (2, 0), (1, 1), (1, 2), (1, 3))
_T_BAR = ((1, 1), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (2, 1))  # clockwise
_T_STEM = ((2, 1), (2, 2), (2, 3), (2, 4), (1, 4), (1, 3), (1, 2), (1, 1))
_T_HINGES = (((1, 0), (1, 1)), ((2, 0), (2, 1)), *(((1, row), (2, row)) for row in (1, 2, 3)))
_SEAMS = "acegfdb"  # along the bar; the stem meets it like a zip, so there they run backwards

_STRIP_LETTERS = "abc"
_STRIP_GAP = 2.0
_STRIP_END = 0.85  # of a face: short enough to tuck in, long enough to overlap the other end


def make_glue_net(size: float) -> Net:
    def enlarge(points: tuple[tuple[int, int], ...]) -> Polyline:
        return tuple((x * size, y * size) for x, y in points)

    depth = min(max(size / 5, 4), 8)  # of a tab
    bar, stem = list(pairwise(enlarge(_T_BAR))), list(pairwise(enlarge(_T_STEM)))
    tabs = tuple(_make_tab(edge, size, depth) for edge in bar)
    on_tabs = [_find_point(edge, size, size / 2, depth / 2) for edge in bar]
    on_faces = [_find_point(edge, size, size / 2, -_LETTER_INSET * size) for edge in reversed(stem)]
    return Net(
        cuts=((*(point for tab in tabs for point in tab[:-1]), *(start for start, _ in stem)),),
        faces=tuple(oblong(x, y, size, size) for x, y in enlarge(_T_FACES)),
        folds=(*map(enlarge, _T_HINGES), *bar),
        hidden=tabs,
        letters=(*map(NetLabel, on_tabs, _SEAMS), *map(NetLabel, on_faces, _SEAMS)),
        footprint=(oblong(0, 0, 3 * size, size), oblong(size, size, size, 3 * size), *tabs),
    )


def _make_tab(edge: Polyline, size: float, depth: float) -> Polyline:
    """Makes a tab, cut back at 45 degrees so that two which meet in a corner do not overlap."""
    start, end = edge
    return start, *(_find_point(edge, size, along, depth) for along in (depth, size - depth)), end


def _find_point(edge: Polyline, size: float, along: float, out: float) -> Point:
    """Finds the point that is `along` a clockwise edge, and `out` from the net."""
    (x, y), (end_x, end_y) = edge
    right, down = (end_x - x) / size, (end_y - y) / size
    return x + along * right + out * down, y + along * down - out * right


def make_plaited_strips(size: float) -> Net:
    """Makes three bands to go round the cube, each over the one before it and under the next.

    A strip is five squares: hidden, face, hidden, face, hidden. Its two ends overlap beneath
    the next strip, so no end is left free and the cube needs no glue.
    """
    covers = zip(_STRIP_LETTERS, _STRIP_LETTERS[1:] + _STRIP_LETTERS[0], strict=True)
    strips = [
        _make_strip(size, letter, covered_by).shift(n * (size + _STRIP_GAP), 0)
        for n, (letter, covered_by) in enumerate(covers)
    ]
    whole = {
        part.name: tuple(item for strip in strips for item in getattr(strip, part.name))
        for part in fields(Net)
    }
    return Net(**whole)


def _make_strip(size: float, letter: str, covered_by: str) -> Net:
    end, taper = _STRIP_END * size, size / 12
    creases = [end + square * size for square in range(4)]
    length = creases[-1] + end
    head = (0.0, end), (taper, 0.0), (size - taper, 0.0), (size, end)
    tail = tuple((x, length - y) for x, y in reversed(head))
    hidden = head, oblong(0, creases[1], size, size), tail
    faces = tuple(oblong(0, y, size, size) for y in creases[::2])
    return Net(
        cuts=(head + tail,),
        faces=faces,
        folds=tuple(((0, y), (size, y)) for y in creases),
        hidden=hidden,
        letters=tuple(NetLabel(((1 - _LETTER_INSET) * size, centre(f)[1]), letter) for f in faces),
        tucks=tuple(NetLabel(centre(part), covered_by) for part in hidden),
        name_at=((size / 4, creases[1] + size / 4),),
        footprint=(oblong(0, 0, size, length),),
    )


def sticker_side(size: float) -> float:
    """A sticker's side: less than the cube's, since one that reaches a rounded edge peels off."""
    return size - min(size / 10, 2)


def make_stickers(size: float, gap: float = 0) -> Net:
    """Makes a block of six stickers, `gap` apart, and further still from the next die's."""
    side = sticker_side(size)
    pitch = side + gap
    faces = tuple(oblong(n % 3 * pitch, n // 3 * pitch, side, side) for n in range(FACES))
    block = oblong(0, 0, 3 * pitch + 4 * gap, 2 * pitch + 4 * gap)
    return Net(cuts=faces, faces=faces, footprint=(block,))


class NetStyle(NamedTuple):
    name: StyleName
    piece: Callable[[float], Net]
    smallest: float  # below this, the lettering does not fit at a readable size


STYLES: dict[StyleName, NetStyle] = {
    "glue": NetStyle("glue", make_glue_net, smallest=15),
    "strips": NetStyle("strips", make_plaited_strips, smallest=15),
    "stickers": NetStyle("stickers", make_stickers, smallest=12),
}
# A machine cuts right round each sticker, so it would cut a shared side twice.
MACHINE_STYLES: dict[StyleName, NetStyle] = {
    **STYLES,
    "stickers": STYLES["stickers"]._replace(piece=partial(make_stickers, gap=1)),
}
