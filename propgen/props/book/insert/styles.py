"""What each row of the crib says: in a plain table, or disguised as an everyday list."""

from collections.abc import Sequence
from itertools import cycle

from propgen.books.entry import Entry
from propgen.paper.fonts import FontName, Type
from propgen.paper.ink import MUTED
from propgen.props.book.insert.word_list import NumberColumn, WordList, WordRow
from propgen.tricks.book_test import Force

DOUBT_SIGN = "†"
TITLES = {"shopping": "Shopping", "addresses": "Addresses"}
KEYS = {
    "shopping": "The price is page.word, and the brand is the word.",
    "addresses": "The flat is word/page, and the street is the word.",
}

_KEY, _DETAIL = Type("narrow-bold", 10), Type("narrow", 8, MUTED)
_HAND = Type("serif-italic", 10)
_GOODS = (
    "coffee", "olive oil", "cheese", "wine", "dog food", "gloves", "paint", "socks", "tea", "ham",
    "towels", "bulbs", "soap", "honey", "compost", "gin", "candles", "salmon", "pans", "seeds",
    "ink",
)  # fmt: skip
_PEOPLE = (
    "Ann", "Ben", "Cath", "Dev", "Eve", "Finn", "Gus", "Hana", "Ivy", "Jo", "Kit", "Lee", "Max",
    "Nia", "Omar", "Pat", "Rosa", "Sam", "Tom", "Una", "Val",
)  # fmt: skip
_STREETS = ("Road", "Lane", "Close", "Street", "Hill", "Way", "Court")


def is_blank(entries: Sequence[Entry]) -> bool:
    return not any(entry.word for entry in entries)


def table(
    forces: Sequence[Force],
    entries: Sequence[Entry],
    font: FontName | None,
    *,
    neighbours: bool,
    brief: bool,
) -> WordList:
    """A sum is always its row's page or word number, so a brief table does without its columns."""
    if brief:
        columns = [NumberColumn("Page", _KEY), NumberColumn("#", _KEY)]
    else:
        columns = [NumberColumn("Sum", _KEY), NumberColumn("or", _KEY)]
        columns += [NumberColumn("Page", _DETAIL, set_apart=True), NumberColumn("Word #", _DETAIL)]
    columns += [NumberColumn("", _DETAIL.but(size=7))] * neighbours
    rows = []
    for force, entry in zip(forces, entries, strict=True):
        sums = [str(n) if n in force.digit_sums else "" for n in (force.position, force.page)]
        if force.position == force.page:
            sums[1] = ""
        left = [*sums * (not brief), str(entry.page), str(entry.position)]
        rows.append(
            WordRow(
                left=left + [entry.before] * neighbours,
                word=entry.word or ("" if is_blank(entries) else "(roll again)"),
                tail=entry.after * neighbours,
                asides=_asides(entry),
                is_faint=not entry.word,
            )
        )
    return WordList(columns, NumberColumn("Word", Type(font or "sans-bold", 10)), (), rows)


def _asides(entry: Entry) -> list[str]:
    if not (entry.word and entry.warnings):
        return []
    return [*(f"or {other} {DOUBT_SIGN}" for other in entry.others[:1]), DOUBT_SIGN]


def shopping_list(entries: Sequence[Entry], font: FontName | None) -> WordList:
    rows = [
        WordRow((), _named(entry, goods, entries), [f"{entry.page}.{entry.position:02}"])
        for entry, goods in zip(entries, cycle(_GOODS))
    ]
    return WordList((), _written(font), [NumberColumn("", _HAND)], rows, ruled=True)


def address_list(entries: Sequence[Entry], font: FontName | None) -> WordList:
    rows = [
        WordRow([person, f"{entry.position}/{entry.page}"], _named(entry, street, entries))
        for entry, person, street in zip(entries, cycle(_PEOPLE), cycle(_STREETS))
    ]
    columns = [NumberColumn("", _HAND, "left"), NumberColumn("", _HAND)]
    return WordList(columns, _written(font), (), rows, ruled=True)


def _written(font: FontName | None) -> NumberColumn:
    return NumberColumn("", _HAND.but(font=font or _HAND.font))


def _named(entry: Entry, thing: str, entries: Sequence[Entry]) -> str:
    if entry.word:
        return f"{entry.word[0].upper()}{entry.word[1:]} {thing}"
    return "" if is_blank(entries) else "(ask again)"
