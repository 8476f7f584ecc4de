"""A column's width and leading, and its groups: lines that follow closely, all set alike."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import inf
from statistics import median, median_low

from propgen.books import titles
from propgen.books.layout.rows import measure_leading
from propgen.books.lines import Bounds, Line, Role, Style
from propgen.books.tolerances import Tolerances

OPEN_SPACE = 2.0  # lines, allowed above a column's first line and below its last


@dataclass(frozen=True)
class LineGroup:
    lines: Sequence[Line]
    look: frozenset[str]  # how all of it differs from body text
    space_above: float  # in lines
    space_below: float
    is_cut_short: bool  # one line, which stops short in the midst of prose
    leads_list: bool
    is_introduced: bool  # the line above ends with a colon

    @cached_property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)

    @property
    def tag(self) -> Role | None:
        return _get_tag(self.lines[0])


class TextColumn:
    def __init__(
        self,
        lines: Sequence[Line],
        body: Style,
        middle: float,
        limits: Tolerances,
        figures: Sequence[Bounds] = (),
    ) -> None:
        """`middle` is the page's, on which a heading is centred over verse that falls short."""
        self.lines, self.body, self._middle, self.limits = lines, body, middle, limits
        self._figures = figures
        self.left = min(line.box.left for line in lines)
        widest = max(line.box.right for line in lines) - self.left
        self.width = max(widest, (limits.narrowest_column + 2 * limits.inset) * body.size)
        self.leading = measure_leading(lines, body.size)
        self.steps = [self._measure_step(above, below) for above, below in pairwise(lines)]
        full = sum(line.box.right > self.left + limits.full * self.width for line in lines)
        self.is_prose = full >= limits.prose * len(lines)

    @cached_property
    def paragraph_step(self) -> float:
        """The usual distance from the last line of a paragraph or a stanza to the next line."""
        steps = [
            step
            for above, step in zip(self.lines, self.steps, strict=False)
            if self.is_short(above) and titles.ends_sentence(above.text.rstrip(",;"))
        ]
        return median_low(steps or [inf])

    def is_short(self, line: Line) -> bool:
        return line.box.width < self.limits.short * self.width

    def is_inset(self, line: Line) -> bool:
        """Whether it keeps clear of both margins, by about as much."""
        (before, after), inset = self._measure_margins(line), self.limits.inset * self.body.size
        return min(before, after) > inset / 2 and abs(before - after) < 2 * inset

    def is_centred(self, line: Line) -> bool:
        (before, after), inset = self._measure_margins(line), self.limits.inset * self.body.size
        off_centre = abs(line.box.left + line.box.right - 2 * self._middle)
        return before > inset and (abs(before - after) < inset or off_centre < inset / 4)

    def is_under_figure(self, line: Line) -> bool:
        """Whether it is the first line under a picture that the page is known to have."""
        reach = self.limits.by_picture * self.leading
        return any(
            -line.box.height < line.box.top - figure.bottom < reach
            and figure.left < line.box.right
            and line.box.left < figure.right
            and not any(figure.bottom < other.baseline < line.box.top for other in self.lines)
            for figure in self._figures
        )

    def has_cells(self, line: Line) -> bool:
        """Whether it has a gap far wider than its others, and not just after a list's number."""
        if line.widest_gap < line.style.size:
            return False
        is_item = len(line.tokens[0].text) <= 3 and not line.tokens[0].text.isalpha()
        is_numbered = is_item or titles.starts_with_section_number(line.text)
        gaps = line.gaps[1:] if is_numbered else line.gaps
        widest = max(gaps, default=0) / line.style.size / self.limits.cell_gap
        return widest > 2 or (
            widest > 1 and (len(gaps) < 3 or max(gaps) > self.limits.wider * median(gaps))
        )

    def _measure_step(self, above: Line, below: Line) -> float:
        """The distance between two lines, in lines of their own size."""
        scale = max(1, min(above.style.size, below.style.size) / self.body.size)
        return (below.baseline - above.baseline) / (self.leading * scale)

    def group_lines(self, top: float) -> Iterator[LineGroup]:
        """Yield the groups. `top` is the height at which a page's first row usually stands."""
        lines = self.lines
        sunk = (lines[0].baseline - top) / self.leading - OPEN_SPACE
        steps = [max(OPEN_SPACE, sunk), *self.steps, OPEN_SPACE]
        looks = [(self._describe_look(line), _get_tag(line)) for line in lines]
        cut = [self._is_cut_short(place) for place in range(len(lines))]
        items = [*(titles.starts_with_bullet(line.text) for line in lines), False]
        start = 0
        for end in range(1, len(lines) + 1):
            is_apart = steps[end] > self.limits.apart
            is_parted = is_apart or looks[end] != looks[start] or cut[end - 1] or cut[end]
            if is_parted or items[end] or self._is_bracketed(lines[start:end]):
                look, spaces = looks[start][0], (steps[start], steps[end])
                is_introduced = start > 0 and lines[start - 1].text.endswith(":")
                yield LineGroup(
                    lines[start:end], look, *spaces, cut[start], items[end], is_introduced
                )
                start = end

    def _is_bracketed(self, lines: Sequence[Line]) -> bool:
        opens = lines[0].text.startswith(("[", "(")) and self.is_centred(lines[-1])
        return opens and titles.is_bracketed(" ".join(line.text for line in lines))

    def _measure_margins(self, line: Line) -> tuple[float, float]:
        return line.box.left - self.left, self.left + self.width - line.box.right

    def _describe_look(self, line: Line) -> frozenset[str]:
        """The ways in which all of the line differs from body text."""
        body, limits, styles = self.body, self.limits, line.lettering
        if body in styles and not line.text.isupper():
            return frozenset()
        tests = {
            "display": all(style.size > limits.display * body.size for style in styles),
            "large": all(style.size > limits.large * body.size for style in styles),
            "small": all(style.size < limits.small * body.size for style in styles),
            "tiny": all(style.size < limits.tiny * body.size for style in styles),
            "bold": all(style.bold for style in styles) and not body.bold,
            "italic": all(style.italic for style in styles) and not body.italic,
            "face": all(style.family != body.family for style in styles),
            "code": all(style.mono for style in styles) and not body.mono,
            "capitals": titles.is_in_capitals(line.text),
        }
        return frozenset(look for look, passes in tests.items() if passes)

    def _is_cut_short(self, place: int) -> bool:
        """Whether the line stops short of the margin, as prose does only where a sentence ends."""
        line, below = self.lines[place], self.lines[place + 1 : place + 2]
        if not below or not self.is_short(line) or line.text[:1].islower():
            return False
        if place == 0 and titles.is_title(line.text):
            return not (self.is_short(below[0]) and titles.is_title(below[0].text))
        if self.is_short(below[0]) or line.box.width > self.limits.cut_short * below[0].box.width:
            return False
        if place and self.steps[place - 1] <= self.limits.apart:
            above = self.lines[place - 1]
            if self.is_centred(above) or not titles.ends_sentence(above.text):
                return False  # the last line of some verse, a title or a paragraph
        return self.is_centred(line) or (self.is_prose and line.text[-1:].isalnum())


def _get_tag(line: Line) -> Role | None:
    """The tag that the whole line has, if any."""
    first, last = line.tokens[0].tag, line.tokens[-1].tag
    return first if first is last else None
