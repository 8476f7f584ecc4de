"""A stack's file: TOML, or a list or table of cards, with or without their positions."""

from pydantic import Field

from propgen import limits
from propgen.errors import MistakesError, PropgenError, blaming
from propgen.inputs.card_lines import CardLine, TypedLine, card_lines, cards_of, remark
from propgen.inputs.documents import read_if_toml
from propgen.inputs.files import locate
from propgen.inputs.models import Lines, Model
from propgen.inputs.stack_columns import typed_lines
from propgen.inputs.stack_order import card_positions, doubts_about_columns, from_the_top, ordered
from propgen.inputs.tables import Sheet, read_table
from propgen.messages import Message
from propgen.tricks.cards import DECK, Card
from propgen.tricks.stacks import Stack, whole_deck_mistakes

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
            typed.insert(0, remark("name", written.name))
        else:
            written = _StackFile(cards=())
            sheet, warnings = read_table(path, _holds_stack)
            typed = list(typed_lines(sheet))
        cards, doubts = _cards_in(card_lines(typed), path.name)
    name = " ".join(written.name.split()) or path.stem
    return Stack(tuple(cards), name, written.note), warnings + doubts


def _holds_stack(sheet: Sheet) -> bool:
    return len(set(cards_of(card_lines(list(typed_lines(sheet)))))) > len(DECK) / 2


def _cards_in(lines: list[CardLine], file_name: str) -> tuple[list[Card], list[str]]:
    if not (cards := cards_of(lines)):
        raise PropgenError(
            "{file} has no cards. List them from the top of the deck, like 4C, 10h or 'queen of "
            "hearts'.",
            file=file_name,
        )
    numbers, doubts = card_positions(lines, file_name)
    positions = numbers or list(range(1, len(cards) + 1))
    mistakes = whole_deck_mistakes(cards, "positions", positions)
    mistakes = _jokers(lines) + (_typos(lines) if mistakes else []) + mistakes
    if mistakes := mistakes + _numbering_mistakes(positions):
        raise MistakesError(
            Message("{file} must have each of the 52 cards once:", file=file_name), mistakes
        )
    cards, turning = from_the_top(ordered(cards, positions), lines, numbers, file_name)
    return cards, turning + (doubts if numbers else doubts_about_columns(lines, file_name))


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
            "{place} has a joker. Leave the jokers out of the file and the deck.",
            place=line.typed.place,
        )
        for line in lines
        if _has_joker(line)
    ][:1]


def _has_joker(line: CardLine) -> bool:
    return bool(_JOKERS.intersection(line.words)) and not _WITHOUT.intersection(line.words)


def _typos(lines: list[CardLine]) -> list[PropgenError]:
    """Titles and notes are passed over while the deck is whole. If not, they may be the cause."""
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
