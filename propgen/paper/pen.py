"""Draws on a PDF page in millimetres, from the top left, with y running down.

Paths and text are written as PDF's operators here, exactly as reportlab would write them. It
formats every number afresh, which would be most of the time that a page takes.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL.Image import Image
from reportlab.lib.rl_accel import escapePDF, fp_str
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from propgen.paper.fonts import FontName, Run, Type, load_font, measure_run, split_by_font
from propgen.paper.ink import BLACK, LINE, MUTED, RED, RULE, Colour, Stroke, adapt_colour_to_copier
from propgen.paper.outlines import trace_text
from propgen.paper.shapes import Contour, ellipse, rectangle
from propgen.paper.stock import POINT, Box
from propgen.paper.suits import RED_SUITS, SUIT_ADVANCE, SUIT_HEIGHT, SUIT_LETTERS, trace_suit

Align = Literal["left", "centre", "right"]
Drawing = Callable[["Pen"], None]
ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_HOLLOW_LINE = 0.07  # ems

_format = lru_cache(maxsize=50_000)(fp_str)
_escape = lru_cache(maxsize=5000)(escapePDF)


@lru_cache(maxsize=1000)
def _find_cos_and_sin(degrees: float) -> tuple[float, float]:
    radians = math.radians(degrees)
    return round(math.cos(radians), 12), round(math.sin(radians), 12)


class Pen(NamedTuple):
    canvas: Canvas
    missing: set[str]  # collects the characters that no font could draw
    origin: tuple[float, float]  # in PDF points, from the bottom left
    angle: float = 0  # degrees clockwise
    scale: float = 1
    is_for_copier: bool = False  # no colour and no faint lines; red suits are hollow
    is_picture: bool = False  # lettering is drawn as outlines, and is not read back as text

    def adapt_to_copier(self) -> "Pen":
        return self._replace(is_for_copier=True)

    def adapt_to_picture(self) -> "Pen":
        return self._replace(is_picture=True)

    def move_to(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> "Pen":
        """A pen whose origin is this point, turned clockwise about it."""
        frame = self.map_to_page(x, y), self.angle + turn, self.scale * scale
        return Pen(self.canvas, self.missing, *frame, self.is_for_copier, self.is_picture)

    def map_to_page(self, x: float, y: float) -> tuple[float, float]:
        """Where a point of this pen's lies, in PDF points from the page's bottom left."""
        cos, sin = _find_cos_and_sin(self.angle)
        factor = self.scale / POINT
        return (
            self.origin[0] + factor * (x * cos - y * sin),
            self.origin[1] - factor * (x * sin + y * cos),
        )

    def line(self, x1: float, y1: float, x2: float, y2: float, stroke: Stroke = LINE) -> None:
        self.path([[(x1, y1), (x2, y2)]], stroke=stroke, closed=False)

    def rect(
        self,
        box: Box,
        *,
        stroke: Stroke | None = None,
        fill: Colour | None = None,
        radius: float = 0,
    ) -> None:
        self.path([rectangle(box, radius)], stroke=stroke, fill=fill)

    def circle(
        self,
        x: float,
        y: float,
        radius: float,
        *,
        stroke: Stroke | None = None,
        fill: Colour | None = None,
    ) -> None:
        self.path([ellipse(x, y, radius, radius)], stroke=stroke, fill=fill)

    def path(
        self,
        contours: Sequence[Contour],
        *,
        stroke: Stroke | None = None,
        fill: Colour | None = None,
        closed: bool = True,
    ) -> None:
        """Draw polygons and curves. A contour inside another is a hole."""
        write = self.canvas.addLiteral
        if fill:
            write(f"{_format(*self._choose_ink(fill))} rg")
        if stroke:
            factor = self.scale / POINT
            is_faint = self.is_for_copier and stroke.colour == RULE
            write(f"{_format(*(MUTED if is_faint else self._choose_ink(stroke.colour)))} RG")
            write(f"{_format(stroke.width * factor)} w")
            write(f"[{_format(*(round(length * factor, 3) for length in stroke.dash))}] 0 d")
        self.canvas.drawPath(self._trace(contours, closed), stroke=bool(stroke), fill=bool(fill))

    def text(self, x: float, baseline: float, text: str, type: Type, align: Align = "left") -> None:
        """Draw one line as real text. Suit signs are shapes, which read back as C, D, H and S."""
        if align != "left":
            x -= ALIGN_SHARE[align] * type.width(text)
        for run in split_by_font(text, type.font):
            if run.font == "suit":
                self._draw_suits(x, baseline, run, type)
            elif run.font == "missing":
                self.missing.update(run.text)
                self._draw_run(x, baseline, "?" * len(run.text), type.font, type)
            else:
                self._draw_run(x, baseline, run.text, run.font, type)
            x += measure_run(run, type.font) * type.em

    def write_centred(self, x: float, y: float, text: str, type: Type) -> None:
        """Draw text with its capitals and digits centred on a point."""
        self.text(x, y + type.cap_height / 2, text, type, "centre")

    def picture(self, box: Box, image: Image) -> None:
        """Stretch a bitmap over the box. The pen must not be turned."""
        width, height = (length * self.scale / POINT for length in (box.width, box.height))
        self.canvas.drawImage(
            ImageReader(image), *self.map_to_page(box.x, box.bottom), width, height
        )

    @contextmanager
    def clip_to(self, contour: Contour) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.clipPath(self._trace([contour], closed=True), stroke=0, fill=0)
        yield
        self.canvas.restoreState()

    def stamp(self, name: str, box: Box, drawing: Drawing) -> None:
        """Draw something that recurs. The PDF holds it once for each name, clipped to `box`."""
        if not self.canvas.hasForm(name):
            corners = (box.x, -box.bottom, box.right, -box.y)
            self.canvas.beginForm(name, *(value / POINT for value in corners))  # type: ignore[arg-type]
            drawing(self._replace(origin=(0, 0), angle=0, scale=1))
            self.canvas.endForm()
        cos, sin = (self.scale * value for value in _find_cos_and_sin(self.angle))
        self.canvas.saveState()
        self.canvas.transform(cos, -sin, sin, cos, *self.origin)
        self.canvas.doForm(name)
        self.canvas.restoreState()

    def _choose_ink(self, colour: Colour) -> Colour:
        return adapt_colour_to_copier(colour) if self.is_for_copier else colour

    def _trace(self, contours: Sequence[Contour], closed: bool) -> PDFPathObject:
        code = ["n"] if contours else []
        for contour in contours:
            for place, step in enumerate(contour):
                for at in range(0, len(step), 2):
                    code += map(_format, self.map_to_page(step[at], step[at + 1]))
                code.append("m" if place == 0 else "l" if len(step) == 2 else "c")
            if closed:
                code.append("h")
        return PDFPathObject(code)

    def _draw_suits(self, x: float, baseline: float, run: Run, type: Type) -> None:
        for place, sign in enumerate(run.text):
            left = x + place * SUIT_ADVANCE * type.em
            middle = (left + SUIT_ADVANCE * type.em / 2, baseline - type.cap_height / 2)
            outline = [trace_suit(sign, *middle, SUIT_HEIGHT * type.em)]
            if sign not in RED_SUITS:
                self.path(outline, fill=type.colour)
            elif self.is_for_copier:
                self.path(outline, stroke=Stroke(_HOLLOW_LINE * type.em))
            else:
                self.path(outline, fill=RED if type.colour == BLACK else type.colour)
            self.canvas.saveState()
            self._draw_run(left, baseline, SUIT_LETTERS[sign], type.font, type, hidden=True)
            self.canvas.restoreState()

    def _draw_run(
        self, x: float, baseline: float, text: str, font: FontName, type: Type, hidden: bool = False
    ) -> None:
        if self.is_picture:
            if not hidden:
                self.path(trace_text(x, baseline, text, type.vary(font=font)), fill=type.colour)
            return
        cos, sin = _find_cos_and_sin(self.angle)
        left, top = self.map_to_page(x, baseline)
        code = [
            f"BT 1 0 0 1 0 0 Tm {_format(cos, -sin, sin, cos)} {_format(left)} {_format(top)} Tm",
            f"{_format(*self._choose_ink(type.colour))} rg",
            *(["3 Tr"] if hidden else []),  # PDF's mode for invisible text
        ]
        # A font is embedded as subsets of 256 characters, and a run may draw on several.
        loaded, size = load_font(font), type.size * self.scale
        file = self.canvas._doc  # type: ignore[attr-defined]
        for subset, codes in loaded.splitString(text, file):
            name = loaded.getSubsetInternalName(subset, file)
            code.append(f"{name} {_format(size)} Tf {_format(1.2 * size)} TL ({_escape(codes)}) Tj")
        self.canvas.addLiteral(" ".join([*code, "ET"]))
