"""Picks out the columns of a stack's table that give the cards and their positions."""

import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from propgen.inputs.card_lines import TypedLine, remark
from propgen.inputs.tables import Row, Sheet
from propgen.tricks.cards import DECK

ROW_NUMBER = re.compile(r"#|(no|nr|n[°º]|num|núm)\.?|index|row|line|id|", re.IGNORECASE)
POSITION = re.compile(
    r"order|orden|ordre|platz|stelle|nummer|num[ée]ro|número"
    r"|(stack |card )?(pos\.?|position|posici[oó]n|number|no\.?|#)( (in|from) .*)?",
    re.IGNORECASE,
)
_CARD = re.compile(r"(playing )?cards?( name)?|karten?|cartes?|cartas?|naipe", re.IGNORECASE)
_RANK = re.compile(r"rank|value|wert|rang|valeur|valor", re.IGNORECASE)
_SUIT = re.compile(r"suit|farbe|couleur|enseigne|palo", re.IGNORECASE)


def typed_lines(sheet: Sheet) -> Iterator[TypedLine]:
    """Under a header, only the columns that give positions and cards are read."""
    columns: list[int] = []
    headings: tuple[str, ...] = ()
    yield remark("the sheet's name", sheet.name)
    for at, row in enumerate(sheet.rows):
        if headed := _columns_headed(row, sheet.rows[at + 1 :]):
            columns, numbered = headed
            headings = tuple(row.cell(column) for column in numbered)
            yield remark(sheet.place(row), " ".join(row.cells))
        else:
            cells = map(row.cell, columns) if columns and row.cells[1:] else row.cells
            yield TypedLine(sheet.place(row), " ".join(cells).strip(), headings)


def _columns_headed(header: Row, below: Sequence[Row]) -> tuple[list[int], list[int]] | None:
    """The columns to read, in the order that spells each card, and which of them hold numbers."""

    def headed(heading: re.Pattern[str]) -> list[int]:
        return [at for at, cell in enumerate(header.cells) if cell and heading.fullmatch(cell)]

    suits = headed(_SUIT)
    if not (cards := headed(_CARD) or (headed(_RANK) if suits else [])):
        return None
    others = [at for at in range(len(header.cells)) if at not in cards + suits]
    named = {*headed(POSITION), *headed(ROW_NUMBER)}
    # A column under some other heading may hold the positions too.
    numbered = [at for at in others if at in named or _counts_the_deck(at, below)]
    if not (numbered or suits):
        return None
    numbered = numbered or others
    spelt = {card: [card, suit] for card, suit in zip_longest(cards, suits[: len(cards)])}
    order = [at for each in sorted(numbered + cards) for at in spelt.get(each, [each])]
    return [at for at in order if at is not None], numbered


def _counts_the_deck(column: int, rows: Sequence[Row]) -> bool:
    cells = (re.fullmatch(r"(\d\d?)([.,]0*)?", row.cell(column)) for row in rows[: 2 * len(DECK)])
    return len({int(cell[1]) for cell in cells if cell}) > len(DECK) - 5
