"""A column's width and leading, against which each of its lines is judged."""

from dataclasses import dataclass

from propgen.books.lines import Line, Style


@dataclass(frozen=True)
class TextColumn:
    body: Style
    left: float
    right: float
    leading: float

    def is_short(self, line: Line) -> bool:
        return line.box.width < 0.8 * (self.right - self.left)

    def is_centred(self, line: Line) -> bool:
        before, after = line.box.left - self.left, self.right - line.box.right
        return before > 2 * self.body.size and abs(before - after) < 2 * self.body.size

    def step(self, above: Line, below: Line) -> float:
        """The distance between two lines, in lines of their own size."""
        scale = max(1, min(above.style.size, below.style.size) / self.body.size)
        return (below.baseline - above.baseline) / (self.leading * scale)
