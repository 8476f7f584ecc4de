"""The order of a typed stack: which numbers are its positions, and from which end they count."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from propgen.errors import PropgenError
from propgen.inputs.card_lines import CardLine, cards_of
from propgen.inputs.stack_columns import POSITION, ROW_NUMBER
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


class CardPositions(NamedTuple):
    positions: list[int]  # of each card, or nothing if the file does not number them
    doubts: list[str]


def card_positions(lines: Sequence[CardLine], file_name: str) -> CardPositions:
    carded = [line for line in lines if line.cards]
    if all(len(line.cards) == 1 and len(line.numbers) > 1 for line in carded):
        columns = list(zip(*(line.numbers for line in carded), strict=False))
        whole = {at: _from_one(each) for at, each in enumerate(columns) if _is_whole(each)}
        if whole:
            return _chosen(whole, carded, file_name)
    return CardPositions(_from_one(_numbers(lines, file_name)), [])


def _from_one(numbers: Sequence[int]) -> list[int]:
    return [number + (set(numbers) == set(range(len(numbers)))) for number in numbers]


def _is_whole(numbers: Sequence[int]) -> bool:
    """Or nearly: a column with a slip in it is still a rival, and its slip is then named."""
    return len(set(numbers) & set(range(len(DECK) + 1))) > len(numbers) - 5


def _numbers(lines: Sequence[CardLine], file_name: str) -> list[int]:
    numbered = [line for line in lines if line.cards and line.numbers]
    if not numbered:  # the positions may have a row, or lines, of their own
        numbered = [line for line in lines if not line.words or len(line.numbers) > len(SUITS)]
    numbers = [number for line in numbered for number in line.numbers]
    if len(set(numbers)) <= 1:  # a stray figure, or Markdown's way of numbering every item "1."
        return []
    if len(numbers) == len(cards_of(lines)):
        return numbers
    if all(line.words or not line.cards for line in numbered) and len(numbers) < len(DECK) / 4:
        return []  # figures in notes, or a date
    uneven = [line for line in lines if len(line.cards) != len(line.numbers)]
    odd = next((line for line in uneven if line.cards), uneven[0]).typed
    raise PropgenError(
        "{file_name}, {place}: '{text:.40}' does not give one position for each card. Number "
        "every card or none, and head a table's columns Position and Card.",
        file_name=file_name,
        place=odd.place,
        text=odd.text,
    )


def _chosen(
    columns: dict[int, list[int]], lines: Sequence[CardLine], file_name: str
) -> CardPositions:
    """Of columns that each number the whole deck, the likeliest to be the stack's positions."""
    cards, first = cards_of(lines), lines[0].typed
    headings = dict(enumerate(first.headings))

    def merit(at: int) -> tuple[bool, bool, bool]:
        heading = headings.get(at, "")
        is_row_number = ROW_NUMBER.fullmatch(heading)
        is_position = bool(POSITION.fullmatch(heading)) and not is_row_number
        return (
            not _is_sorted(ordered(cards, columns[at])),
            is_position,
            bool(heading and is_row_number),
        )

    best, *rest = sorted(columns, key=merit, reverse=True)
    rivals = [at for at in rest if columns[at] != columns[best]]
    if merit(best)[1]:  # beside Position, a column that only counts the rows is no rival
        rivals = [at for at in rivals if not (merit(at)[2] and columns[at] == sorted(columns[at]))]
    if not rivals:
        return CardPositions(columns[best], [])
    chosen, other = (
        Message("'{heading}'", heading=headings[at])
        if headings.get(at)
        else Message("number {n} on each line", n=at + 1)
        for at in (best, rivals[0])
    )
    cause = Message(
        "{file_name}, {place}: either {chosen} or {other} could be the card's position.",
        file_name=file_name,
        place=first.place,
        chosen=chosen,
        other=other,
    )
    advice = Message("Keep only one of the two columns.")
    if merit(best) == merit(rivals[0]):
        raise PropgenError(Message.joined([cause, advice]))
    taken = Message(
        "Going by {chosen}, the stack starts {start}.",
        chosen=chosen,
        start=_start_of(ordered(cards, columns[best])),
    )
    return CardPositions(columns[best], [Message.joined([cause, taken, advice])])


def ordered(cards: Sequence[Card], positions: Sequence[int]) -> list[Card]:
    return [card for _, card in sorted(zip(positions, cards, strict=True))]


def _is_sorted(cards: Sequence[Card]) -> bool:
    """By suit or by rank, as a table for looking cards up is, and as no stack is."""
    return sum(a.suit == b.suit or a.rank == b.rank for a, b in pairwise(cards)) > 0.7 * len(cards)


def from_the_top(
    cards: list[Card], lines: Sequence[CardLine], positions: list[int], file_name: str
) -> tuple[list[Card], list[str]]:
    """Turns over a stack that is headed as running from the bottom, and warns of any doubt."""
    counts_down = len(positions) > 1 and positions == sorted(positions, reverse=True)
    if counts_down or not (found := _mention_of_the_bottom(lines)):
        return cards, []
    line, is_sure = found
    kind = (
        "{file_name}, {place} says '{text:.40}', so its order was turned round: from the top, the "
        "stack starts {start}."
        if is_sure
        else "{file_name}, {place} says '{text:.40}', but it was read from the top, so the stack "
        "starts {start}. If it runs from the bottom, head it 'Bottom to top'."
    )
    cards = cards[::-1] if is_sure else cards
    place, said, start = line.typed.place, line.typed.text.lstrip("# "), _start_of(cards)
    return cards, [Message(kind, file_name=file_name, place=place, text=said, start=start)]


def _mention_of_the_bottom(lines: Sequence[CardLine]) -> tuple[CardLine, bool] | None:
    """A line that suggests that the list starts at the bottom, and whether it surely says so."""
    carded = [at for at, line in enumerate(lines) if line.cards]
    above, below = lines[: carded[0] + 1], lines[carded[-1] :]
    for line in (*above, *below):
        if _BOTTOM_TO_TOP.search(text := _prose_of(line)):
            return line, not _HANDLING.search(text)
    for line in above:
        if end := _AN_END.search(text := _prose_of(line)):
            is_sure = bool(_BOTTOM_FIRST.search(text)) and not _HANDLING.search(text)
            return (line, is_sure) if end["bottom"] else None
    return next(((line, False) for line in below if re.fullmatch(_TOP, " ".join(line.words))), None)


def _prose_of(line: CardLine) -> str:
    return " ".join(line.words) if line.cards else line.typed.text.lower()


def doubts_about_columns(lines: Sequence[CardLine], file_name: str) -> list[str]:
    """A tall block of cards may have been typed down its columns."""
    rows = [line.cards for line in lines if line.cards]
    if not 1 < len(rows[0]) < len(rows):
        return []
    return [
        Message(
            "{file_name} was read across each line, so the list starts {start}. If it runs down "
            "the columns, number the cards or put one on each line.",
            file_name=file_name,
            start=_start_of(cards_of(lines)),
        )
    ]


def _start_of(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards[:3]))
