"""What to pack for a show: each thing once, however many routines use it."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from propgen.inputs.routines import Routine
from propgen.language import N_, printed

# What a routine's commands print, which its own list may take for granted.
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


def things_to_pack(routines: Sequence[Routine], as_written: Sequence[Routine]) -> list[Thing]:
    """In the order in which they are first needed. `as_written` are the same, untranslated."""
    things: dict[str, Thing] = {}
    for place, (routine, written) in enumerate(zip(routines, as_written, strict=True), 1):
        for name in (*routine.bring, *map(printed, _unlisted_props(written))):
            thing = things.setdefault(_essence(name), Thing(name, []))
            if place not in thing.needed_for:
                thing.needed_for.append(place)
    return list(things.values())


def _unlisted_props(routine: Routine) -> Iterator[str]:
    """A prop counts as listed if something ends in its noun, as "My crib" does."""
    commands = "\n".join(routine.commands)
    props = [prop for command, prop in _MADE_BY.items() if re.search(command, commands)]
    listed = {_essence(name).rpartition(" ")[2] for name in routine.bring}
    for prop in props + [_PAIRING_CRIB] * routine.pairing_crib:
        if prop.split()[-1] not in listed:
            yield prop


def _essence(name: str) -> str:
    """The same for "A deck." and "the  Deck"."""
    words = " ".join(name.casefold().replace("’", "'").split()).rstrip(".")
    return re.sub("^(an?|the) ", "", words)
