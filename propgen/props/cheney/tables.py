"""The tables on the front of a cheat card, made from the data that the methods themselves use."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from propgen.paper.blocks import Columns, Gap, Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.table import Cell, Table
from propgen.props.cheney.clock import RankClock
from propgen.props.cheney.steps import Role
from propgen.props.cheney.working import ORDINALS, pattern_words
from propgen.tricks.cards import SUIT_SIGNS, Card
from propgen.tricks.cheney import four_card, sideways
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import Convention
from propgen.tricks.cheney.method import Method
from propgen.tricks.cheney.orders import ORDERS_OF_FOUR

_CELL, _CARD, _NOTE = Type("narrow", 9), Type("narrow-bold", 7.5), Type("narrow", 7.5)
_KEY, _HEADER = _CELL.bold, Type("narrow-bold", 6.5)
_GUTTER = 2.5


def tables_for(method: Method[Any], role: Role) -> list[Block]:
    return _BY_METHOD[method.name](method, role)


def _classic(method: Classic, role: Role) -> list[Block]:
    convention = method.convention
    orders = [(str(steps), order) for steps, order in enumerate(convention.orders, 1)]
    ranking = _numbers(convention.ranking, convention.ranks, convention.suits)
    return [
        Columns(
            [[ranking], [RankClock(), Gap(1), _lookup(orders, ("Steps", "Order"), role)]],
            gutter=_GUTTER,
        ),
        Gap(0.8),
        _ranking_rule(convention),
        Paragraph(_indicator_rule(convention), _NOTE, lead="Indicator:", after=0.1),
    ]


def _sideways(method: sideways.Sideways, role: Role) -> list[Block]:
    numbers = _numbers(sideways.NUMBERS, Convention().ranks, sideways.SUIT_ORDER)
    orders = [(str(code), order) for code, order in enumerate(ORDERS_OF_FOUR, 1)]
    halves = [[_lookup(half, ("#", "Order"), role)] for half in _halves(orders)]
    return [
        Columns([[numbers], *halves], shares=(5.4, 3, 3), gutter=_GUTTER * 0.7),
        Gap(0.8),
        Paragraph(
            f"# is the order’s code, and a sideways pile adds {sideways.SIDEWAYS_ADDS} to it.",
            _NOTE,
            lead="A is lowest, D highest.",
            after=0.1,
        ),
    ]


def _four_card(method: four_card.FourCard, role: Role) -> list[Block]:
    places = enumerate(zip(*four_card.LONG_SUITS, strict=True), 1)
    rows: list[list[Cell]] = [
        [(str(place), _NOTE), *((card.label, _CARD) for card in cards)] for place, cards in places
    ]
    patterns = [
        (str(n), pattern_words(each).replace(" ", "\xa0"))
        for n, each in enumerate(four_card.PATTERNS, 1)
    ]
    right: list[Block] = [
        _lookup(patterns, ("Steps", "Pattern"), role, _NOTE),
        Paragraph(f"{four_card.SPECIAL.label}.", _NOTE, lead="All down:"),
        Paragraph("are the second and third cards, all face up.", _NOTE, lead="Low, high"),
    ]
    return [
        Columns([[Table(rows, type=_NOTE, padding=0)], right], (10, 11), gutter=_GUTTER * 0.7),
        Gap(0.8),
        _ranking_rule(Convention()),
    ]


def _kleber(method: Method[int], role: Role) -> list[Block]:
    size = method.hand_size
    values = {size * number: order for number, order in enumerate(ORDERS_OF_FOUR, 1)}
    letters = Paragraph("A is the lowest card shown, and D the highest.", _NOTE, after=0.1)
    if role == "decode":
        orders = [(str(value), order) for value, order in values.items()]
        halves = [[_lookup(half, ("Value", "Order"), role)] for half in _halves(orders)]
        return [Columns(halves, gutter=_GUTTER), Gap(0.8), letters]
    orders = [(f"{value - size + 1}–{value}", order) for value, order in values.items()]
    halves = [[_lookup(half, ("Code", "Order"), role)] for half in _halves(orders)]
    hide = ", ".join(f"{left}\xa0→\xa0{card}" for left, card in enumerate(ORDINALS))
    return [
        Columns(halves, gutter=_GUTTER),
        Gap(0.8),
        Paragraph(f"{hide}.", _NOTE, lead="Hide, by remainder:", after=0.1),
        letters,
    ]


def _numbers(numbers: Mapping[Card, int], ranks: Sequence[int], suits: str) -> Block:
    rows: list[list[Cell]] = [
        [(Card(rank, suits[0]).corner, _KEY), *(str(numbers[Card(rank, suit)]) for suit in suits)]
        for rank in ranks
    ]
    return Table(rows, ["", *(SUIT_SIGNS[suit] for suit in suits)], _CELL, padding=0.03)


def _lookup(
    pairs: Sequence[tuple[str, str]], header: tuple[str, str], role: Role, type: Type = _CELL
) -> Block:
    """Each partner's table starts with what that partner knows."""
    way = 1 if role == "encode" else -1
    rows = [[(number, type.bold), (order, type)][::way] for number, order in pairs]
    return Table(rows, [(name, _HEADER) for name in header[::way]], type, padding=0.08)


def _halves(pairs: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    return [pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]]


def _ranking_rule(convention: Convention) -> Block:
    rank = f"rank (ace {convention.ace})"
    signs = "\xa0".join(SUIT_SIGNS[suit] for suit in convention.suits)
    suit = f"suit\xa0({signs})"
    first, second = (rank, suit) if convention.compare == "rank" else (suit, rank)
    return Paragraph(f"by {first}, then {second}.", _NOTE, lead="Low to high:", after=0.1)


def _indicator_rule(convention: Convention) -> str:
    if convention.indicator != "sum":
        return f"the {convention.indicator} card."
    return (
        "add the four ranks (A\xa01, J\xa011, Q\xa012, K\xa013) and divide by 4. "
        "The remainder is its place; 0 is fourth."
    )


_BY_METHOD: dict[str, Callable[[Any, Role], list[Block]]] = {
    "classic": _classic,
    "sideways": _sideways,
    "four-card": _four_card,
    "kleber": _kleber,
}
