"""A convention for Cheney's classic method, as typed in a file or in options."""

import re
from typing import Annotated, Any

from pydantic import BeforeValidator

from propgen.inputs.documents import read_document
from propgen.inputs.files import locate
from propgen.inputs.models import Model
from propgen.tricks.cards import SUIT_NAMES, SUIT_SIGNS, SUITS
from propgen.tricks.cheney.convention import PLACES, Ace, Compare, Convention, Indicator
from propgen.tricks.cheney.orders import ORDERS_OF_THREE

# A '>' is left in, and so refused: whoever writes one is listing from high to low.
_SEPARATORS = r"[\s,;<\ufe0e\ufe0f-]+"
_PLACE_NAMES = {str(number): place for number, place in enumerate(PLACES, 1)}


def _join_items(value: object) -> str:
    return " ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)


def _parse_suit_order(value: object) -> str:
    letters = _join_items(value).upper().replace("CHASED", "CHSD")
    for suit in SUITS:
        letters = re.sub(rf"{SUIT_NAMES[suit].upper()}?\b|{SUIT_SIGNS[suit]}", suit, letters)
    letters = re.sub(_SEPARATORS, "", letters)
    if sorted(letters) != sorted(SUITS):
        raise ValueError("name each suit once, from low to high, like CDHS or CHSD")
    return letters


def _parse_six_orders(value: object) -> str:
    letters = re.sub(_SEPARATORS, "", _join_items(value).upper())
    orders = re.findall(".{1,3}", letters)
    if sorted(orders) != sorted(ORDERS_OF_THREE):
        missing = [order for order in ORDERS_OF_THREE if order not in orders]
        raise ValueError(
            f"list the six orders once each, like {','.join(ORDERS_OF_THREE)}"
            + (f" ({missing[0]} is missing)" if missing else "")
        )
    return " ".join(orders)


SuitOrder = Annotated[str, BeforeValidator(_parse_suit_order)]
SixOrders = Annotated[str, BeforeValidator(_parse_six_orders)]
IndicatorPlace = Annotated[
    Indicator, BeforeValidator(lambda value: _PLACE_NAMES.get(str(value), value))
]


class ConventionFile(Model):
    """A key that is left out keeps its standard value."""

    compare: Compare | None = None
    suits: SuitOrder | None = None
    ace: Ace | None = None
    indicator: IndicatorPlace | None = None
    orders: SixOrders | None = None


def load_convention(name_or_path: str, **overrides: Any) -> Convention:
    file = read_document(locate("conventions", name_or_path), ConventionFile)
    rules = file.model_dump(exclude_none=True) | overrides
    if "orders" in rules:
        rules["orders"] = tuple(rules["orders"].split())
    return Convention(**rules)
