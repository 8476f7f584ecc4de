"""Parts a page of entries into its columns, and measures how each line stands in its own.

Lengths are in ems of the page's usual type, unless they are places on the page.
"""

import re
from bisect import bisect
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, product
from math import inf
from statistics import median

from propgen.books.entries.gutters import DEEPEST_INDENT, find_cuts
from propgen.books.layout.rows import gather_rows
from propgen.books.lines import FilePage, Line, Token, find_usual_style

SET_IN = 0.35  # the least indent; a line with less is at the edge
APART = 1.2  # times the leading: a longer step sets a line apart
USUAL_LEADING, LOOSEST_LEADING = 1.2, 1.5
SAME_ROW = 0.6  # the most that baselines differ within a row
HOLE = 3  # a gap within a line, as between a guide word and a title
DISPLAY = 1.4  # times the usual size
SLANT_NEAREST, SLANT_FURTHEST = 3, 10  # between two lines whose starts show a column's slant
LONGEST_GUIDE = 3  # words
# Of values in order, from 0 to 1: where the leading, the longest usual step and the edge lie.
LEADING_QUANTILE, LONG_STEP_QUANTILE, RIGHT_EDGE_QUANTILE = 0.15, 0.9, 0.95

LONG_LEADERS = re.compile(r"([.·…] ?){4}")
_RANGE = re.compile(r" [-–—] ")  # from one guide word to the other
_LETTER_HEADING = re.compile(r"\W*(([^\W\d_]){1,3})(\W+\1)*\W*", re.IGNORECASE)  # B, or Gb gb


@dataclass(frozen=True)
class PageColumn:
    lines: list[Line]
    em: float
    slant: float  # of its edges, in a photo
    left: float  # at the top of the page
    right: float


@dataclass(frozen=True, eq=False)
class ColumnRow:
    """One line of a column."""

    line: Line
    em: float
    indent: float
    spare: float  # between its end and the column's right edge
    step: float | None  # down from the line above; None at the top of a column
    is_heading: bool  # a letter of the alphabet
    section: int  # how many headings that cut across all the columns stand above it

    @property
    def is_at_edge(self) -> bool:
        return self.indent < SET_IN


def find_columns(page: FilePage) -> list[PageColumn]:
    """The columns from left to right, without guide words, running heads or page numbers."""
    if not page.tokens:
        return []
    em = find_usual_style(page.tokens).size
    cuts = find_cuts(page.tokens, em)
    parts: list[list[Token]] = [[] for _ in range(len(cuts) + 1)]
    for token in page.tokens:
        parts[bisect(cuts, (token.box.left + token.box.right) / 2)].append(token)
    columns = [gather_rows(part) for part in parts[1:-1]]  # the outer two are the side margins
    # Each end is tried twice, since a head or a foot may have two rows. The first try caps the
    # leading, since in a list of one-line entries the gaps between them pass for it.
    for end, loosest in product((0, -1), (LOOSEST_LEADING, inf)):
        columns = _strip_head_or_foot([lines for lines in columns if lines], end, em, loosest)
    return [_measure_column(lines, em) for lines in columns if lines]


def list_rows(
    columns: Sequence[PageColumn], alike: Sequence[Sequence[PageColumn]]
) -> list[ColumnRow]:
    """The lines in reading order. `alike` are nearby pages that have the same margins."""
    rows, breaks = [], _find_section_breaks(columns)
    for column in columns:
        em, left = column.em, _find_true_edge(column, alike)
        for above, line in zip([None, *column.lines], column.lines, strict=False):
            y = _find_baseline(line)
            step = (y - _find_baseline(above)) / em if above else None
            rows.append(
                ColumnRow(
                    line,
                    em,
                    indent=(line.box.left - column.slant * y - left) / em,
                    spare=(column.right - line.box.right + column.slant * y) / em,
                    step=HOLE if above and _is_letter_heading(above, em) else step,
                    is_heading=_is_letter_heading(line, em),
                    section=bisect(breaks, y),
                )
            )
    return rows


def find_leading(steps: Iterable[float | None]) -> float:
    """Estimate the step from line to line within an entry, from all these steps in ems."""
    real_steps = [step for step in steps if step and step > SAME_ROW]
    return _find_quantile(real_steps or [USUAL_LEADING], LEADING_QUANTILE)


def _strip_head_or_foot(
    columns: list[list[Line]], end: int, em: float, loosest: float
) -> list[list[Line]]:
    """The columns without their first (0) or last (-1) row, if it is a head or a foot."""
    heights = [[_find_baseline(line) / em for line in lines] for lines in columns]
    steps = [below - above for each in heights for above, below in pairwise(each)]
    if not steps:
        return columns
    inwards = -1 if end else 1
    edge = min(inwards * each[end] for each in heights)
    depths = sorted(inwards * height - edge for each in heights for height in each)
    step = next((depth for depth in depths if depth > SAME_ROW), 0)
    if step < APART * min(loosest, find_leading(steps)):
        return columns
    is_far = step > APART * _find_quantile(steps, LONG_STEP_QUANTILE)
    stripped = []
    for lines, each in zip(columns, heights, strict=True):
        is_outermost = inwards * each[end] - edge < step
        is_text = _reads_as_text(lines[end], em, is_far) or _is_spaced_as_text(lines, columns, end)
        is_margin = is_outermost and not is_text
        stripped.append([line for line in lines if line is not lines[end]] if is_margin else lines)
    return stripped


def _is_spaced_as_text(lines: list[Line], columns: list[list[Line]], end: int) -> bool:
    """Whether the first (0) or last (-1) line is as near its neighbour as others in its type are.

    A headword on a line of its own would otherwise pass for a guide word.
    """

    def list_steps(column: list[Line]) -> list[tuple[Line, float]]:
        inwards = column[::-1] if end else column
        return [(a, abs(_find_baseline(b) - _find_baseline(a))) for a, b in pairwise(inwards)]

    style = lines[end].style
    usual = [step for each in columns for line, step in list_steps(each)[1:] if line.style == style]
    return len(lines) > 1 and len(usual) > 2 and list_steps(lines)[0][1] < APART * median(usual)


def _reads_as_text(line: Line, em: float, is_far: bool) -> bool:
    """Whether a line that stands apart, as a running head does, is still part of the text."""
    is_heading = line.style.size >= DISPLAY * em and _is_letter_heading(line, em)
    if is_heading or LONG_LEADERS.search(line.text):
        return True
    has_folio = any(token.text.isdecimal() for token in (line.tokens[0], line.tokens[-1]))
    if has_folio or max(line.gaps, default=0) > HOLE * em:
        return False
    is_like_guide = line.style.bold or _RANGE.search(line.text)
    is_wordy = len(line.tokens) > LONGEST_GUIDE and not is_like_guide
    is_prose = is_wordy or (line.text.endswith(".") and not line.text.isupper())
    return len(line.lettering) > 1 or (is_prose and not is_far)


def _measure_column(lines: list[Line], em: float) -> PageColumn:
    """Find the column's slant and its edges, going by its ordinary lines."""
    text = [line for line in lines if not _is_letter_heading(line, em)] or lines
    text = [line for line in text if line.style.size < DISPLAY * em] or text
    corners = [(line.box.left, _find_baseline(line)) for line in text]
    slants = [
        (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in combinations(corners, 2)
        if abs(x2 - x1) < SET_IN * em and SLANT_NEAREST * em < y2 - y1 < SLANT_FURTHEST * em
    ]
    slant = median(slants or [0])
    # A sign or a homograph's number may hang in the margin.
    lefts = [
        line.box.left - slant * _find_baseline(line)
        for line in ([line for line in text if line.text[:1].isalpha()] or text)
    ]
    rights = [line.box.right - slant * _find_baseline(line) for line in text]
    return PageColumn(lines, em, slant, min(lefts), _find_quantile(rights, RIGHT_EDGE_QUANTILE))


def _find_true_edge(column: PageColumn, alike: Sequence[Sequence[PageColumn]]) -> float:
    """Find the left edge with the help of other pages, since one long entry may fill a column."""
    edges = [
        other.left
        for columns in alike
        for other in columns
        if abs(other.left - column.left) < DEEPEST_INDENT * column.em
    ]
    is_agreed = len(edges) > 1 and sorted(edges)[1] - min(edges) < SET_IN * column.em / 2
    return min(column.left, *edges) if is_agreed else column.left


def _find_section_breaks(columns: Sequence[PageColumn]) -> list[float]:
    """The heights of the letter headings that have white on either side, right across the page."""
    lines = [(line, column.em) for column in columns for line in column.lines]
    text = [_find_baseline(line) for line, em in lines if not _is_letter_heading(line, em)]
    return sorted(
        line.baseline
        for line, em in lines
        if _is_letter_heading(line, em) and all(abs(y - line.baseline) > em for y in text)
    )


def _is_letter_heading(line: Line, em: float) -> bool:
    if not (letter := _LETTER_HEADING.fullmatch(line.text)):
        return False
    is_capital = len(letter[1]) == 1 and letter[1].isupper() and not line.text.endswith(".")
    return line.style.size >= DISPLAY * em or is_capital or bool(letter[3])


def _find_quantile(values: Sequence[float], share: float) -> float:
    return sorted(values)[round(share * (len(values) - 1))]


def _find_baseline(line: Line) -> float:
    return median(token.baseline for token in line.tokens)
