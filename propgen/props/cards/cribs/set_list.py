"""The set list: the running order, and everything to pack for it."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from propgen.inputs.routines import Routine
from propgen.language import N_, _, translate_warning
from propgen.paper.blocks import Gap, Paragraph, number_paragraphs
from propgen.paper.flow import Block, DoesNotFitError, fit_drawing, make_drawing, paginate
from propgen.paper.imposition import Piece
from propgen.paper.ink import MUTED
from propgen.paper.pen import Drawing
from propgen.paper.stock import Box
from propgen.props.cards.cribs.style import BODY, SMALL, set_title

_GROWTH = 1.3  # how much larger the type may be on a side with room to spare

# The props that a routine's commands print, which its list of things to bring may leave out.
_MADE_BY = {
    r"book (crib|fit|typeset)\b": N_("The book's crib"),
    r"stack crib\b": N_("The stack's crib"),
    r"cheney cards\b": N_("A matched pair of cheat cards"),
    r"dice card\b": N_("The dice card"),
}
_PAIRING_CRIB = N_("The pairing crib")


class Thing(NamedTuple):
    name: str
    needed_for: list[int]  # places in the running order, from 1


def list_things_to_pack(routines: Sequence[Routine], as_written: Sequence[Routine]) -> list[Thing]:
    """Lists each thing once, in the order of first need.

    `as_written` are the same routines, untranslated.
    """
    things: dict[str, Thing] = {}
    for place, (routine, written) in enumerate(zip(routines, as_written, strict=True), 1):
        for name in (*routine.bring, *map(translate_warning, _find_unlisted_props(written))):
            thing = things.setdefault(_simplify_name(name), Thing(name, []))
            if place not in thing.needed_for:
                thing.needed_for.append(place)
    return list(things.values())


def _find_unlisted_props(routine: Routine) -> list[str]:
    """Finds the printed props that the routine does not list. "My crib" lists any crib."""
    commands = "\n".join(routine.commands)
    props = [prop for command, prop in _MADE_BY.items() if re.search(command, commands)]
    if routine.pairing_crib:
        props.append(_PAIRING_CRIB)
    listed = {_simplify_name(name).rpartition(" ")[2] for name in routine.bring}
    return [prop for prop in props if prop.split()[-1] not in listed]


def _simplify_name(name: str) -> str:
    """Reduces "A deck." and "the  Deck" to the same word."""
    words = " ".join(name.casefold().replace("’", "'").split()).rstrip(".")
    return re.sub("^(an?|the) ", "", words)


def make_set_list(routines: Sequence[Routine], to_pack: Sequence[Thing], area: Box) -> list[Piece]:
    """Makes one card, or more for a long show."""
    order = number_paragraphs(
        [routine.name for routine in routines], BODY.vary(size=10), after=0.25
    )
    sides = [
        *_fill_sides([set_title(_("Set list")), *order], area),
        *_fill_sides(_set_packing_list(to_pack), area),
    ]
    return [Piece(front, back) for front, back in zip_longest(sides[::2], sides[1::2])]


def _set_packing_list(to_pack: Sequence[Thing]) -> list[Block]:
    things = [
        Paragraph(f"{name}\xa0({', '.join(map(str, needed_for))})", BODY, marker="•", after=0.15)
        for name, needed_for in to_pack
    ]
    key = Paragraph(_("The numbers say which routines need each thing."), SMALL.vary(colour=MUTED))
    return [set_title(_("To pack")), *things, Gap(1), key] if things else [set_title(_("To pack"))]


def _fill_sides(blocks: Sequence[Block], area: Box) -> list[Drawing]:
    """Sets the blocks on one side of a card, or else on as many as they need."""
    try:
        return [fit_drawing(area, blocks, _GROWTH)]
    except DoesNotFitError:
        return [make_drawing(area, strips) for strips in paginate(area, blocks)]
