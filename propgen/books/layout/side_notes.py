"""Leaves out what stands beside the text: a page number, notes, the line numbers of verse."""

from collections.abc import Sequence

from propgen.books.lines import Line, Style, Token, around

WIDEST_SIDE_NOTE = 12  # ems
FEWEST_WORDS = 40  # from which the edges of the text can be told


def without_side_notes(rows: Sequence[Line], body: Style, folio: Token | None) -> list[Line]:
    kept = ([token for token in row.tokens if token != folio] for row in rows)
    return _without_small_type([Line(tokens) for tokens in kept if tokens], body)


def _without_small_type(rows: list[Line], body: Style) -> list[Line]:
    text = [
        token.box for row in rows for token in row.tokens if token.style.size > 0.93 * body.size
    ]
    if len(text) < FEWEST_WORDS:
        return rows
    block = around(text)

    def is_aside(cell: list[Token]) -> bool:
        left, right = cell[0].box.left, cell[-1].box.right
        is_outside = right < block.left - body.size / 2 or left > block.right + body.size / 2
        return (
            is_outside
            and right - left < WIDEST_SIDE_NOTE * body.size
            and cell[0].text[-1:].isalnum()
        )

    kept = (
        [token for cell in row.cells(0.8 * body.size) if not is_aside(cell) for token in cell]
        for row in rows
    )
    return [Line(tokens) for tokens in kept if tokens]
