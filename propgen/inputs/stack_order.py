"""The order of a typed stack: which numbers are its positions, and from which end they count."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.inputs.stack_columns import POSITION, ROW_NUMBER
from propgen.inputs.stack_lines import CardLine, list_cards
from propgen.messages import Message
from propgen.tricks.cards import DECK, SUITS, Card

_BOTTOM = r"(?:bottom|unten|unterste\w*|bas|dessous|abajo|fondo|inferior)"
_TOP = r"(?:top|oben|oberste\w*|haut|dessus|arriba|superior)"
_BACKWARDS = (
    r"face[ -](?:up|to|first)|from the face|reversed?|backwards?|rückwärts|l.envers|al revés"
    r"|last (?:card )?(?:to )?first|52\W*(?:to\W+)?1"
)
_AN_END = re.compile(rf"\b(?:(?P<bottom>{_BOTTOM}|{_BACKWARDS})|{_TOP})\b")
_BOTTOM_TO_TOP = re.compile(
    rf"\b{_BOTTOM}\W+(?:to|nach|en|a|hacia)\W+(?:the )?{_TOP}\b|\btop card last"
)
_BOTTOM_FIRST = re.compile(
    rf"\b{_BOTTOM}\W+(?:\w+\W+){{0,2}}?(?:{_TOP}|first|up|upwards?|zuerst|d'abord|primero)\b"
    r"|\b(?:position|listed|counted|order|numbered) from (?:the )?bottom"
    rf"|^\W*(?:from (?:the )?|von |du |desde )?{_BOTTOM}(?: card| of (?:the )?\w+)?\W*$"
)
_HANDLING = re.compile(r"\b(?:deal|set ?up|drop|cut|shuffle|not\b)")  # then not of the list
_MOST_SLIPS = 4  # in a column of positions
_SHARE_OF_LIKE_NEIGHBOURS = 0.7  # with more, the cards are sorted


class _Merit(NamedTuple):
    """Why a column of numbers may be the positions, with the strongest reason first."""

    mixes_the_cards: bool
    is_headed_position: bool
    is_headed_row_number: bool


def find_positions(lines: Sequence[CardLine]) -> tuple[list[int], list[str]]:
    """Each card's position, or none if the file does not number them, and any doubt."""
    carded = [line for line in lines if line.cards]
    if all(len(line.cards) == 1 and len(line.numbers) > 1 for line in carded):
        columns = enumerate(zip(*(line.numbers for line in carded), strict=False))
        if rivals := {at: _count_from_one(each) for at, each in columns if _is_numbering(each)}:
            return _choose_column(rivals, carded)
    return _count_from_one(_collect_numbers(lines)), []


def _count_from_one(numbers: Sequence[int]) -> list[int]:
    counts_from_zero = set(numbers) == set(range(len(numbers)))
    return [number + 1 if counts_from_zero else number for number in numbers]


def _is_numbering(numbers: Sequence[int]) -> bool:
    """Whether they number the cards. A few slips are allowed here, so that they can be named."""
    return len(set(numbers) & set(range(len(DECK) + 1))) >= len(numbers) - _MOST_SLIPS


def _collect_numbers(lines: Sequence[CardLine]) -> list[int]:
    """A number for each card, in the order typed, or none if the cards are not numbered."""
    numbered = [line for line in lines if line.cards and line.numbers]
    if not numbered:  # the positions may have a row, or lines, of their own
        numbered = [line for line in lines if not line.words or len(line.numbers) > len(SUITS)]
    numbers = [number for line in numbered for number in line.numbers]
    if len(set(numbers)) <= 1:  # a stray figure, or Markdown's way of numbering every item "1."
        return []
    if len(numbers) == len(list_cards(lines)):
        return numbers
    if all(line.words or not line.cards for line in numbered) and len(numbers) < len(DECK) / 4:
        return []  # figures in notes, or a date
    uneven = [line for line in lines if len(line.cards) != len(line.numbers)]
    odd = next((line for line in uneven if line.cards), uneven[0]).typed
    raise PropgenError(
        "{place}: '{text:.40}' does not give one position for each card. Number "
        "every card or none, and head a table's columns Position and Card.",
        place=odd.place,
        text=odd.text,
    )


def _choose_column(
    columns: dict[int, list[int]], lines: Sequence[CardLine]
) -> tuple[list[int], list[str]]:
    """Of columns that each number the whole deck, the likeliest to be the stack's positions."""
    cards, first = list_cards(lines), lines[0].typed
    headings = dict(enumerate(first.headings))

    def rate(at: int) -> _Merit:
        heading = headings.get(at, "")
        is_row_number = bool(ROW_NUMBER.fullmatch(heading))
        is_position = bool(POSITION.fullmatch(heading)) and not is_row_number
        is_mixed = not _is_sorted(sort_by_position(cards, columns[at]))
        return _Merit(is_mixed, is_position, is_row_number)

    def counts_rows(at: int) -> bool:
        return rate(at).is_headed_row_number and columns[at] == sorted(columns[at])

    best, *rest = sorted(columns, key=rate, reverse=True)
    rivals = [at for at in rest if columns[at] != columns[best]]
    if rate(best).is_headed_position:
        rivals = [at for at in rivals if not counts_rows(at)]
    if not rivals:
        return columns[best], []
    chosen, other = (
        Message("'{heading}'", heading=headings[at])
        if headings.get(at)
        else Message("number {n} on each line", n=at + 1)
        for at in (best, rivals[0])
    )
    cause = Message(
        "{place}: either {chosen} or {other} could be the card's position.",
        place=first.place,
        chosen=chosen,
        other=other,
    )
    advice = Message("Keep only one of the two columns.")
    if rate(best) == rate(rivals[0]):
        raise PropgenError(Message.join_parts([cause, advice]))
    taken = Message(
        "Going by {chosen}, the stack starts {start}.",
        chosen=chosen,
        start=_name_first_cards(sort_by_position(cards, columns[best])),
    )
    return columns[best], [Message.join_parts([cause, taken, advice])]


def sort_by_position(cards: Sequence[Card], positions: Sequence[int]) -> list[Card]:
    return [card for _, card in sorted(zip(positions, cards, strict=True))]


def _is_sorted(cards: Sequence[Card]) -> bool:
    """Whether they run by suit or by rank, as in a table for looking cards up and in no stack."""
    alike = sum(a.suit == b.suit or a.rank == b.rank for a, b in pairwise(cards))
    return alike > _SHARE_OF_LIKE_NEIGHBOURS * len(cards)


def turn_top_first(
    cards: list[Card], lines: Sequence[CardLine], positions: list[int]
) -> tuple[list[Card], list[str]]:
    """Turn over a stack that is headed as running from the bottom, and warn of any doubt."""
    counts_down = len(positions) > 1 and positions == sorted(positions, reverse=True)
    if counts_down or not (found := _find_mention_of_bottom(lines)):
        return cards, []
    line, is_sure = found
    kind = (
        "{place} says '{text:.40}', so its order was turned round: from the top, the "
        "stack starts {start}."
        if is_sure
        else "{place} says '{text:.40}', but it was read from the top, so the stack "
        "starts {start}. If it runs from the bottom, head it 'Bottom to top'."
    )
    cards = cards[::-1] if is_sure else cards
    said, start = line.typed.text.lstrip("# "), _name_first_cards(cards)
    return cards, [Message(kind, place=line.typed.place, text=said, start=start)]


def _find_mention_of_bottom(lines: Sequence[CardLine]) -> tuple[CardLine, bool] | None:
    """A line that suggests that the list starts at the bottom, and whether it surely says so."""
    carded = [at for at, line in enumerate(lines) if line.cards]
    above, below = lines[: carded[0] + 1], lines[carded[-1] :]
    for line in (*above, *below):
        if _BOTTOM_TO_TOP.search(text := _read_prose(line)):
            return line, not _HANDLING.search(text)
    for line in above:
        if end := _AN_END.search(text := _read_prose(line)):
            is_sure = bool(_BOTTOM_FIRST.search(text)) and not _HANDLING.search(text)
            return (line, is_sure) if end["bottom"] else None
    return next(((line, False) for line in below if re.fullmatch(_TOP, " ".join(line.words))), None)


def _read_prose(line: CardLine) -> str:
    return " ".join(line.words) if line.cards else line.typed.text.lower()


def doubt_tall_block(lines: Sequence[CardLine], file_name: str) -> list[str]:
    """Warn that a tall block of cards may have been typed down its columns."""
    rows = [line.cards for line in lines if line.cards]
    warning = Message(
        "{file_name} was read across each line, so the list starts {start}. If it runs down the "
        "columns, number the cards or put one on each line.",
        file_name=file_name,
        start=_name_first_cards(list_cards(lines)),
    )
    return [warning] if 1 < len(rows[0]) < len(rows) else []


def _name_first_cards(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards[:3]))
