"""Sorts each line of a list or table into playing cards, numbers and other words."""

import re
from typing import NamedTuple

from propgen.inputs.tables import Row
from propgen.tricks.cards import Card, find_cards

_HEADINGS = {
    "position": r"#|no\.?|nr\.?|index|order|(stack |card )?(pos\.?|position|number|no\.?|#)",
    "card": r"(playing )?cards?( name)?",
    "rank": r"rank|value",
    "suit": r"suit",
}
_COMMENT = re.compile(r"(?:^|\s)#(?!\d).*")  # "#1" is a position
_RANGE_LABEL = re.compile(r"^\D{0,12}\d+ ?[-–] ?\d+ ?:")  # as in "1-13: AC 4H ..."
_SUIT_FIRST = re.compile(r"(?<![^\s,;])([♣♦♥♠CDHS])\ufe0f?(10|[2-9ATJQK])(?![^\s,;])")
_RUN_TOGETHER = re.compile(r"([♣♦♥♠]\ufe0f?)(?=\w)")
_NUMBER = re.compile(r"([0-9]{1,4})(?:\.0+|st|nd|rd|th)?")


class CardLine(NamedTuple):
    place: str
    text: str
    cards: list[Card]
    numbers: list[int]
    words: list[str]


def card_lines(rows: list[Row], rows_are: str) -> list[CardLine]:
    """Under a header, only the columns that give positions and cards are read."""
    lines = []
    columns: list[int] = []
    for row in rows:
        if headed := _columns_headed(row.cells):
            columns = headed
            continue
        cells = [row.cells[at] for at in columns if at < len(row.cells)] if columns else row.cells
        lines.append(_sorted(f"{rows_are} {row.number}", " ".join(cells)))
    return lines


def _columns_headed(cells: tuple[str, ...]) -> list[int]:
    found = {
        kind: [at for at, cell in enumerate(cells) if re.fullmatch(heading, cell, re.IGNORECASE)]
        for kind, heading in _HEADINGS.items()
    }
    cards = found["card"] or found["rank"]
    if not (cards and found["position"]):
        # A column under some other heading may hold the positions, so none may be passed over.
        others = [at for at in range(len(cells)) if at not in found["suit"]]
        return others + found["suit"] if cards and found["suit"] else []
    return sorted(found["position"] + cards) + found["suit"]


def _sorted(place: str, text: str) -> CardLine:
    bare = _RANGE_LABEL.sub("", _COMMENT.sub("", text))
    cards, rest = find_cards(_RUN_TOGETHER.sub(r"\1 ", _SUIT_FIRST.sub(r"\2\1", bare)))
    tokens = re.findall(r"\w[\w?]*(?:\.0+\b)?", rest)
    numbers = [int(match[1]) for match in map(_NUMBER.fullmatch, tokens) if match]
    words = [token for token in tokens if not _NUMBER.fullmatch(token)]
    return CardLine(place, text, cards, numbers, words)
