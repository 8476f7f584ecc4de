"""How each element of a chapter looks once its styles are applied, and whether it is seen."""

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from tinycss2.color3 import parse_color

from propgen.books.formats.epub.archive import EpubChapter
from propgen.books.formats.epub.stylesheets import Cascade, Declared, Medium, list_stylesheets
from propgen.books.marked.text import Look

SCREEN, PRINT = Medium("screen", 768), Medium("print", 450)

SMALLEST_TYPE = 0.15  # of the usual size, as is the next
LARGE_TYPE = 1.15
INITIAL_TYPE = 1.5  # of the size round it
FAINTEST = 0.05  # opacity, or difference from the background
OFF_SCREEN = 900  # pixels

_PIXELS = {"": 1, "px": 1, "pt": 4 / 3, "em": 16, "rem": 16, "ex": 8, "in": 96, "cm": 38, "mm": 3.8}
_PIXELS |= dict.fromkeys(("%", "vw", "vh"), 10)
_NAMED_SIZES = {"small": 0.9, "medium": 1, "large": 1.2, "x-large": 1.5, "xx-large": 2}
_LENGTH = re.compile(r"([-+]?(?:\d+\.?\d*|\.\d+))([a-z%]*)")
_LOOKS = {
    "font-style": (Look.ITALIC, re.compile("italic|oblique")),
    "font-weight": (Look.BOLD, re.compile(r"bold|\b[6-9]00\b")),
    "font-variant": (Look.SMALL_CAPITALS, re.compile("small-caps")),
    "text-align": (Look.CENTRED, re.compile("center")),
}

Colour = tuple[float, float, float, float]  # red, green, blue and opacity, from 0 to 1


class Appearance(NamedTuple):
    """How an element looks. The first group of fields passes to the elements inside it."""

    is_removed: bool = False  # takes up no room
    is_off_screen: bool = False  # but there for a screen reader
    is_transparent: bool = False
    is_visible: bool = True  # by the `visibility` property
    colour: Colour | None = (0, 0, 0, 1)  # None if it is not known
    background: Colour | None = (1, 1, 1, 1)
    size: float = 1
    look: Look = Look.PLAIN
    is_uppercase: bool = False
    is_raised: bool = False
    list_style: str = "disc"

    is_parent_seen: bool = True
    is_block: bool = False
    is_item: bool = False  # of a list, and so has a bullet or number
    is_enlarged: bool = False
    floats: bool = False
    before: str = ""  # text that the stylesheet adds
    after: str = ""

    @property
    def takes_room(self) -> bool:
        return not (self.is_removed or self.is_off_screen or self.size < SMALLEST_TYPE)

    @property
    def is_seen(self) -> bool:
        if self.colour and self.background:
            *channels, opacity = self.colour
            contrast = max(abs(a - b) for a, b in zip(channels, self.background, strict=False))
            if contrast * opacity < FAINTEST:
                return False
        return self.takes_room and self.is_visible and not self.is_transparent


Appearances = Mapping[Element, Appearance]


class Stylist:
    """Applies a book's stylesheets to its chapters, reading each only once."""

    def __init__(self, load: Callable[[str], str]) -> None:
        load = cache(load)
        self._cascade = lru_cache(16)(lambda sheets, medium: Cascade(sheets, medium, load))

    def apply(self, chapter: EpubChapter) -> tuple[Appearances, Appearances]:
        """How each element looks on a screen, and in print. Few stylesheets tell the two apart."""
        screen, paper = (
            self._cascade(list_stylesheets(chapter), medium) for medium in (SCREEN, PRINT)
        )
        on_screen = _compute_all(chapter.root, screen)
        is_same = screen.rules == paper.rules
        return on_screen, on_screen if is_same else _compute_all(chapter.root, paper)


def _compute_all(root: Element, cascade: Cascade) -> Appearances:
    found: dict[Element, Appearance] = {}
    for element, parent, declared in cascade.match_elements(root):
        outer = Appearance() if parent is None else found[parent]
        found[element] = _compute_appearance(outer, declared)
    return found


@lru_cache(1024)
def _compute_appearance(parent: Appearance, declared: Declared) -> Appearance:
    style = {name: value for name, value in declared if value not in ("inherit", "unset")}
    display = style.get("display", "inline")
    is_placed = style.get("position") in ("absolute", "fixed")
    floats = style.get("float") in ("left", "right")
    size = _compute_size(style.get("font-size", "1em"), parent.size)
    look = parent.look | Look.LARGE if size >= LARGE_TYPE else parent.look & ~Look.LARGE
    for name, (flag, sign) in _LOOKS.items():
        if name in style:
            look = look | flag if sign.search(style[name]) else look & ~flag
    opacity = _LENGTH.fullmatch(style.get("opacity", ""))
    visibility, case = style.get("visibility"), style.get("text-transform")
    return Appearance(
        is_removed=parent.is_removed or "none" in display or _is_collapsed(style),
        is_off_screen=parent.is_off_screen or _is_off_screen(style),
        is_transparent=parent.is_transparent or bool(opacity and float(opacity[1]) < FAINTEST),
        is_visible=visibility not in ("hidden", "collapse") if visibility else parent.is_visible,
        colour=_parse_colour(style["color"]) if "color" in style else parent.colour,
        # What is placed freely may lie over a picture, as in a book of fixed layout.
        background=_compute_background(style, None if is_placed else parent.background),
        size=size,
        look=look,
        is_uppercase=case == "uppercase" if case else parent.is_uppercase,
        is_raised=parent.is_raised or _is_raised(style, is_smaller=size < parent.size),
        list_style=style.get("list-style", parent.list_style),
        is_parent_seen=parent.is_seen,
        is_block=floats or not display.startswith(("inline", "contents", "ruby", "initial")),
        is_item="list-item" in display,
        is_enlarged=size >= INITIAL_TYPE * parent.size,
        floats=floats,
        before=style.get("::before", ""),
        after=style.get("::after", ""),
    )


def _parse_pixels(value: str) -> float | None:
    length = _LENGTH.fullmatch(value)
    return float(length[1]) * _PIXELS[length[2]] if length and length[2] in _PIXELS else None


def _compute_size(value: str, parents: float) -> float:
    value = {"larger": "1.2em", "smaller": "0.83em"}.get(value, value)
    length = _LENGTH.fullmatch(value)
    if length and length[2] in ("em", "%"):
        return parents * float(length[1]) / (100 if length[2] == "%" else 1)
    pixels = _parse_pixels(value)
    return _NAMED_SIZES.get(value, parents) if pixels is None else pixels / _PIXELS["rem"]


def _parse_colour(value: str) -> Colour | None:
    colour = parse_color(value)
    return (colour[0], colour[1], colour[2], colour[3]) if isinstance(colour, tuple) else None


def _compute_background(style: Mapping[str, str], behind: Colour | None) -> Colour | None:
    if style.get("background-image", "none") != "none":
        return None
    colour = _parse_colour(style.get("background", "none").replace("none", "transparent"))
    return behind if colour and colour[3] < FAINTEST else colour


def _is_raised(style: Mapping[str, str], is_smaller: bool) -> bool:
    alignment = style.get("vertical-align", "")
    is_lifted = "top" in alignment or (_parse_pixels(alignment) or 0) > 0
    is_moved_up = style.get("position") == "relative" and style.get("top", "").startswith("-")
    is_inline = "display" not in style
    return alignment == "super" or (is_smaller and is_inline and (is_lifted or is_moved_up))


def _is_collapsed(style: Mapping[str, str]) -> bool:
    is_shrunk = re.search(r"scale[xy]?\(0[,)]", style.get("transform", ""))
    return style.get("content-visibility") == "hidden" or bool(is_shrunk)


def _is_off_screen(style: Mapping[str, str]) -> bool:
    """Whether it uses one of the usual ways to show text only to a screen reader."""

    def is_at_most(pixels: float, *names: str) -> bool:
        lengths = (_parse_pixels(style.get(name, "")) for name in names)
        return any(length is not None and length <= pixels for length in lengths)

    is_positioned = style.get("position", "static") != "static"
    is_clipped = style.get("overflow") in ("hidden", "clip")
    clip = re.fullmatch(r"rect\(([01](px)?[, ]*){4}\)", style.get("clip", ""))
    return (
        is_at_most(-OFF_SCREEN, "text-indent", "margin-left")
        or (is_positioned and (bool(clip) or is_at_most(-OFF_SCREEN, "left", "top", "right")))
        or (is_clipped and is_at_most(1, "width", "height", "max-width", "max-height"))
        or bool(re.match(r"inset\((50|100)%\)|circle\(0\D*\)", style.get("clip-path", "")))
    )
