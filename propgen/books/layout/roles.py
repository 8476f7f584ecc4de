"""Gives each line of a column its role: body text, heading, caption, footnote or table."""

import re
from collections.abc import Sequence
from itertools import pairwise

from propgen.books import titles
from propgen.books.layout.headings import as_subtitle, is_verse, weighed
from propgen.books.layout.text_column import LineGroup, TextColumn
from propgen.books.lines import Line, Role
from propgen.books.tolerances import POSSIBLE

_NOTE_START = re.compile(r"[*†‡§¹²³⁴-⁹]|\[?\d{1,3}[\].)]?\s?[^\W\d]")


def assign_roles(column: TextColumn, top: float, is_play: bool) -> None:
    """`top` is the height at which a page's first row usually stands."""
    limits = column.limits
    for above, below in pairwise(column.lines):
        above.ends_block = column.step(above, below) > limits.apart
    groups = list(column.groups(top))
    title: list[LineGroup] = []  # the headings straight above
    for place, group in enumerate(groups):
        role, points = _weighed_in_place(groups, place, column, is_play)
        if _opens_chapter(title, column):
            subtitle = _as_subtitle(group, title, groups[place + 1 :], column, points)
            role, points = (Role.HEADING, subtitle) if subtitle > points else (role, points)
        is_skipped = points >= limits.enough
        title = [*title, group] if is_skipped and role is Role.HEADING else []
        for line in group.lines:
            if is_skipped:
                line.role = role
            elif column.has_cells(line):
                line.role = Role.TABLE
    _mark_column_heads(column.lines)
    _mark_footnotes(column)


def _weighed_in_place(
    groups: Sequence[LineGroup], place: int, column: TextColumn, is_play: bool
) -> tuple[Role, int]:
    """A group's own evidence, with that of the groups on either side of it."""
    group, above, below = groups[place], groups[:place][-1:], groups[place + 1 :][:1]
    role, points = weighed(group, column)
    if group.look and any(n.look == group.look and is_verse(n) for n in (*above, *below)):
        points -= 2  # a stray line of a poem that is set off from the text
    if points >= POSSIBLE and not above and any(n.lines[0].tokens[0].drop_cap for n in below):
        points += 1  # the text starts at its drop cap
    return role, min(points, POSSIBLE) if is_play and _is_stage_direction(group) else points


def _is_stage_direction(group: LineGroup) -> bool:
    if group.look & {"large", "bold"} or titles.is_chapter_line(group.text):
        return False
    return ("italic" in group.look and titles.ends_sentence(group.text)) or titles.is_direction(
        group.text
    )


def _opens_chapter(title: Sequence[LineGroup], column: TextColumn) -> bool:
    """Whether these headings are a chapter's, and have not had their summary yet."""
    return len(title[-1].lines if title else ()) < 3 and any(
        "display" in group.look
        or titles.is_chapter_line(group.lines[0].text)
        or (group.lines[0] is column.lines[0] and group.space_below > column.limits.apart)
        for group in title
    )


def _as_subtitle(
    group: LineGroup,
    title: Sequence[LineGroup],
    after: Sequence[LineGroup],
    column: TextColumn,
    points: int,
) -> int:
    # A chapter that has only a number so far is likely to have a name as well.
    is_unnamed = len(title) == 1 and titles.is_chapter_number(title[0].text)
    is_name = is_unnamed and points >= POSSIBLE and not titles.ends_sentence(group.text)
    return max(as_subtitle(group, after, column), points + is_name)


def _mark_column_heads(lines: Sequence[Line]) -> None:
    """A table's bold cells belong to the table, and are no headings."""
    for above, line, below in zip([None, *lines], lines, lines[1:], strict=False):
        if line.role is Role.HEADING and below.role is Role.TABLE:
            is_inside = above and above.role is Role.TABLE and not above.ends_block
            if is_inside or len(line.cells(line.style.size)) > 2:
                line.role = Role.TABLE


def _mark_footnotes(column: TextColumn) -> None:
    """Footnotes are the small type at the foot, from the first line that starts with a mark."""
    lines, start = column.lines, len(column.lines)
    while start and lines[start - 1].style.size < column.limits.small * column.body.size:
        start -= 1
    marked = (n for n in range(max(start, 1), len(lines)) if _NOTE_START.match(lines[n].text))
    for line in lines[next(marked, len(lines)) :]:
        line.role = Role.NOTE
