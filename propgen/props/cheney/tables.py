"""The tables on the front of a cheat card, made from the data that the methods themselves use."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from propgen.language import _, pgettext
from propgen.paper.blocks import Columns, Gap, Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.table import Cell, Table
from propgen.props.cheney.pictures import RankClock
from propgen.props.cheney.terms import Role, height_names, order_letters, pattern_words, split_lead
from propgen.props.faces.names import card_label, rank_corner
from propgen.tricks.cards import SUIT_SIGNS, Card
from propgen.tricks.cheney import four_card, sideways
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import Convention
from propgen.tricks.cheney.method import Method
from propgen.tricks.cheney.orders import ORDERS_OF_FOUR

_CELL, _CARD, _NOTE = Type("narrow", 9), Type("narrow-bold", 7.5), Type("narrow", 7.5)
_KEY, _HEADER = _CELL.bold, Type("narrow-bold", 6.5)
_GUTTER, _CLOSE_GUTTER = 2.5, 1.75
_GAP = Gap(0.8)  # between the tables and their notes


def set_tables(method: Method[Any], role: Role) -> list[Block]:
    return _BY_METHOD[method.name](method, role)


def _set_classic_tables(method: Classic, role: Role) -> list[Block]:
    convention = method.convention
    orders = [(str(n), order_letters(order)) for n, order in enumerate(convention.orders, 1)]
    # Translators: heads the grid of 1 to 52, which tells Low from Middle and High.
    label = _("Which card is higher?")
    grid = _make_grid(label, convention.ranking, convention.ranks, convention.suits)
    steps = _make_lookup(orders, (_steps_heading(), _order_heading()), role)
    tables = Columns([grid, [RankClock(), Gap(1), steps]], gutter=_GUTTER)
    return [tables, _GAP, _state_ranking(convention), _state_indicator(convention)]


def _set_sideways_tables(method: sideways.Sideways, role: Role) -> list[Block]:
    label = _("Each card’s number")
    grid = _make_grid(label, sideways.NUMBERS, Convention().ranks, sideways.SUIT_ORDER)
    orders = [(str(code), order) for code, order in enumerate(ORDERS_OF_FOUR, 1)]
    halves = _make_half_lookups(orders, "#", role)
    key = _(
        "*A is lowest, D highest.* # is the order’s code, and a sideways pile adds {turn} to it.",
        turn=sideways.SIDEWAYS_ADDS,
    )
    return [Columns([grid, *halves], (5.4, 3, 3), _CLOSE_GUTTER), _GAP, _make_note(key)]


def _set_four_card_tables(method: four_card.FourCard, role: Role) -> list[Block]:
    places = enumerate(zip(*four_card.LONG_SUITS, strict=True), 1)
    rows: list[list[Cell]] = [
        [(str(place), _NOTE), *((card_label(card), _CARD) for card in cards)]
        for place, cards in places
    ]
    patterns = [
        (str(n), pattern_words(each).replace(" ", "\xa0"))
        for n, each in enumerate(four_card.PATTERNS, 1)
    ]
    # Translators: the pattern of face-up and face-down cards, in eight letters at most.
    header = (_steps_heading(), pgettext("column", "Pattern"))
    right = [
        _make_lookup(patterns, header, role, _NOTE),
        _make_note(_("*All down:* {card}.", card=card_label(four_card.SPECIAL)), after=0.4),
        # Translators: use the words that you gave for "low" and "high" in a pattern.
        _make_note(_("*Low, high* are the second and third cards, all face up.")),
    ]
    left = [Table(rows, type=_NOTE, padding=0)]
    return [Columns([left, right], (10, 11), _CLOSE_GUTTER), _GAP, _state_ranking(Convention())]


def _set_kleber_tables(method: Method[int], role: Role) -> list[Block]:
    size = method.hand_size
    values = {size * number: order for number, order in enumerate(ORDERS_OF_FOUR, 1)}
    notes = [_make_note(_("A is the lowest card shown, and D the highest."))]
    if role == "decode":
        heading = pgettext("column", "Value")
        orders = [(str(value), order) for value, order in values.items()]
    else:
        heading = pgettext("column", "Code")
        orders = [(f"{value - size + 1}–{value}", order) for value, order in values.items()]
        hide = ", ".join(f"{left}\xa0→\xa0{card}" for left, card in enumerate(height_names()))
        notes.insert(0, _make_note(_("*Hide, by remainder:* {choices}.", choices=hide)))
    halves = _make_half_lookups(orders, heading, role)
    return [Columns(halves, gutter=_GUTTER), _GAP, *notes]


def _steps_heading() -> str:
    # Translators: steps round the clock. The column is narrow: eight letters at most.
    return pgettext("column", "Steps")


def _order_heading() -> str:
    # Translators: the order of the cards. The column is very narrow: six letters to a line.
    return pgettext("column", "Order")


def _make_grid(
    label: str, numbers: Mapping[Card, int], ranks: Sequence[int], suits: str
) -> list[Block]:
    """Makes a table of every card's number, with a row for each rank."""
    rows: list[list[Cell]] = [
        [(rank_corner(rank), _KEY), *(str(numbers[Card(rank, suit)]) for suit in suits)]
        for rank in ranks
    ]
    return [
        Paragraph(label, _CARD, "centre", after=0),
        Table(rows, ["", *(SUIT_SIGNS[suit] for suit in suits)], _CELL, padding=0.03),
    ]


def _make_lookup(
    pairs: Sequence[tuple[str, str]], header: tuple[str, str], role: Role, type: Type = _CELL
) -> Block:
    """Makes a two-column table, with what this partner already knows on the left."""
    way = 1 if role == "encode" else -1
    rows = [[(number, type.bold), (order, type)][::way] for number, order in pairs]
    return Table(rows, [(name, _HEADER) for name in header[::way]], type, padding=0.08)


def _make_half_lookups(
    pairs: Sequence[tuple[str, str]], heading: str, role: Role
) -> list[list[Block]]:
    """Makes a long table of orders as two columns, to stand side by side."""
    middle, header = len(pairs) // 2, (heading, _order_heading())
    return [[_make_lookup(half, header, role)] for half in (pairs[:middle], pairs[middle:])]


def _state_ranking(convention: Convention) -> Block:
    ace = _("ace low") if convention.ace == "low" else _("ace high")
    suits = "\xa0".join(SUIT_SIGNS[suit] for suit in convention.suits)
    by_rank = _("*Low to high:* by rank ({ace}), then suit ({suits}).", ace=ace, suits=suits)
    by_suit = _("*Low to high:* by suit ({suits}), then rank ({ace}).", ace=ace, suits=suits)
    return _make_note(by_rank if convention.compare == "rank" else by_suit)


def _state_indicator(convention: Convention) -> Block:
    worth = ", ".join(f"{rank_corner(rank)}\xa0{rank}" for rank in (1, 11, 12, 13))
    rules = {
        "first": _("*Indicator:* the first card."),
        "second": _("*Indicator:* the second card."),
        "third": _("*Indicator:* the third card."),
        "fourth": _("*Indicator:* the fourth card."),
        "sum": _(
            "*Indicator:* add the four ranks ({worth}) and divide by 4. The remainder is its "
            "place; 0 is fourth.",
            worth=worth,
        ),
    }
    return _make_note(rules[convention.indicator])


def _make_note(sentence: str, after: float = 0.1) -> Block:
    lead, rest = split_lead(sentence)
    return Paragraph(rest, _NOTE, lead=lead, after=after)


_BY_METHOD: dict[str, Callable[[Any, Role], list[Block]]] = {
    "classic": _set_classic_tables,
    "sideways": _set_sideways_tables,
    "four-card": _set_four_card_tables,
    "kleber": _set_kleber_tables,
}
