"""A pen that draws plain SVG paths, lettering included, since cutting machines have no fonts."""

from collections.abc import Sequence

from propgen.paper.fonts import Type
from propgen.paper.ink import Colour
from propgen.paper.outlines import trace_text
from propgen.paper.pen import Pen
from propgen.paper.shapes import Contour, rectangle
from propgen.paper.stock import Box


class SvgPen:
    """The part of `Pen` that a die's lettering needs. Colour is left to the paths' group."""

    def __init__(self) -> None:
        self.paths: list[str] = []  # each is the `d` of a path

    def path(
        self, contours: Sequence[Contour], *, fill: Colour | None = None, closed: bool = True
    ) -> None:
        if contours:
            self.paths.append(" ".join(_format_contour(contour, closed) for contour in contours))

    def rect(self, box: Box, *, fill: Colour | None = None) -> None:
        self.path([rectangle(box)])

    def text(self, x: float, baseline: float, text: str, type: Type) -> None:
        self.path(trace_text(x, baseline, text, type))

    def write_centred(self, x: float, y: float, text: str, type: Type) -> None:
        self.text(x - type.width(text) / 2, y + type.cap_height / 2, text, type)


AnyPen = Pen | SvgPen


def _format_contour(contour: Contour, closed: bool) -> str:
    commands = ["M", *("L" if len(step) == 2 else "C" for step in contour[1:])]
    steps = (
        " ".join([command, *(f"{round(value, 3):g}" for value in step)])
        for command, step in zip(commands, contour, strict=True)
    )
    return " ".join(steps) + (" Z" if closed else "")
