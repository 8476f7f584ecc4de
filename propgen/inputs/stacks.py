"""A stack's file: TOML, or a list or table of cards, with or without their positions."""

from pydantic import Field

from propgen import limits
from propgen.errors import MistakesError, PropgenError, blaming
from propgen.inputs.documents import read_if_toml
from propgen.inputs.files import locate, prefix_errors
from propgen.inputs.models import Lines, Model
from propgen.inputs.stack_columns import list_lines
from propgen.inputs.stack_lines import CardLine, TypedLine, list_cards, make_remark, parse_lines
from propgen.inputs.stack_order import (
    doubt_tall_block,
    find_positions,
    sort_by_position,
    turn_top_first,
)
from propgen.inputs.tables import Row, read_table
from propgen.messages import Message
from propgen.tricks.cards import DECK, Card
from propgen.tricks.stacks import Stack, find_deck_mistakes

_MOST_NAMED = 5
_JOKERS = {"joker", "comodín", "comodin"}
_WITHOUT = {"no", "without", "ohne", "kein", "sans", "sin"}


class _StackFile(Model):
    cards: Lines = Field(max_length=limits.TABLE_ROWS)
    name: str = ""
    note: str = Field(default="", max_length=limits.NOTE_CHARACTERS)


def load_stack(name_or_path: str) -> tuple[Stack, list[str]]:
    """A built-in stack or the user's own, and warnings about how its file was read."""
    with blaming("stack"):
        path = locate("stacks", name_or_path)
        warnings: list[str] = []
        if written := read_if_toml(path, _StackFile):
            typed = [TypedLine(f"cards, item {n}", each) for n, each in enumerate(written.cards, 1)]
            typed.insert(0, make_remark("name", written.name))
        else:
            written = _StackFile(cards=())
            sheet, warnings = read_table(path, _holds_stack)
            typed = [make_remark("the sheet's name", sheet.name), *list_lines(sheet.rows)]
        cards, doubts = _check_stack(parse_lines(typed), path.name)
    name = " ".join(written.name.split()) or path.stem
    return Stack(tuple(cards), name, written.note), warnings + doubts


def _holds_stack(rows: list[Row]) -> bool:
    return len(set(list_cards(parse_lines(list(list_lines(rows)))))) > len(DECK) / 2


def _check_stack(lines: list[CardLine], file_name: str) -> tuple[list[Card], list[str]]:
    """The 52 cards from the top, and any warnings. Raises all the file's mistakes at once."""
    if not (cards := list_cards(lines)):
        raise PropgenError(
            "{file} has no cards. List them from the top of the deck, like 4C, 10h or 'queen of "
            "hearts'.",
            file=file_name,
        )
    with prefix_errors(file_name, ", "):
        numbers, doubts = find_positions(lines)
    positions = numbers or list(range(1, len(cards) + 1))
    deck_mistakes = find_deck_mistakes(cards, "positions", positions)
    typos = _find_typos(lines) if deck_mistakes else []  # beside a whole deck, words are notes
    if mistakes := _find_joker(lines) + typos + deck_mistakes + _find_unused_positions(positions):
        raise MistakesError(
            Message("{file} must have each of the 52 cards once:", file=file_name), mistakes
        )
    cards, turning = turn_top_first(sort_by_position(cards, positions), lines, numbers)
    doubts = [Message.join_parts([file_name, doubt], ", ") for doubt in turning + doubts]
    return cards, doubts if numbers else doubts + doubt_tall_block(lines, file_name)


def _find_unused_positions(positions: list[int]) -> list[PropgenError]:
    if len(positions) > len(DECK) or positions == list(range(1, len(positions) + 1)):
        return []  # the cards that are repeated or missing say enough
    unused = [place for place in range(1, len(DECK) + 1) if place not in positions]
    return [PropgenError("No card has the position {unused}.", unused=unused)] if unused else []


def _find_joker(lines: list[CardLine]) -> list[PropgenError]:
    """Refuse the first joker, since passing over it would move every later card by a place."""
    kind = "{place} has a joker. Leave the jokers out of the file and the deck."
    return [PropgenError(kind, place=line.typed.place) for line in filter(_has_joker, lines)][:1]


def _has_joker(line: CardLine) -> bool:
    return bool(_JOKERS.intersection(line.words)) and not _WITHOUT.intersection(line.words)


def _find_typos(lines: list[CardLine]) -> list[PropgenError]:
    """Name the words among the cards that may be mistyped cards."""
    with_cards = [place for place, line in enumerate(lines) if line.cards]
    most = max(len(line.cards) for line in lines)
    return [
        PropgenError(
            "{place}: '{words}' is not a card.",
            place=line.typed.place,
            words=" ".join(line.words)[:40].upper(),
        )
        for line in lines[with_cards[0] : with_cards[-1] + 1]
        if line.words and not _has_joker(line) and (len(line.cards) < most or most > 1)
    ][:_MOST_NAMED]
