"""Parts the text from what stands beside it: a page number, notes, the line numbers of verse."""

import re
from collections.abc import Sequence

from propgen.books.lines import Bounds, Line, Role, Style, Token, enclose
from propgen.books.tolerances import CERTAIN, LIKELY, Tolerances

LINES_NUMBERED = 5  # verse has a number on every fifth line, or every tenth
SHORTEST_NUMBERED = 4  # words on such a line, with its number
MOST_DIGITS = 4

_LABEL = re.compile(r"\(?(\d{1,3}|[a-zA-Z]|[IVXivx]{2,5})[.)]|\W")


def is_label(token: Token) -> bool:
    """Whether it is the number or the bullet of an item in a list, which may hang in the margin."""
    return bool(_LABEL.fullmatch(token.text))


def is_line_number(token: Token) -> bool:
    return _is_number(token) and int(token.text) % LINES_NUMBERED == 0


def _is_number(token: Token) -> bool:
    return token.text.isdecimal() and len(token.text) <= MOST_DIGITS


def split_off_side_notes(
    rows: Sequence[Line], body: Style, folio: Token | None, limits: Tolerances
) -> tuple[list[Line], list[Line]]:
    """Return the rows of the text, and the side notes."""
    block = _find_text_block(rows, limits.small * body.size, limits)
    text, notes = [], []
    for place, row in enumerate(rows):
        aside = [token for token in row.tokens if token == folio] if folio else []
        aside += [t for t in row.tokens if t.is_aside and not _is_hanging_label(t, row)]
        aside += _find_line_number(rows[max(0, place - 1) : place + 2], row, limits)
        if block and (row.box.left < block.left or row.box.right > block.right):
            for cell in row.split_cells(limits.gutter * body.size):
                if _score_side_note(cell, block, rows, body.size, limits) >= limits.enough:
                    aside += cell
        if not aside:
            text.append(row)
            continue
        note = [token for token in row.tokens if token in aside]
        notes.append(Line(note, Role.MARGIN, is_beside=note != [folio]))
        if kept := [token for token in row.tokens if token not in aside]:
            text.append(Line(kept))
    return text, notes


def _find_text_block(rows: Sequence[Line], smallest: float, limits: Tolerances) -> Bounds | None:
    """The box round the words that are not small, if they are enough to show the text's edges."""
    lines = [
        row
        if all(style.size > smallest for style in row.styles)
        else Line([token for token in row.tokens if token.style.size > smallest])
        for row in rows
    ]
    if sum(len(line.tokens) for line in lines) < limits.fewest_words:
        return None
    return enclose(line.box for line in lines if line.tokens)


def _score_side_note(
    cell: list[Token], block: Bounds, rows: Sequence[Line], em: float, limits: Tolerances
) -> int:
    box = enclose(token.box for token in cell)
    if box.right > block.left - em / 2 and box.left < block.right + em / 2:
        return 0
    if box.width > limits.widest_side_note * em or not cell[0].text[-1:].isalnum():
        return 0
    if cell[0].text.isdecimal():
        return CERTAIN
    # A table or code in small type may just be wider than the text.
    is_crossed = any(
        other[0].box.left < box.right and other[-1].box.right > box.left
        for row in rows
        for other in row.split_cells(limits.gutter * em)
        if other[0].box.left < block.right and other[-1].box.right > block.left
    )
    if is_crossed:
        return 0
    return CERTAIN if block.top < box.bottom < block.bottom else LIKELY


def _is_hanging_label(token: Token, row: Line) -> bool:
    """Whether it is a list's label, hanging before the text that it belongs to."""
    is_first = token is row.tokens[0] and len(row.tokens) > 1 and not row.tokens[1].is_aside
    return is_first and is_label(token)


def _find_line_number(nearby: Sequence[Line], row: Line, limits: Tolerances) -> list[Token]:
    """A round number set apart at one end of this row, unless the rows nearby are a table."""
    wide = limits.cell_gap * row.style.size
    if row.widest_gap <= wide or len(row.tokens) < SHORTEST_NUMBERED or len(nearby) < 2:
        return []
    ends = (row.tokens[end] for end in (-1, 0) if row.gaps[end] > wide)
    number = next((token for token in ends if _is_number(token) and not token.drop_cap), None)
    is_table = any(len(other.split_cells(wide)) > 1 for other in nearby if other is not row)
    return [number] if number and is_line_number(number) and not is_table else []
