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
TALL = 14  # lines: from here on, even single words side by side are columns and not a table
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
        _mark_as_table(rows[len(best.above) : len(rows) - len(best.below)])
        return [list(rows)]
    columns = [column for part in best for column in columns_of(part, size)]
    if _starts_higher(best, size):
        _mark_as_table([line for column in columns for line in column])  # for its warning
    return columns


def _mark_as_table(lines: Sequence[Line]) -> None:
    for line in lines:
        line.role = Role.TABLE


def _starts_higher(split: Split, size: float) -> bool:
    """Whether the rows above seem to be in these columns too, though no gutter was found there."""
    edge = min(line.box.left for line in split.right)
    in_line = [
        row for row in split.above if any(abs(t.box.left - edge) < size / 3 for t in row.tokens)
    ]
    return len(in_line) > max(2, len(split.above) / 2)


def _column_edges(rows: Sequence[Line], size: float) -> list[float]:
    """Places, away from the left margin, at which several lines start or start again."""
    # A chapter's last column may have a single line, so the first row alone is enough.
    voters = [*rows, *list(rows[:1]) * (FEWEST_LINES - 2)]
    starts = [cell[0].box.left for row in voters for cell in row.cells(NARROWEST_GUTTER * size)]
    margin = min(starts, default=0)
    starts = [x for x in starts if x > margin + NARROWEST_COLUMN * size]
    counts = Counter(round(x / size) for x in starts)
    return [
        min(x for x in starts if round(x / size) == em)
        for em in sorted(counts)
        if counts[em] + counts[em + 1] >= FEWEST_LINES - 1
    ]


def _splits_at(x: float, rows: Sequence[Line], size: float) -> Iterator[Split]:
    start = 0
    for is_clear, group in groupby(rows, lambda row: _is_clear_before(x, row, size)):
        run = list(group)
        if is_clear and len(run) >= FEWEST_LINES:
            tokens = [token for row in run for token in row.tokens]
            left = rows_of(token for token in tokens if token.box.left < x - size / 2)
            right = rows_of(token for token in tokens if token.box.left >= x - size / 2)
            if (
                left
                and right
                and _has_gutter(left, right, size)
                and _are_columns(left, right, size)
            ):
                yield Split(rows[:start], left, right, rows[start + len(run) :])
        start += len(run)


def _is_clear_before(x: float, row: Line, size: float) -> bool:
    start, end = x - size, x + size / 3
    boxes = (token.box for token in row.tokens if token.box.right > start and token.box.left < end)
    edges = [start, *(edge for box in boxes for edge in (box.left, box.right)), end]
    widest = max(right - left for left, right in zip(edges[::2], edges[1::2], strict=True))
    return widest >= (NARROWEST_GUTTER - OVERHANG) * size


def _has_gutter(left: list[Line], right: list[Line], size: float) -> bool:
    """Whether they stand side by side, parted by more than word spaces that happen to line up."""
    box = around(line.box for line in left)
    level = [line for line in right if box.top < line.baseline < box.bottom + size]
    is_stub = len(left) >= TALL and abs(box.top - right[0].box.top) < size
    if len(left) < FEWEST_LINES or not (is_stub or len(level) >= FEWEST_LINES - 1):
        return False
    beside = left if len(level) >= FEWEST_LINES - 1 else left[:1]
    gutter = min(line.box.left for line in right) - median(line.box.right for line in beside)
    spaces = [b.box.left - a.box.right for line in left for a, b in pairwise(line.tokens)]
    return gutter >= max(NARROWEST_GUTTER * size, 1.3 * median(spaces or [0]))


def _are_columns(left: list[Line], right: list[Line], size: float) -> bool:
    """Tell columns from a table."""
    if sum(_starts_with_number(line, size) for line in right) > len(right) / 2:
        return False
    if len(right) > 1 and _spacing(left) > 1.4 * _spacing(right):
        return False  # labels, each beside several lines
    left_box, right_box = (around(line.box for line in side) for side in (left, right))
    left_width, right_width = (median(line.box.width for line in side) for side in (left, right))
    is_wide = right_box.width > NARROWEST_COLUMN * size or len(right) == 1
    if is_wide and left_width > FULL * (right_box.left - left_box.left):
        return True
    is_even = 0.6 < left_width / max(right_width, size) < 1.6
    is_wordy = all(median(len(line.tokens) for line in side) >= 3 for side in (left, right))
    return is_even and (is_wordy or len(left) >= TALL) and leading_of(left, size) < 2.05 * size


def _spacing(lines: list[Line]) -> float:
    return median(below.baseline - above.baseline for above, below in pairwise(lines))


def _starts_with_number(line: Line, size: float) -> bool:
    """Whether the line's first cell is a number, as in the second half of a directory's line."""
    text = "".join(token.text for token in line.cells(size)[0])
    return bool(text) and not any(map(str.isalpha, text))
