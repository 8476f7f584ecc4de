"""The kinds of thing that the page keeps: each is a named set of options that props share."""

from collections.abc import Collection
from typing import NamedTuple


class ThingKind(NamedTuple):
    name: str
    label: str
    plural: str
    new_name: str  # for one that the user has not named
    home: str  # a prop on whose form one can be made and changed
    signs: tuple[str, ...]  # a prop that has one of these options uses this kind
    options: tuple[str, ...]  # whose values each thing keeps


CONVENTION_RULES = ("compare", "suits", "ace", "indicator", "orders")
BOOK_DETAILS = ("book", "words", "word", "title", "edition", "page_offset")
_TYPESET_DETAILS = ("text", "author", "start", "stop", "blurb", "imprint", "cover_picture")
_DIGITS = ("depth", "font", "digit_height", "mark", "inlay_depth")

KINDS = (
    ThingKind("dice", "Dice", "Dice", "My dice", "dice check", ("set",), ("set",)),
    ThingKind(
        "book",
        "Book",
        "Books",
        "My book",
        "book crib",
        ("book", "text"),
        (*BOOK_DETAILS, *_TYPESET_DETAILS),
    ),
    ThingKind(
        "convention",
        "Cheney",
        "Cheney conventions",
        "My convention",
        "cheney cards",
        ("convention",),
        ("method", "convention", *CONVENTION_RULES),
    ),
    ThingKind("stack", "Stack", "Stacks", "My stack", "stack crib", ("stack",), ("stack",)),
    ThingKind(
        "printer",
        "3D printer",
        "3D printers",
        "My 3D printer",
        "dice model",
        ("printer", "lid_gap"),
        ("printer", "size", "edges", "supports", "clearance", "fillet", "lid_gap", *_DIGITS),
    ),
    ThingKind(
        "duplex",
        "Paper printer",
        "Paper printers",
        "My printer",
        "dice card",
        ("sides",),
        ("sides", "offset_x", "offset_y"),
    ),
)
PREFERENCES = ("paper", "language", "rule", "letters")  # each has one value for all the props
PICKERS = ("set", "stack", "book", "text")  # their fields say which thing is in use
BOOK_LISTS = ("also", "books")  # theirs pick several books


def find_kind(option: str, options: Collection[str]) -> ThingKind | None:
    """The kind of thing that keeps this option, in a prop that has these options."""
    used = (kind for kind in KINDS if any(sign in options for sign in kind.signs))
    return next((kind for kind in used if option in kind.options), None)
