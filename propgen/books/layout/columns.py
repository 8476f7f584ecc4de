"""Finds the gutters between columns, and so the order in which a page is read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from propgen.books.layout.rows import leading_of, rows_of
from propgen.books.lines import Line, Role, around

# Lengths are in ems.
NARROWEST_GUTTER = 0.7
OVERHANG = 0.25  # of a hyphen, into the gutter
NARROWEST_COLUMN = 9
FEWEST_LINES = 4
TALL = 14  # lines: from here on, even short lines side by side are columns and not a table
FULL = 0.6  # the share of a column's width that the lines of prose fill


class Split(NamedTuple):
    above: Sequence[Line]
    left: list[Line]
    right: list[Line]
    below: Sequence[Line]


def columns_of(rows: Sequence[Line], size: float) -> list[list[Line]]:
    """The page's blocks of lines in reading order. Most pages are one block."""
    splits = (split for x in _column_edges(rows, size) for split in _splits_at(x, rows, size))
    best = max(splits, key=lambda split: len(split.left) + len(split.right), default=None)
    if best is None:
        return [list(rows)] if rows else []
    if len(best.left) < min(TALL, len(best.above) + len(best.below)):
        # A few lines side by side in a page of prose are a table.
        for row in rows[len(best.above) : len(rows) - len(best.below)]:
            row.role = Role.TABLE
        return [list(rows)]
    columns = [column for part in best for column in columns_of(part, size)]
    edge = min(line.box.left for line in best.right)
    if sum(any(abs(t.box.left - edge) < size / 3 for t in row.tokens) for row in best.above) > max(
        2, len(best.above) / 2
    ):
        for line in (line for column in columns for line in column):
            line.role = Role.TABLE  # the columns start higher up, where no gutter was found
    return columns


def _column_edges(rows: Sequence[Line], size: float) -> list[float]:
    """Places, away from the left margin, at which several lines start or start again."""
    starts = [cell[0].box.left for row in rows for cell in row.cells(NARROWEST_GUTTER * size)]
    # A chapter's last column may have a single line, so those of the first row count for more.
    starts += [
        cell[0].box.left for row in rows[:1] for cell in row.cells(NARROWEST_GUTTER * size)
    ] * 2
    margin = min(starts, default=0)
    starts = [x for x in starts if x > margin + NARROWEST_COLUMN * size]
    counts = Counter(round(x / size) for x in starts)
    return [
        min(x for x in starts if round(x / size) == em)
        for em in sorted(counts)
        if counts[em] + counts[em + 1] >= FEWEST_LINES - 1
    ]


def _splits_at(x: float, rows: Sequence[Line], size: float) -> Iterator[Split]:
    def is_clear(row: Line) -> bool:
        near = [t.box for t in row.tokens if t.box.right > x - size and t.box.left < x + size]
        edges = [x - size, *(edge for box in near for edge in (box.left, box.right)), x + size / 3]
        whites = (
            min(end, x + size / 3) - start
            for start, end in zip(edges[::2], edges[1::2], strict=True)
        )
        return max(whites) >= (NARROWEST_GUTTER - OVERHANG) * size

    start = 0
    for clear, group in groupby(rows, is_clear):
        run = list(group)
        if clear and len(run) >= FEWEST_LINES:
            tokens = [token for row in run for token in row.tokens]
            left = rows_of(token for token in tokens if token.box.left < x - size / 2)
            right = rows_of(token for token in tokens if token.box.left >= x - size / 2)
            if left and right and _are_columns(left, right, size):
                yield Split(rows[:start], left, right, rows[start + len(run) :])
        start += len(run)


def _are_columns(left: list[Line], right: list[Line], size: float) -> bool:
    """Tell columns from a table, and from text that flows round pictures."""
    left_box, right_box = (around(line.box for line in side) for side in (left, right))
    level = [line for line in right if left_box.top < line.baseline < left_box.bottom + size]
    numbers = [line for line in right if line.text and _starts_with_number(line, size)]
    is_stub = len(left) >= TALL and abs(left_box.top - right_box.top) < size
    if len(left) < FEWEST_LINES or not (is_stub or len(level) >= FEWEST_LINES - 1):
        return False
    if len(numbers) > len(right) / 2:
        return False
    if right_box.left - median(line.box.right for line in left) < NARROWEST_GUTTER * size:
        return False  # only word spaces that happen to line up
    if len(right) > 1 and _spacing(left) > 1.4 * _spacing(
        right
    ):  # labels, each beside several lines
        return False
    pitch = right_box.left - left_box.left
    left_width, right_width = (median(line.box.width for line in side) for side in (left, right))
    if left_width > FULL * pitch and (right_box.width > NARROWEST_COLUMN * size or len(right) == 1):
        return True
    is_even = 0.6 < left_width / max(right_width, size) < 1.6
    return is_even and len(left) >= TALL and leading_of(left, size) < 1.7 * size


def _spacing(lines: list[Line]) -> float:
    return median(below.baseline - above.baseline for above, below in pairwise(lines))


def _starts_with_number(line: Line, size: float) -> bool:
    """As the second half of a directory's line does."""
    return not any(letter.isalpha() for token in line.cells(size)[0] for letter in token.text)
