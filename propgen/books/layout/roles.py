"""Tells body text from headings, captions, footnotes and tables, by how each line is set."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import median

from propgen.books import titles
from propgen.books.layout.rows import leading_of
from propgen.books.layout.text_column import TextColumn
from propgen.books.lines import Line, Role, Style, Token

LARGE, SMALL = 1.07, 0.93  # times the size of the body text
APART = 1.25  # times the leading
CELL_GAP = 2  # ems
LONGEST_HEADING = 4  # lines
WORDIEST_HEADING = 30
PICTURE = 4  # lines of space, from which a picture may stand in it

_NOTE_START = re.compile(r"[*†‡§¹²³⁴-⁹]|\[?\d{1,3}[\].)]?\s?[^\W\d]")
_BULLET = re.compile("[•◦▪●–\ue000-\uf8ff]")


@dataclass(frozen=True)
class LineGroup:
    """Lines that follow each other closely, all set alike."""

    lines: list[Line]
    space_above: float  # in lines
    space_below: float

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines)


def assign_roles(lines: Sequence[Line], body: Style, top: float) -> None:
    """Give a role to each line of one column. `top` is the height of a page's first row."""
    boxes = [line.box for line in lines]
    left, right = min(box.left for box in boxes), max(box.right for box in boxes)
    column = TextColumn(body, left, max(right, left + 15 * body.size), leading_of(lines, body.size))
    for above, below in pairwise(lines):
        above.ends_block = column.step(above, below) > APART
    space_above = max(2, (lines[0].baseline - top) / column.leading - 2)
    for run in _runs(lines, column, space_above):
        role = _role_of(run, column)
        for line in run.lines:
            if role is not Role.BODY:
                line.role = role
            elif _has_cells(line):
                line.role = Role.TABLE
            elif _has_run_in_heading(line, body):
                line.role = Role.TITLE_LIKE
    _mark_plain_headings(lines, column)
    _mark_column_heads(lines)
    _mark_footnotes(lines, body)


def _runs(lines: Sequence[Line], column: TextColumn, space_above: float) -> Iterator[LineGroup]:
    steps = [space_above, *(column.step(*pair) for pair in pairwise(lines)), 2.0]
    # Only a page's first line is parted from the next by its wording alone.
    looks = [_look(line, column) - ({"title"} if n else set()) for n, line in enumerate(lines)]
    if looks[0] != {"title"}:
        looks[0].discard("title")
    start = 0
    for end in range(1, len(lines) + 1):
        if steps[end] > APART or looks[end] != looks[start]:
            yield LineGroup(list(lines[start:end]), steps[start], steps[end])
            start = end


def _lettered(line: Line) -> list[Token]:
    return [token for token in line.tokens if any(map(str.isalpha, token.text))] or line.tokens


def _look(line: Line, column: TextColumn) -> set[str]:
    """How the whole line differs from body text."""
    body, styles = column.body, {token.style for token in _lettered(line)}
    tests = {
        "large": all(style.size > LARGE * body.size for style in styles),
        "small": all(style.size < SMALL * body.size for style in styles),
        "bold": all(style.bold for style in styles) and not body.bold,
        "italic": all(style.italic for style in styles) and not body.italic,
        "face": all(style.family != body.family for style in styles),
        "code": all(style.mono for style in styles) and not body.mono,
        "title": column.is_short(line) and titles.is_title(line.text),
        "capitals": titles.is_in_capitals(line.text),
    }
    return {look for look, passes in tests.items() if passes}


def _role_of(run: LineGroup, column: TextColumn) -> Role:
    first, look = run.lines[0], _look(run.lines[0], column)
    is_code = "code" in look and not {"large", "bold"} <= look
    if not first.text or is_code or _BULLET.match(first.text):
        return Role.BODY
    if len(run.lines) > LONGEST_HEADING:
        return Role.TITLE_LIKE if "large" in look and len(run.lines) < 8 else Role.BODY
    if "large" in look:
        return Role.HEADING if len(run.text.split()) <= WORDIEST_HEADING else Role.TITLE_LIKE
    if any(map(_has_cells, run.lines)):
        return Role.BODY
    if titles.is_caption(run.text) and run.space_above > APART:
        return Role.CAPTION
    if len(run.lines) > 2:
        is_display = look & {"bold", "capitals"} and all(map(column.is_short, run.lines))
        is_set_off = run.space_above > PICTURE or is_display
        is_whole = bool(look) and min(run.space_above, run.space_below) > APART
        return Role.TITLE_LIKE if is_whole and is_set_off else Role.BODY
    return _role_of_short(run, look, column)


def _role_of_short(run: LineGroup, look: set[str], column: TextColumn) -> Role:
    """A line or two in type no larger than the body's: is it a heading all the same?"""
    text, last = run.text, run.lines[-1]
    above, below = run.space_above > APART, run.space_below > APART
    centred = all(map(column.is_centred, run.lines))
    if titles.is_speech(text) and "bold" not in look:
        return Role.BODY
    if not (column.is_short(last) or (below and look)):
        return Role.TITLE_LIKE if above and look & {"bold", "capitals"} else Role.BODY
    if titles.is_chapter_line(text) and (above or centred) and len(run.lines) == 1:
        return Role.HEADING
    if "bold" in look:
        return Role.HEADING if above or not titles.ends_sentence(text) else Role.TITLE_LIKE
    if "capitals" in look and (centred or above):
        is_clear = centred or below or not titles.ends_sentence(text)
        return Role.HEADING if is_clear else Role.TITLE_LIKE
    return _role_of_lone(run, look, centred) if above and not text[0].islower() else Role.BODY


def _role_of_lone(run: LineGroup, look: set[str], centred: bool) -> Role:
    """A line or two with space above, and little else to set it off from the text."""
    is_one_line, is_sentence = len(run.lines) == 1, titles.ends_sentence(run.text)
    below, is_styled = run.space_below > APART, bool(look - {"title"})
    is_under_picture = run.space_above > PICTURE and (is_styled or centred)
    if below and (("small" in look and is_one_line) or (is_under_picture and is_sentence)):
        return Role.CAPTION
    if is_sentence:
        return Role.TITLE_LIKE if below and (centred or is_styled) else Role.BODY
    is_name = titles.is_title_case(run.text) or len(run.lines[0].tokens) <= 5
    if is_one_line and (is_styled or centred or (below and is_name)):
        return Role.HEADING
    return Role.TITLE_LIKE if look or is_one_line else Role.BODY


def _has_cells(line: Line) -> bool:
    """Whether it has a gap far wider than its others, and not just after a list's number."""
    gaps = [after.box.left - before.box.right for before, after in pairwise(line.tokens)]
    if len(line.tokens[0].text) <= 3 and not line.tokens[0].text.isalpha():
        gaps = gaps[1:]
    widest = max(gaps, default=0) / line.style.size
    return widest > 2 * CELL_GAP or (
        widest > CELL_GAP and (len(gaps) < 3 or max(gaps) > 1.3 * median(gaps))
    )


def _has_run_in_heading(line: Line, body: Style) -> bool:
    first, last = line.tokens[0], line.tokens[-1]
    return len(first.text) > 2 and first.style.size > 1.15 * body.size >= last.style.size


def _mark_plain_headings(lines: Sequence[Line], column: TextColumn) -> None:
    """Prose starts at one margin, and stops short of the other only where a sentence ends."""
    for above, line, below in zip([None, *lines], lines, lines[1:], strict=False):
        is_cut_short = line.box.width < 0.6 * below.box.width and not column.is_short(below)
        is_plain = line.role is Role.BODY and line.text[:1].isupper() and not line.style.mono
        if not (is_cut_short and is_plain) or (above and _is_verse(above, column)):
            continue
        if column.is_centred(line):
            line.role = Role.HEADING if titles.is_title_case(line.text) else Role.TITLE_LIKE
        elif line.text[-1].isalnum():
            line.role = Role.TITLE_LIKE


def _is_verse(line: Line, column: TextColumn) -> bool:
    is_open = column.is_centred(line) or not titles.ends_sentence(line.text)
    return line.role is Role.BODY and column.is_short(line) and is_open


def _mark_column_heads(lines: Sequence[Line]) -> None:
    """A table's bold cells belong to the table, and are no headings."""
    for place, line in enumerate(lines):
        above, below = (
            [n.role for n in lines[max(0, at) : at + 1]] for at in (place - 1, place + 1)
        )
        has_columns = len(line.cells(0.9 * line.style.size)) > 2
        is_inside = above == [Role.TABLE] and not lines[place - 1].ends_block
        if line.role is Role.HEADING and below == [Role.TABLE] and (has_columns or is_inside):
            line.role = Role.TABLE


def _mark_footnotes(lines: Sequence[Line], body: Style) -> None:
    """Footnotes are the small type at the foot, from the first line that starts with a mark."""
    start = len(lines)
    while start and lines[start - 1].style.size < SMALL * body.size:
        start -= 1
    marked = (n for n in range(max(start, 1), len(lines)) if _NOTE_START.match(lines[n].text))
    for line in lines[next(marked, len(lines)) :]:
        line.role = Role.NOTE
