"""Draws on a PDF page in millimetres, from the top left, with y running down."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final, Literal

from PIL.Image import Image
from reportlab.lib.rl_accel import fp_str
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from propgen.paper.fonts import FontName, Run, Type, load, run_width_in_ems, runs
from propgen.paper.ink import BLACK, LINE, MUTED, RED, RULE, Colour, Stroke, black_or_white
from propgen.paper.outlines import trace_text
from propgen.paper.shapes import Contour, ellipse, rectangle
from propgen.paper.stock import POINT, Box
from propgen.paper.suits import (
    RED_SUITS,
    SUIT_ADVANCE,
    SUIT_HEIGHT,
    SUIT_LETTERS,
    suit_outline,
)

Align = Literal["left", "centre", "right"]
Drawing = Callable[["Pen"], None]
ALIGN_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}
_HOLLOW_LINE = 0.07  # ems
_INVISIBLE: Final = 3  # PDF's text render mode

_format_number = lru_cache(maxsize=50_000)(fp_str)


@lru_cache(maxsize=1000)
def _find_cos_and_sin(degrees: float) -> tuple[float, float]:
    radians = math.radians(degrees)
    return round(math.cos(radians), 12), round(math.sin(radians), 12)


@dataclass(frozen=True)
class Pen:
    canvas: Canvas
    missing: set[str]  # collects the characters that no font could draw
    origin: tuple[float, float]  # in PDF points, from the bottom left
    angle: float = 0  # degrees clockwise
    scale: float = 1
    is_for_copier: bool = False  # no colour and no faint lines; red suits are hollow
    is_picture: bool = False  # lettering is drawn as outlines, and is not read back as text

    def for_copier(self) -> "Pen":
        return replace(self, is_for_copier=True)

    def for_picture(self) -> "Pen":
        return replace(self, is_picture=True)

    def moved(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> "Pen":
        """A pen whose origin is this point, turned clockwise about it."""
        frame = self.on_page(x, y), self.angle + turn, self.scale * scale
        return Pen(self.canvas, self.missing, *frame, self.is_for_copier, self.is_picture)

    def on_page(self, x: float, y: float) -> tuple[float, float]:
        cos, sin = self._turn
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
        """Polygons and curves. A contour inside another is a hole."""
        if fill:
            self.canvas.setFillColorRGB(*self._ink(fill))
        if stroke:
            factor = self.scale / POINT
            is_faint = self.is_for_copier and stroke.colour == RULE
            colour = MUTED if is_faint else self._ink(stroke.colour)
            self.canvas.setStrokeColorRGB(*colour)
            self.canvas.setLineWidth(stroke.width * factor)
            self.canvas.setDash([round(length * factor, 3) for length in stroke.dash])
        self.canvas.drawPath(self._trace(contours, closed), stroke=bool(stroke), fill=bool(fill))

    def text(self, x: float, baseline: float, text: str, type: Type, align: Align = "left") -> None:
        """One line, as real text. Suit signs are drawn, and read back as C, D, H and S."""
        if align != "left":
            x -= ALIGN_SHARE[align] * type.width(text)
        for run in runs(text, type.font):
            if run.font == "suit":
                self._suits(x, baseline, run, type)
            elif run.font == "missing":
                self.missing.update(run.text)
                self._show(x, baseline, "?" * len(run.text), type.font, type)
            else:
                self._show(x, baseline, run.text, run.font, type)
            x += run_width_in_ems(run, type.font) * type.em

    def centred(self, x: float, y: float, text: str, type: Type) -> None:
        """Text whose capitals and digits are centred on a point."""
        self.text(x, y + type.cap_height / 2, text, type, "centre")

    def picture(self, box: Box, image: Image) -> None:
        """A bitmap, stretched over the box. The pen must not be turned."""
        width, height = (length * self.scale / POINT for length in (box.width, box.height))
        self.canvas.drawImage(ImageReader(image), *self.on_page(box.x, box.bottom), width, height)

    @contextmanager
    def clipped(self, contour: Contour) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.clipPath(self._trace([contour], closed=True), stroke=0, fill=0)
        yield
        self.canvas.restoreState()

    def stamp(self, name: str, box: Box, drawing: Drawing) -> None:
        """Draw something that recurs. The PDF holds it once for each name, clipped to `box`."""
        if not self.canvas.hasForm(name):
            corners = (box.x, -box.bottom, box.right, -box.y)
            self.canvas.beginForm(name, *(value / POINT for value in corners))  # type: ignore[arg-type]
            drawing(replace(self, origin=(0, 0), angle=0, scale=1))
            self.canvas.endForm()
        cos, sin = (self.scale * value for value in self._turn)
        self.canvas.saveState()
        self.canvas.transform(cos, -sin, sin, cos, *self.origin)
        self.canvas.doForm(name)
        self.canvas.restoreState()

    def _ink(self, colour: Colour) -> Colour:
        return black_or_white(colour) if self.is_for_copier else colour

    @property
    def _turn(self) -> tuple[float, float]:
        return _find_cos_and_sin(self.angle)

    def _trace(self, contours: Sequence[Contour], closed: bool) -> PDFPathObject:
        """Writes PDF's operators itself, since reportlab would format each number afresh."""
        code = ["n"] if contours else []
        for contour in contours:
            for place, step in enumerate(contour):
                for at in range(0, len(step), 2):
                    code += map(_format_number, self.on_page(step[at], step[at + 1]))
                code.append("m" if place == 0 else "l" if len(step) == 2 else "c")
            if closed:
                code.append("h")
        return PDFPathObject(code)

    def _suits(self, x: float, baseline: float, run: Run, type: Type) -> None:
        for place, sign in enumerate(run.text):
            left = x + place * SUIT_ADVANCE * type.em
            middle = (left + SUIT_ADVANCE * type.em / 2, baseline - type.cap_height / 2)
            outline = [suit_outline(sign, *middle, SUIT_HEIGHT * type.em)]
            if sign not in RED_SUITS:
                self.path(outline, fill=type.colour)
            elif self.is_for_copier:
                self.path(outline, stroke=Stroke(_HOLLOW_LINE * type.em))
            else:
                self.path(outline, fill=RED if type.colour == BLACK else type.colour)
            self.canvas.saveState()
            self._show(left, baseline, SUIT_LETTERS[sign], type.font, type, hidden=True)
            self.canvas.restoreState()

    def _show(
        self, x: float, baseline: float, text: str, font: FontName, type: Type, hidden: bool = False
    ) -> None:
        if self.is_picture:
            if not hidden:
                self.path(trace_text(x, baseline, text, type.but(font=font)), fill=type.colour)
            return
        cos, sin = self._turn
        line = self.canvas.beginText()
        line.setTextTransform(cos, -sin, sin, cos, *self.on_page(x, baseline))
        line.setFont(load(font).fontName, type.size * self.scale)
        line.setFillColorRGB(*self._ink(type.colour))
        if hidden:
            line.setTextRenderMode(_INVISIBLE)
        line.textOut(text)
        self.canvas.drawText(line)
