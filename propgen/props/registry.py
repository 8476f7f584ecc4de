"""Every prop, by name. A prop's module is imported only when that prop is wanted."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

from propgen.props.base import Prop

Audience = Literal["everyone", "maker", "teacher", "performer"]


@dataclass(frozen=True)
class Listing:
    name: str  # `dice net` is declared as PROP in props/dice_net.py
    audience: Audience
    summary: str
    package: str = "propgen.props"

    @property
    def slug(self) -> str:
        return self.name.replace(" ", "-")

    def load(self) -> Prop[Any]:
        prop: Prop[Any] = import_module(f"{self.package}.{self.name.replace(' ', '_')}").PROP
        return prop


PROPS = (
    Listing("dice model", "maker", "Dice for a 3D printer, as STL, STEP and two-colour 3MF."),
    Listing("dice design", "maker", "A new set of numbers for which the trick works."),
    Listing("calibrate", "maker", "A test sheet and a test tile, to print before the real thing."),
    Listing("dice lesson", "teacher", "A whole lesson: nets, worksheets, a plan and answer keys."),
    Listing("dice net", "teacher", "Paper dice to cut out and fold, at true size."),
    Listing("deal sheet", "teacher", "How to deal the 21-card trick, the 49er or any grid."),
    Listing("dice card", "performer", "The shortcut and the dice routine on one pocket card."),
    Listing("book crib", "performer", "The book test's crib, for a book of your choosing."),
    Listing("book fit", "performer", "Dice made to land on the best words in your book."),
    Listing(
        "book typeset", "performer", "A small book set so that every roll finds a strong word."
    ),
    Listing("cheney cards", "performer", "A matched pair of cheat cards for the five-card trick."),
    Listing("cheney drill", "performer", "Practice hands for both partners, with worked answers."),
    Listing("stack crib", "performer", "Cribs for a stacked deck and any card at any number."),
    Listing("deck print", "performer", "Playing cards: a full deck, forcing decks and gaffs."),
    Listing("routine cards", "performer", "Pocket cue cards for routines, and a set list."),
)
