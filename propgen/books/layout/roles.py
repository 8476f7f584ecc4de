"""Gives each line of a column its role: body text, heading, caption, footnote or table."""

import re
from collections.abc import Sequence

from propgen.books import titles
from propgen.books.layout.headings import is_verse, score_group, score_subtitle
from propgen.books.layout.text_column import LineGroup, TextColumn
from propgen.books.lines import Line, Role
from propgen.books.tolerances import LIKELY, POSSIBLE

_NOTE_START = re.compile(r"[*†‡§¹²³⁴-⁹]|\[?\d{1,3}[\].)]?\s?[^\W\d]")


def assign_roles(column: TextColumn, top: float, is_play: bool) -> None:
    """Set each line's role. `top` is the height at which a page's first row usually stands."""
    limits = column.limits
    for above, step in zip(column.lines, column.steps, strict=False):
        above.ends_block = step > limits.apart
    groups = list(column.group_lines(top))
    title: list[LineGroup] = []  # the headings straight above
    for place, group in enumerate(groups):
        role, points = _score_in_place(groups, place, column, is_play)
        if _opens_chapter(title, column):
            subtitle = score_subtitle(group, groups[place + 1 :], column)
            if not any(map(_is_plainly_title, title)):  # it may be a running head or an advert
                subtitle = min(subtitle, LIKELY)
            if points >= POSSIBLE and _may_name_chapter(group, title):
                subtitle = max(subtitle, points + 1)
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


def _score_in_place(
    groups: Sequence[LineGroup], place: int, column: TextColumn, is_play: bool
) -> tuple[Role, int]:
    """A group's role and points, by its own looks and by the groups on either side of it."""
    group, above, below = groups[place], groups[:place][-1:], groups[place + 1 :][:1]
    role, points = score_group(group, column)
    if group.look and any(n.look == group.look and is_verse(n) for n in (*above, *below)):
        points -= 2  # a stray line of a poem that is set off from the text
    if points >= POSSIBLE and not above and any(n.lines[0].tokens[0].drop_cap for n in below):
        points += 1  # the text starts at its drop cap
    return role, min(points, POSSIBLE) if is_play and _is_stage_direction(group) else points


def _is_stage_direction(group: LineGroup) -> bool:
    if group.look & {"large", "bold"} or titles.is_chapter_line(group.text):
        return False
    is_italic_sentence = "italic" in group.look and titles.ends_sentence(group.text)
    return is_italic_sentence or titles.is_direction(group.text)


def _opens_chapter(title: Sequence[LineGroup], column: TextColumn) -> bool:
    """Whether these headings are a chapter's, and have not had their summary yet."""
    has_summary = bool(title) and len(title[-1].lines) > 2
    return not has_summary and any(
        _is_plainly_title(group)
        or (group.lines[0] is column.lines[0] and group.space_below > column.limits.apart)
        for group in title
    )


def _is_plainly_title(group: LineGroup) -> bool:
    return "display" in group.look or titles.is_chapter_line(group.lines[0].text)


def _may_name_chapter(group: LineGroup, title: Sequence[LineGroup]) -> bool:
    """Whether it is no sentence, under a chapter's heading that is only a number so far."""
    is_unnamed = len(title) == 1 and titles.is_chapter_number(title[0].text)
    return is_unnamed and not titles.ends_sentence(group.text)


def _mark_column_heads(lines: Sequence[Line]) -> None:
    """Give back to a table the bold cells that were taken for headings."""
    for above, line, below in zip([None, *lines], lines, lines[1:], strict=False):
        if line.role is Role.HEADING and below.role is Role.TABLE:
            is_inside = above and above.role is Role.TABLE and not above.ends_block
            if is_inside or len(line.split_cells(line.style.size)) > 2:
                line.role = Role.TABLE


def _mark_footnotes(column: TextColumn) -> None:
    """Label the small type at the foot, from the first line that starts with a note's mark."""
    lines, start = column.lines, len(column.lines)
    while start and lines[start - 1].style.size < column.limits.small * column.body.size:
        start -= 1
    marked = (n for n in range(max(start, 1), len(lines)) if _NOTE_START.match(lines[n].text))
    for line in lines[next(marked, len(lines)) :]:
        line.role = Role.NOTE
