"""How work passes from one prop to the next: what stays in use, and where each result leads."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import SET_FILE, set_as_toml
from propgen.inputs.files import built_in
from propgen.inputs.models import Model
from propgen.props.registry import QUESTIONS, Listing
from propgen.recipes.catalogue import CATALOGUE
from propgen.tricks.dice import DiceSet


class InUse(NamedTuple):
    """Something that stays in use across the props until it is changed."""

    label: str
    home: str  # a prop on whose form it can be changed
    options: tuple[str, ...]  # those that say which it is
    details: tuple[str, ...] = ()  # those that are true only of this one, and go when it does
    has_default: bool = True  # the same one on every form, so that choosing it changes nothing


IN_USE = (
    InUse("Dice", "dice check", ("set",)),
    InUse("Book", "book crib", ("book",), ("title", "edition", "page_offset")),
    InUse(
        "Cheney",
        "cheney cards",
        ("method", "convention", "compare", "suits", "ace", "indicator", "orders"),
    ),
    InUse("Stack", "stack crib", ("stack",), has_default=False),
)
_PREFERENCES = ("paper", "language", "rule", "letters")  # carried too, and plain on every form
BOOK_FIELDS = ("book", "books", "also")
OF_ONE_BOOK = ("word", "words")  # put aside with their book, since they are wrong for another

LISTINGS = (*CATALOGUE, *QUESTIONS)

_FROM_DICE = ("dice net", "dice model", "dice card")
_NEXT = {
    "kit": (*_FROM_DICE, "cheney drill"),
    "dice design": (*_FROM_DICE, "book crib", "dice lesson"),
    "dice check": (*_FROM_DICE, "book crib"),
    "dice model": ("calibrate", "dice card", "dice net", "book crib"),
    "calibrate": ("dice model", "dice card"),
    "dice net": ("dice card", "dice lesson", "dice model"),
    "dice card": ("dice net", "dice model", "book crib"),
    "dice lesson": ("dice net", "cheney lesson", "deal lesson"),
    "book words": ("book crib", "book fit"),
    "book rank": ("book typeset",),
    "book crib": ("book fit", *_FROM_DICE),
    "book fit": (*_FROM_DICE, "book crib"),
    "book typeset": _FROM_DICE,
    "cheney cards": ("cheney drill", "cheney encode", "cheney decode", "cheney prove"),
    "cheney drill": ("cheney cards", "cheney encode", "cheney decode"),
    "cheney encode": ("cheney decode", "cheney drill", "cheney cards"),
    "cheney decode": ("cheney encode", "cheney drill", "cheney cards"),
    "cheney prove": ("cheney cards", "cheney drill"),
    "cheney lesson": ("cheney cards", "cheney drill", "deal lesson"),
    "deal sheet": ("deal lesson", "routine cards"),
    "deal lesson": ("deal sheet", "cheney lesson", "dice lesson"),
    "stack crib": ("deck print", "routine cards"),
    "deck print": ("stack crib", "routine cards"),
    "routine cards": ("deck print", "stack crib", "deal sheet"),
}


def listed(*names: str) -> list[Listing]:
    """Those of these props that the page has, in this order."""
    return [listing for name in names for listing in LISTINGS if listing.name == name]


def next_steps(listing: Listing) -> list[Listing]:
    return listed(*_NEXT.get(listing.name, ()))


def listings_for(audience: str) -> Sequence[Listing]:
    own = [listing for listing in LISTINGS if listing.audience == audience]
    return own + [listing for listing in LISTINGS if listing.also_for == audience]


def is_carried(prop: Prop[Any], option: str) -> bool:
    if option == "set" and prop.designs_dice:
        return False  # it only names dice to compare the new ones with
    return option in _PREFERENCES or any(
        option in thing.options + thing.details
        and not prop.options.model_fields.keys().isdisjoint(thing.options)
        for thing in IN_USE
    )


def passed_on(options: Model, result: Result) -> dict[str, list[Any]]:
    """What a result's next steps must put in use, as the items that the page keeps."""
    if result.dice and result.has_new_dice:
        return {"set": [_as_item(result.dice, slot=type(options).__name__)]}
    stack = getattr(options, "stack", None)  # a form's default is not in use until it is taken up
    return {"stack": [stack]} if stack and built_in("stacks", stack) else {}


def _as_item(dice: DiceSet, slot: str) -> dict[str, str]:
    """The menu keeps the latest dice in each slot."""
    label = f"{dice.name} ({len(dice.dice)} dice, constant {dice.constant})"
    return {"name": SET_FILE, "text": set_as_toml(dice).decode(), "label": label, "slot": slot}
