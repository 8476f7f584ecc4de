"""Parts a line from what opens it and is no body text: a name, a number or a run-in heading."""

from collections.abc import Collection, Iterator
from itertools import takewhile

from propgen.books import titles
from propgen.books.layout.side_notes import is_label
from propgen.books.layout.speakers import Form, find_labels
from propgen.books.layout.text_column import TextColumn
from propgen.books.lines import Line, Role
from propgen.books.tolerances import CERTAIN, POSSIBLE


def split_off_lead_ins(column: TextColumn, speakers: Collection[Form]) -> Iterator[Line]:
    labels = find_labels(column.lines, column.body) if speakers else ()
    names = {id(line): label for line, label in labels if label.form in speakers}
    for above, line in zip([None, *column.lines], column.lines, strict=False):
        if label := names.get(id(line)):
            whole = Line(label.tokens + label.speech, ends_block=line.ends_block)
            yield from _split_line(whole, len(label.tokens), Role.SPEAKER, Role.BODY)
            continue
        length, points = _score_run_in_heading(line, above, column)
        if line.role.is_counted and points >= column.limits.enough:
            rest = Role.BODY if line.tokens[0].drop_cap else line.role
            yield from _split_line(line, length, line.tokens[0].tag or Role.HEADING, rest)
        else:
            yield line


def _split_line(line: Line, length: int, role: Role, rest: Role) -> Iterator[Line]:
    yield Line(line.tokens[:length], role)
    if line.tokens[length:]:
        yield Line(line.tokens[length:], rest, line.ends_block)


def _score_run_in_heading(line: Line, above: Line | None, column: TextColumn) -> tuple[int, int]:
    """How many of the line's tokens may be a heading, and the points for that."""
    first, body, limits = line.tokens[0], column.body, column.limits
    if first.drop_cap:
        return 1, CERTAIN if first.is_chapter_number else 0
    if first.tag is Role.HEADING and line.tokens[-1].tag is not Role.HEADING:
        return len(list(takewhile(lambda token: token.tag is first.tag, line.tokens))), CERTAIN
    is_large = first.style.size > limits.large * body.size
    is_spaced_italic = first.style.italic and not body.italic and above and above.ends_block
    is_bold = first.style.bold and not body.bold
    if is_large or is_bold or is_spaced_italic:
        lead = list(takewhile(lambda token: token.style == first.style, line.tokens))
    elif titles.is_in_capitals(first.text):
        lead = list(takewhile(lambda token: titles.is_in_capitals(token.text), line.tokens))
    else:
        return 0, 0
    if first.style.mono or (len(lead) == 1 and is_label(first)):
        return 0, 0
    longest = limits.longest_title if is_large or is_bold else limits.longest_name
    if len(lead) == len(line.tokens) or len(lead) > longest or not first.text[:1].isalnum():
        return 0, 0
    starts_paragraph = above is None or above.ends_block or column.is_short(above)
    is_closed = (
        lead[-1].text.endswith((".", ":")) or line.gaps[len(lead) - 1] > limits.gutter * body.size
    )
    is_worded = any(len(token.text) > 2 and token.text[0].isupper() for token in lead)
    may_be_heading = starts_paragraph and is_worded and (is_closed or is_large)
    return len(lead), POSSIBLE if may_be_heading else 0
