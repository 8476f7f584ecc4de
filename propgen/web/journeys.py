"""How work passes from one prop to the next: where each result leads, and what goes with it."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from propgen.framework.prop import Result
from propgen.inputs.dice_sets import SET_FILE, format_set_file
from propgen.inputs.files import find_template
from propgen.inputs.models import Model
from propgen.language import ENGLISH, printing_in
from propgen.props.cheney.answers import format_cards
from propgen.props.registry import QUESTIONS, Listing
from propgen.recipes.catalogue import CATALOGUE
from propgen.tricks.cards import parse_card
from propgen.tricks.cheney.method import FACE_DOWN

LISTINGS = (*CATALOGUE, *QUESTIONS)
LISTINGS_BY_NAME = {listing.name: listing for listing in LISTINGS}

_FROM_DICE = ("dice net", "dice model", "dice card")
_NEXT = {
    "kit": (*_FROM_DICE, "cheney drill"),
    "dice design": (*_FROM_DICE, "book crib", "dice lesson"),
    "dice check": (*_FROM_DICE, "book crib"),
    "dice case": ("dice model", "dice card"),
    "dice model": ("calibrate", "dice case", "dice card", "dice net", "book crib"),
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


def list_next_steps(listing: Listing) -> list[Listing]:
    return [LISTINGS_BY_NAME[name] for name in _NEXT.get(listing.name, ())]


def list_props_for(audience: str) -> Sequence[Listing]:
    own = [listing for listing in LISTINGS if listing.audience == audience]
    return own + [listing for listing in LISTINGS if listing.also_for == audience]


def find_things_made(options: Model, result: Result) -> dict[str, Any]:
    """What a download or a next step must put in use, by kind."""
    if (dice := result.dice) and result.has_new_dice:
        about = f"{len(dice.dice)} dice, constant {dice.constant}"
        file = {"name": SET_FILE, "text": format_set_file(dice).decode()}
        return {"dice": {"label": dice.name, "about": about, "file": file}}
    stack = getattr(options, "stack", None)  # a form's default is not in use until it is taken up
    return {"stack": stack} if stack and find_template("stacks", stack) else {}


def find_presets(listing: Listing, options: Model, result: Result) -> dict[str, str]:
    """The URL fragment that fills this answer into a next step's form, by that step's name."""
    if listing.name != "cheney encode":
        return {}
    shown = [
        None if card == FACE_DOWN else card if isinstance(card, int) else parse_card(card)
        for card in result.facts["shown"]
    ]
    with printing_in(getattr(options, "language", ENGLISH)):
        row = format_cards(shown)
    sideways = str(result.facts.get("sideways", False)).lower()
    return {"cheney decode": urlencode({"cards": row, "sideways": sideways})}
