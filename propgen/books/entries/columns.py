"""Parts a page of entries into its columns, and measures how each line stands in its own.

Such a page is a grid of equal columns, so it needs none of the caution that prose and tables do.
Lengths are in ems of the page's usual type, unless they are places on the page.
"""

import re
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, groupby, pairwise
from statistics import median

import numpy as np

from propgen.books.layout.rows import rows_of
from propgen.books.lines import FilePage, Line, Token, usual_style

MOST_COLUMNS = 6
NARROWEST_COLUMN, NARROWEST_GUTTER = 8, 0.3
CROSSING = 0.15  # the share of the lines that may cross a gutter, as heads and adverts do
UNEVEN = 0.28  # of a column's pitch: how far its start may lie from its place in the grid
THUMB_INDEX = 3  # wide at most
SET_IN = 0.35  # any less is at the edge
DEEPEST_INDENT = 4
APART = 1.2  # times the leading
SAME_ROW = 0.6
HOLE = 3  # within a line, as between a guide word and a title
DISPLAY = 1.4  # times the usual size

_LETTER_HEADING = re.compile(r"\W*(([^\W\d_]){1,3})(\W+\1)*\W*", re.IGNORECASE)  # B, or Gb gb


@dataclass(frozen=True)
class Column:
    lines: list[Line]
    em: float
    slant: float  # of its edges, in a photo
    left: float  # at the top of the page
    right: float


@dataclass(frozen=True, eq=False)
class Row:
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


def find_columns(page: FilePage) -> list[Column]:
    """The columns from left to right, without guide words, running heads or page numbers."""
    if not page.tokens:
        return []
    em = usual_style(page.tokens).size
    cuts = _find_cuts(page.tokens, em)
    parts: list[list[Token]] = [[] for _ in range(len(cuts) + 1)]
    for token in page.tokens:
        parts[bisect(cuts, (token.box.left + token.box.right) / 2)].append(token)
    columns = [rows_of(part) for part in parts[1:-1]]
    for end in (0, 0, -1, -1):  # a head or a foot may have two rows
        columns = _strip_margin([lines for lines in columns if lines], end, em)
    return [_measure(lines, em) for lines in columns if lines]


def list_rows(columns: Sequence[Column], alike: Sequence[Sequence[Column]]) -> list[Row]:
    """The lines in reading order. `alike` are nearby pages that have the same margins."""
    rows, breaks = [], _find_section_breaks(columns)
    for column in columns:
        em, left = column.em, _find_true_edge(column, alike)
        for above, line in pairwise([None, *column.lines]):
            assert line
            y = _find_baseline(line)
            step = (y - _find_baseline(above)) / em if above else None
            rows.append(
                Row(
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


def find_leading(steps: Sequence[float]) -> float:
    """The step from line to line within an entry, of these steps in ems."""
    return float(np.quantile([step for step in steps if step > SAME_ROW] or [1.2], 0.15))


def _find_cuts(tokens: Sequence[Token], em: float) -> list[float]:
    """The places that part the columns from each other and from the side margins."""
    grain = em / 8
    depth = np.zeros(int(max(token.box.right for token in tokens) / grain) + 2, int)
    for token in tokens:
        depth[max(0, int(token.box.left / grain)) : int(token.box.right / grain) + 1] += 1
    is_inked = depth > CROSSING * depth.max()
    bands: list[tuple[int, int]] = []
    for is_band, group in groupby(range(len(depth)), is_inked.__getitem__):
        start, *_, end = [*group] * 2
        if is_band and bands and (start - bands[-1][1] - 1) * grain < NARROWEST_GUTTER * em:
            bands[-1] = (bands[-1][0], end)
        elif is_band:
            bands.append((start, end))

    def find_middle(before: tuple[int, int], after: tuple[int, int]) -> float:
        """The whitest part of a gutter, which a few outdented headwords may reach into."""
        gutter = depth[before[1] : after[0]]
        return grain * (before[1] + 0.5 + float(np.median(np.flatnonzero(gutter == gutter.min()))))

    outer = [-np.inf, np.inf]
    for side in (0, -1):
        if len(bands) > 1 and _is_thumb_index(bands[side], tokens, grain, em):
            outer[side] = find_middle(*(bands[-2:] if side else bands[:2]))
            del bands[side]
    starts = _choose_starts(bands, depth, NARROWEST_COLUMN * em / grain)
    cuts = [find_middle(bands[n - 1], bands[n]) for n in starts]
    end = bands[-1][1]
    if (len(depth) - end) * grain > NARROWEST_COLUMN * em:  # a last column, too short to show
        cuts.append(find_middle(bands[-1], (end + int(DEEPEST_INDENT * em / grain), end)))
    return [outer[0], *cuts, max([outer[1], *cuts])]


def _is_thumb_index(
    band: tuple[int, int], tokens: Sequence[Token], grain: float, em: float
) -> bool:
    inside = (token for token in tokens if band[0] <= token.box.left / grain <= band[1])
    is_narrow = (band[1] - band[0]) * grain < THUMB_INDEX * em
    return is_narrow and all(len(token.text) <= 2 and token.text.isalpha() for token in inside)


def _choose_starts(bands: Sequence[tuple[int, int]], depth: np.ndarray, least: float) -> list[int]:
    """The bands of ink that start the later columns, in the finest grid that fits them."""
    left, width = bands[0][0], bands[-1][1] - bands[0][0]
    for count in range(min(MOST_COLUMNS, len(bands)), 1, -1):
        pitch = width / count
        places = [left + n * pitch for n in range(1, count)]
        starts = [min(range(len(bands)), key=lambda n: abs(bands[n][0] - x)) for x in places]
        edges = [left, *(bands[n][0] for n in starts), left + width]
        # Headwords or numbers that are tabulated have less ink than the text beside them.
        inks = [depth[start:end].sum() for start, end in pairwise(edges)]
        if (
            pitch > least
            and all(abs(a - b) < UNEVEN * pitch for a, b in zip(edges[1:], places, strict=False))
            and min(inks[:-1]) > 0.6 * max(inks)
        ):
            return starts
    return []


def _strip_margin(columns: list[list[Line]], end: int, em: float) -> list[list[Line]]:
    """The columns without their first (0) or last (-1) row, if it is a head or a foot."""
    heights = [[_find_baseline(line) / em for line in lines] for lines in columns]
    steps = [below - above for each in heights for above, below in pairwise(each)]
    if not steps:
        return columns
    inwards = -1 if end else 1
    edge = min(inwards * each[end] for each in heights)
    depths = sorted(inwards * height - edge for each in heights for height in each)
    step = next((depth for depth in depths if depth > SAME_ROW), 0)
    if step < APART * find_leading(steps):
        return columns
    is_far = step > APART * np.quantile(steps, 0.9)
    return [
        [line for line in lines if line is not lines[end]]
        if inwards * each[end] - edge < step and not _reads_as_text(lines[end], em, is_far)
        else lines
        for lines, each in zip(columns, heights, strict=True)
    ]


def _reads_as_text(line: Line, em: float, is_far: bool) -> bool:
    """Whether it may be part of the text, which a gap sets apart as it does a head."""
    if line.style.size >= DISPLAY * em and _is_letter_heading(line, em):
        return True
    has_folio = any(token.text.isdecimal() for token in (line.tokens[0], line.tokens[-1]))
    if has_folio or max(line.gaps, default=0) > HOLE * em:
        return False
    is_prose = len(line.tokens) > 3 or (line.text.endswith(".") and not line.text.isupper())
    return len(line.lettering) > 1 or (is_prose and not is_far)


def _measure(lines: list[Line], em: float) -> Column:
    text = [line for line in lines if not _is_letter_heading(line, em)] or lines
    text = [line for line in text if line.style.size < DISPLAY * em] or text
    corners = [(line.box.left, _find_baseline(line)) for line in text]
    slants = [
        (x2 - x1) / (y2 - y1)
        for (x1, y1), (x2, y2) in combinations(corners, 2)
        if abs(x2 - x1) < SET_IN * em and 3 * em < y2 - y1 < 10 * em
    ]
    slant = median(slants or [0])
    # A sign or a homograph's number may hang in the margin.
    lefts = [
        line.box.left - slant * _find_baseline(line)
        for line in ([line for line in text if line.text[:1].isalpha()] or text)
    ]
    rights = [line.box.right - slant * _find_baseline(line) for line in text]
    return Column(lines, em, slant, min(lefts), float(np.quantile(rights, 0.9)))


def _find_true_edge(column: Column, alike: Sequence[Sequence[Column]]) -> float:
    """A column that one long entry fills shows no edge, but those on other pages do."""
    edges = [
        other.left
        for columns in alike
        for other in columns
        if abs(other.left - column.left) < DEEPEST_INDENT * column.em
    ]
    is_agreed = len(edges) > 1 and sorted(edges)[1] - min(edges) < SET_IN * column.em / 2
    return min(column.left, *edges) if is_agreed else column.left


def _find_section_breaks(columns: Sequence[Column]) -> list[float]:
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


def _find_baseline(line: Line) -> float:
    return median(token.baseline for token in line.tokens)
