"""Built-in routines, stacks and pairings, in the language being printed.

A user's own file is printed as written, even where its words are the same as ours.
"""

from dataclasses import replace

from propgen.inputs.files import built_in
from propgen.inputs.routines import Routine
from propgen.language import printed
from propgen.tricks.invisible_deck import Pairing
from propgen.tricks.stacks import Stack


def translate_routine(routine: Routine, source: str) -> Routine:
    if not built_in("routines", source):
        return routine
    texts = {key: printed(getattr(routine, key)) for key in ("name", "effect", "credit", "reset")}
    lists = {key: tuple(map(printed, getattr(routine, key))) for key in ("bring", "setup", "beats")}
    return routine.model_copy(update=texts | lists)


def translate_stack(stack: Stack, source: str) -> Stack:
    if not built_in("stacks", source):
        return stack
    return replace(stack, name=printed(stack.name), note=printed(stack.note))


def translate_pairing(pairing: Pairing, source: str) -> Pairing:
    if not built_in("pairings", source):
        return pairing
    first, second = map(printed, pairing.sides)
    return replace(pairing, sides=(first, second), note=printed(pairing.note))
