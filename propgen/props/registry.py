"""Every prop, by name. A prop's module is imported only when that prop is wanted."""

from dataclasses import dataclass
from importlib import import_module
from typing import Any, Literal

from propgen.framework.prop import Prop

Audience = Literal["everyone", "maker", "teacher", "performer"]
# The module of each family's props, where it is not `props.{family}.{verb}`.
_MODULES = {
    "kit": "recipes.kit",
    "calibrate": "props.dice.calibrate",
    **dict.fromkeys(("deal", "stack", "deck", "routine"), "props.cards.{family}_{verb}"),
}


@dataclass(frozen=True)
class Listing:
    name: str
    audience: Audience
    summary: str
    also_for: Audience | None = None

    @property
    def slug(self) -> str:
        return self.name.replace(" ", "-")

    def load(self) -> Prop[Any]:
        """Import the prop: `dice net` is the PROP in props/dice/net.py."""
        family, _, verb = self.name.partition(" ")
        module = _MODULES.get(family, "props.{family}.{verb}").format(family=family, verb=verb)
        prop: Prop[Any] = import_module(f"propgen.{module}").PROP
        return prop


PROPS = (
    Listing("dice model", "maker", "Dice for any 3D printer: one colour, two, or resin."),
    Listing("dice case", "maker", "A case for the dice, whose sliding lid hides the shortcut."),
    Listing("dice design", "maker", "A new set of numbers for which the trick works."),
    Listing("calibrate", "maker", "A test sheet and a test tile, to print before the real thing."),
    Listing("dice lesson", "teacher", "A whole lesson: nets, worksheets, slides, a plan and keys."),
    Listing("cheney lesson", "teacher", "A lesson in which the class cracks the five-card trick."),
    Listing("deal lesson", "teacher", "A lesson from the 21-card trick to counting in base three."),
    Listing("dice net", "teacher", "Paper dice to cut out and fold, at true size."),
    Listing(
        "deal sheet", "teacher", "How to deal the 21-card trick, the 49er or any grid.", "performer"
    ),
    Listing("dice card", "performer", "The shortcut and the dice routine on one pocket card."),
    Listing("book crib", "performer", "The book test's crib, for a book of your choosing."),
    Listing("book words", "performer", "How one page is counted: try a photo before taking more."),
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
# These make no files, and only answer.
QUESTIONS = (
    Listing("dice check", "maker", "Prove that the shortcut holds on every roll of a set."),
    Listing("book rank", "performer", "Score books for the book test, best first."),
    Listing("cheney encode", "performer", "Which card to hide, and how to show the others."),
    Listing("cheney decode", "performer", "Name the hidden card from those shown."),
    Listing("cheney prove", "performer", "Prove a method over every hand."),
)
