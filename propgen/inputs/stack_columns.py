"""Picks out the columns of a stack's table that give the cards and their positions."""

import re
from collections.abc import Iterator

from propgen.inputs.stack_lines import NEARLY_ALL, TypedLine, make_remark
from propgen.inputs.tables import Row, split_at_headers
from propgen.tricks.cards import DECK

ROW_NUMBER = re.compile(r"#|(no|nr|n[°º]|num|núm)\.?|index|row|line|id", re.IGNORECASE)
POSITION = re.compile(
    r"order|orden|ordre|platz|stelle|nummer|num[ée]ro|número"
    r"|(stack |card )?(pos\.?|position|posici[oó]n|number|no\.?|#)( (in|from) .*)?",
    re.IGNORECASE,
)
_CARD = re.compile(r"(playing )?cards?( name)?|karten?|cartes?|cartas?|naipe", re.IGNORECASE)
_RANK = re.compile(r"rank|value|wert|rang|valeur|valor", re.IGNORECASE)
_SUIT = re.compile(r"suit|farbe|couleur|enseigne|palo", re.IGNORECASE)


def list_lines(rows: list[Row]) -> Iterator[TypedLine]:
    """Each row as a line of text. Under a header, only its positions and cards are kept."""
    unheaded, tables = split_at_headers(rows, lambda row: _choose_columns(row, rows)[0])
    yield from (TypedLine(row.name_place(), row.text) for row in unheaded)
    for header, below in tables:
        columns, headings = _choose_columns(header, rows)
        yield make_remark(header.name_place(), header.text)
        for row in below:
            cells = map(row.cell, columns) if len(row.cells) > 1 else row.cells
            yield TypedLine(row.name_place(), " ".join(cells).strip(), headings)


def _choose_columns(header: Row, rows: list[Row]) -> tuple[list[int], tuple[str, ...]]:
    """The columns to read, each suit after its rank, and the headings of those with numbers.

    There are none if the row is no header.
    """
    suits = header.find_columns(_SUIT)
    if not (cards := header.find_columns(_CARD) or (header.find_columns(_RANK) if suits else [])):
        return [], ()
    others = [at for at in range(len(header.cells)) if at not in cards + suits]
    named = header.find_columns(POSITION) + header.find_columns(ROW_NUMBER)
    below = rows[rows.index(header) + 1 :]
    # A column under some other heading may hold the positions too.
    numbered = [at for at in others if at in named or _counts_the_deck(at, below)]
    if not (numbered or suits):
        return [], ()
    numbered = numbered or others
    spelt = {rank: [rank, suit] for rank, suit in zip(cards, suits, strict=False)}
    columns = [at for each in sorted(numbered + cards) for at in spelt.get(each, [each])]
    return columns, tuple(map(header.cell, numbered))


def _counts_the_deck(column: int, rows: list[Row]) -> bool:
    cells = (re.fullmatch(r"(\d\d?)([.,]0*)?", row.cell(column)) for row in rows[: 2 * len(DECK)])
    return len({int(cell[1]) for cell in cells if cell}) >= NEARLY_ALL
