"""Finds the gutters between columns, and so the order in which a page is read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from propgen.books.layout.rows import gather_rows, measure_leading
from propgen.books.lines import Line, Role, enclose
from propgen.books.tolerances import USUAL, Tolerances


class Split(NamedTuple):
    """Two columns, and the rows that run right across above and below them."""

    above: Sequence[Line]
    left: list[Line]
    right: list[Line]
    below: Sequence[Line]


def split_into_columns(
    rows: Sequence[Line], size: float, limits: Tolerances = USUAL
) -> list[list[Line]]:
    """The page's blocks of lines in reading order. Most pages are one block."""
    splits = (
        split
        for x in _find_column_edges(rows, size, limits)
        for split in _split_at(x, rows, size, limits)
    )
    best = max(splits, key=lambda split: len(split.left) + len(split.right), default=None)
    if best is None:
        return [list(rows)] if rows else []
    if len(best.left) < min(limits.tall, len(best.above) + len(best.below)):
        # A few lines side by side in a page of prose are a table.
        start, end = len(best.above), len(rows) - len(best.below)
        return [[*best.above, *_label_as_table(rows[start:end]), *best.below]]
    if _starts_higher(best, size) or _has_no_space_above(best, size, limits):
        best = best._replace(above=_label_as_table(best.above))  # for the sake of its warning
    return [column for part in best for column in split_into_columns(part, size, limits)]


def _label_as_table(lines: Sequence[Line]) -> list[Line]:
    return [line.copy_as(Role.TABLE) for line in lines]


def _starts_higher(split: Split, size: float) -> bool:
    """Whether the rows above seem to be in these columns too, though no gutter was found there."""
    edge = min(line.box.left for line in split.right)
    in_line = [
        row for row in split.above if any(abs(t.box.left - edge) < size / 3 for t in row.tokens)
    ]
    return len(in_line) > max(2, len(split.above) / 2)


def _has_no_space_above(split: Split, size: float, limits: Tolerances) -> bool:
    """Whether the rows above stand straight on the columns, as when a blot hides their gutter."""
    steps = [b.baseline - a.baseline for a, b in pairwise([*split.above, split.right[0]])]
    return bool(steps) and max(steps) < limits.apart * measure_leading(split.left, size)


def _find_column_edges(rows: Sequence[Line], size: float, limits: Tolerances) -> list[float]:
    """Places, away from the left margin, at which several lines start or start again."""
    # A chapter's last column may have a single line, so the first row alone is enough.
    voters = [*rows, *list(rows[:1]) * (limits.fewest_lines - 2)]
    starts = [cell[0].box.left for row in voters for cell in row.split_cells(limits.gutter * size)]
    margin = min(starts, default=0)
    starts = [x for x in starts if x > margin + limits.narrowest_column * size]
    counts = Counter(round(x / size) for x in starts)
    return [
        min(x for x in starts if round(x / size) == em)
        for em in sorted(counts)
        if counts[em] + counts[em + 1] >= limits.fewest_lines - 1
    ]


def _split_at(x: float, rows: Sequence[Line], size: float, limits: Tolerances) -> Iterator[Split]:
    """Yield each run of rows that is two columns, of which the right one starts at `x`."""
    start = 0
    for is_clear, group in groupby(rows, lambda row: _is_clear_before(x, row, size, limits)):
        run = list(group)
        if is_clear and len(run) >= limits.fewest_lines:
            tokens = [token for row in run for token in row.tokens]
            left = gather_rows(token for token in tokens if token.box.left < x - size / 2)
            right = gather_rows(token for token in tokens if token.box.left >= x - size / 2)
            is_parted = left and right and _has_gutter(left, right, size, limits)
            if is_parted and _are_columns(left, right, size, limits):
                yield Split(rows[:start], left, right, rows[start + len(run) :])
        start += len(run)


def _is_clear_before(x: float, row: Line, size: float, limits: Tolerances) -> bool:
    """Whether the row has room for a gutter just to the left of `x`."""
    start, end = x - size, x + size / 3
    boxes = (token.box for token in row.tokens if token.box.right > start and token.box.left < end)
    edges = [start, *(edge for box in boxes for edge in (box.left, box.right)), end]
    widest = max(right - left for left, right in zip(edges[::2], edges[1::2], strict=True))
    return widest >= (limits.gutter - limits.overhang) * size


def _has_gutter(left: list[Line], right: list[Line], size: float, limits: Tolerances) -> bool:
    """Whether they stand side by side, parted by more than word spaces that happen to line up."""
    box = enclose(line.box for line in left)
    level = [line for line in right if box.top < line.baseline < box.bottom + size]
    is_stub = len(left) >= limits.tall and abs(box.top - right[0].box.top) < size
    if len(left) < limits.fewest_lines or not (is_stub or len(level) >= limits.fewest_lines - 1):
        return False
    beside = left if len(level) >= limits.fewest_lines - 1 else left[:1]
    ends = sorted(line.box.right for line in beside)  # short lines would make any river look wide
    gutter = min(line.box.left for line in right) - ends[3 * len(ends) // 4]
    spaces = [gap for line in left for gap in line.gaps]
    return gutter >= max(limits.gutter * size, limits.wider * median(spaces or [0]))


def _are_columns(left: list[Line], right: list[Line], size: float, limits: Tolerances) -> bool:
    """Whether they are columns of text, and no table."""
    if sum(_starts_with_number(line, size) for line in right) > len(right) / 2:
        return False
    if len(right) > 1 and _measure_spacing(left) > limits.looser * _measure_spacing(right):
        return False  # labels, each beside several lines
    left_box, right_box = (enclose(line.box for line in side) for side in (left, right))
    left_width, right_width = (median(line.box.width for line in side) for side in (left, right))
    is_wide = right_box.width > limits.narrowest_column * size or len(right) == 1
    if is_wide and left_width > limits.filled * (right_box.left - left_box.left):
        return True
    is_even = 1 / limits.even < left_width / max(right_width, size) < limits.even
    is_wordy = all(median(len(line.tokens) for line in side) >= 3 for side in (left, right))
    return (
        is_even
        and (is_wordy or len(left) >= limits.tall)
        and measure_leading(left, size) < limits.double_spaced * size
    )


def _measure_spacing(lines: list[Line]) -> float:
    return median(below.baseline - above.baseline for above, below in pairwise(lines))


def _starts_with_number(line: Line, size: float) -> bool:
    """Whether the line's first cell is a number, as in the second half of a directory's line."""
    text = "".join(token.text for token in line.split_cells(size)[0])
    return bool(text) and not any(map(str.isalpha, text))
