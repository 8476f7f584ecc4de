"""A stack's file: TOML, or a list or table of cards, with or without their positions."""

from pydantic import Field

from propgen import limits
from propgen.errors import MistakesError, PropgenError, blaming
from propgen.inputs.card_lines import CardLine, card_lines
from propgen.inputs.documents import read_if_toml
from propgen.inputs.files import locate
from propgen.inputs.models import Lines, Model
from propgen.inputs.tables import Row, read_table
from propgen.messages import Message
from propgen.tricks.cards import DECK, SUITS
from propgen.tricks.stacks import Stack, whole_deck_mistakes

_MOST_NAMED = 5


class _StackFile(Model):
    cards: Lines = Field(max_length=limits.TABLE_ROWS)
    name: str = ""
    note: str = Field(default="", max_length=limits.NOTE_CHARACTERS)


def load_stack(name_or_path: str) -> tuple[Stack, list[str]]:
    """A built-in stack or the user's own, and warnings about how its file was read."""
    with blaming("stack"):
        path = locate("stacks", name_or_path)
        if written := read_if_toml(path, _StackFile):
            rows = [Row(number, (line,)) for number, line in enumerate(written.cards, 1)]
            lines = card_lines(rows, "cards, item")
        else:
            written = _StackFile(cards=())
            lines = card_lines(read_table(path).rows, "line")
        cards = [card for line in lines for card in line.cards]
        if not cards:
            raise PropgenError(
                "{file} has no cards. List them from the top of the deck, like 4C, 10h or 'queen "
                "of hearts'.",
                file=path.name,
            )
        numbers = _numbers(lines, len(cards), path.name)
        positions = numbers or list(range(1, len(cards) + 1))
        mistakes = whole_deck_mistakes(cards, "positions", positions)
        mistakes = _jokers(lines) + (_typos(lines) if mistakes else []) + mistakes
        if mistakes := mistakes + _numbering_mistakes(positions):
            raise MistakesError(
                Message("{file} must have each of the 52 cards once:", file=path.name), mistakes
            )
    ordered = tuple(card for _, card in sorted(zip(positions, cards, strict=True)))
    stack = Stack(ordered, " ".join(written.name.split()) or path.stem, written.note)
    return stack, [] if numbers else _doubts_about_order(lines, stack, path.name)


def _numbers(lines: list[CardLine], cards: int, file_name: str) -> list[int]:
    """Each card's position, or nothing if the file does not number them."""
    numbered = [line for line in lines if line.cards and line.numbers]
    if not numbered:  # the positions may have a row, or lines, of their own
        numbered = [line for line in lines if not line.words or len(line.numbers) > len(SUITS)]
    numbers = [number for line in numbered for number in line.numbers]
    if len(set(numbers)) <= 1:  # a stray figure, or Markdown's way of numbering every item "1."
        return []
    if len(numbers) != cards:
        uneven = [line for line in lines if len(line.cards) != len(line.numbers)]
        odd = next((line for line in uneven if line.cards), uneven[0])
        raise PropgenError(
            "{file_name}, {place}: '{text}' does not give one position for each card. Number "
            "every card or none, and head a table's columns Position and Card.",
            file_name=file_name,
            place=odd.place,
            text=odd.text[:40],
        )
    return [number + 1 for number in numbers] if set(numbers) == set(range(cards)) else numbers


def _numbering_mistakes(positions: list[int]) -> list[PropgenError]:
    if len(positions) > len(DECK):
        return []
    unused = [place for place in range(1, len(DECK) + 1) if place not in positions]
    if positions == list(range(1, len(positions) + 1)) or not unused:
        return []
    return [PropgenError("No card has the position {unused}.", unused=list(unused))]


def _jokers(lines: list[CardLine]) -> list[PropgenError]:
    """Passing over one would move every later card by a place."""
    return [
        PropgenError(
            "{place} has a joker. Leave the jokers out of the file and the deck.", place=line.place
        )
        for line in lines
        if "joker" in line.words
    ][:1]


def _typos(lines: list[CardLine]) -> list[PropgenError]:
    """Titles and notes are passed over while the deck is whole. If not, they may be the cause."""
    with_cards = [place for place, line in enumerate(lines) if line.cards]
    most = max(len(line.cards) for line in lines)
    return [
        PropgenError(
            "{place}: '{words}' is not a card.",
            place=line.place,
            words=" ".join(line.words)[:40].upper(),
        )
        for line in lines[with_cards[0] : with_cards[-1] + 1]
        if line.words and "joker" not in line.words and (len(line.cards) < most or most > 1)
    ][:_MOST_NAMED]


def _doubts_about_order(lines: list[CardLine], stack: Stack, file_name: str) -> list[str]:
    """A tall block of cards may have been typed down its columns."""
    rows = [line.cards for line in lines if line.cards]
    if not 1 < len(rows[0]) < len(rows):
        return []
    start = " ".join(map(str, stack.cards[:3]))
    return [
        f"{file_name} was read across each line, so the stack starts {start}. If it runs down the "
        "columns, number the cards or put one on each line."
    ]
