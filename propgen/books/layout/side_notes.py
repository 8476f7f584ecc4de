"""Parts the text from what stands beside it: a page number, notes, the line numbers of verse."""

import re
from collections.abc import Sequence

from propgen.books.lines import Line, Role, Style, Token, around
from propgen.books.tolerances import CERTAIN, LIKELY, Tolerances

LINES_NUMBERED = 5  # verse has a number on every fifth line, or every tenth

_LABEL = re.compile(r"\(?(\d{1,3}|[a-zA-Z]|[IVXivx]{2,5})[.)]|\W")


def is_label(token: Token) -> bool:
    """Whether it is the number or the bullet of an item in a list, which may hang in the margin."""
    return bool(_LABEL.fullmatch(token.text))


def is_line_number(token: Token) -> bool:
    return token.text.isdecimal() and len(token.text) < 5 and not int(token.text) % LINES_NUMBERED


def beside_the_text(
    rows: Sequence[Line], body: Style, folio: Token | None, limits: Tolerances
) -> tuple[list[Line], list[Line]]:
    """The rows of the text, and the side notes."""
    smallest, em = limits.small * body.size, body.size
    words = [token.box for row in rows for token in row.tokens if token.style.size > smallest]
    block = around(words) if len(words) >= limits.fewest_words else None

    def points(cell: list[Token]) -> int:
        box = around(token.box for token in cell)
        if not block or (box.right > block.left - em / 2 and box.left < block.right + em / 2):
            return 0
        if box.width > limits.widest_side_note * em or not cell[0].text[-1:].isalnum():
            return 0
        if cell[0].text.isdecimal():
            return CERTAIN
        # A table or code in small type may just be wider than the text.
        is_crossed = any(
            other[0].box.left < box.right and other[-1].box.right > box.left
            for row in rows
            for other in row.cells(limits.gutter * em)
            if other[0].box.left < block.right and other[-1].box.right > block.left
        )
        return 0 if is_crossed else CERTAIN if block.top < box.bottom < block.bottom else LIKELY

    text, notes = [], []
    for place, row in enumerate(rows):
        aside = [token for token in row.tokens if token == folio] if folio else []
        aside += [token for token in row.tokens if token.is_aside and not _leads(token, row)]
        aside += _line_number(rows[max(0, place - 1) : place + 2], row, limits)
        if block and (row.box.left < block.left or row.box.right > block.right):
            cells = row.cells(limits.gutter * em)
            aside += [t for cell in cells if points(cell) >= limits.enough for t in cell]
        if not aside:
            text.append(row)
            continue
        note = [token for token in row.tokens if token in aside]
        notes.append(Line(note, Role.MARGIN, is_beside=note != [folio]))
        if kept := [token for token in row.tokens if token not in aside]:
            text.append(Line(kept))
    return text, notes


def _leads(token: Token, row: Line) -> bool:
    """Whether it is a list's label, hanging before the text that it belongs to."""
    is_first = token is row.tokens[0] and len(row.tokens) > 1 and not row.tokens[1].is_aside
    return is_first and is_label(token)


def _line_number(nearby: Sequence[Line], row: Line, limits: Tolerances) -> list[Token]:
    """A round number at one end of this row, as the rows above and below it have not."""
    number = _number_at_end(row, limits)
    if number is None or not is_line_number(number) or len(nearby) < 2:
        return []
    others = (other for other in nearby if other is not row)
    is_table = any(len(other.cells(limits.cell_gap * row.style.size)) > 1 for other in others)
    return [] if is_table or len(row.tokens) < 4 else [number]


def _number_at_end(row: Line, limits: Tolerances) -> Token | None:
    for end in (-1, 0):
        token = row.tokens[end]
        is_number = token.text.isdecimal() and len(token.text) < 5 and not token.drop_cap
        if is_number and row.gaps and row.gaps[end] > limits.cell_gap * row.style.size:
            return token
    return None
