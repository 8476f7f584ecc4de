"""Fitch Cheney's trick: one performer hides a card, and the order of the rest names it."""

from typing import Any, Literal

from propgen.errors import UsageError
from propgen.tricks.cheney.classic import Classic
from propgen.tricks.cheney.convention import Convention
from propgen.tricks.cheney.four_card import FourCard
from propgen.tricks.cheney.kleber import Kleber
from propgen.tricks.cheney.method import Method
from propgen.tricks.cheney.sideways import Sideways

MethodName = Literal["classic", "sideways", "four-card", "kleber"]

_WITHOUT_CONVENTION: dict[str, Method[Any]] = {
    method.name: method for method in (Sideways(), FourCard(), Kleber())
}


def choose_method(name: MethodName, convention: Convention | None = None) -> Method[Any]:
    if name == Classic.name:
        return Classic(convention or Convention())
    if convention:
        raise UsageError(
            "Only the classic method has a convention; the rules of {name} are fixed. Leave the "
            "convention out, or choose the classic method.",
            name=name,
            option="method",
        )
    return _WITHOUT_CONVENTION[name]
