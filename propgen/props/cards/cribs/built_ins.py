"""Built-in routines, stacks and pairings, in the language being printed.

A user's own file is printed as written, even where its words are the same as ours.
"""

from dataclasses import replace

from propgen.inputs.files import find_template
from propgen.inputs.routines import Routine
from propgen.language import translate_warning
from propgen.tricks.invisible_deck import Pairing
from propgen.tricks.stacks import Stack


def translate_routine(routine: Routine, source: str) -> Routine:
    if not find_template("routines", source):
        return routine
    texts = {
        key: translate_warning(getattr(routine, key))
        for key in ("name", "effect", "credit", "reset")
    }
    lists = {
        key: tuple(map(translate_warning, getattr(routine, key)))
        for key in ("bring", "setup", "beats")
    }
    return routine.model_copy(update=texts | lists)


def translate_stack(stack: Stack, source: str) -> Stack:
    if not find_template("stacks", source):
        return stack
    return replace(stack, name=translate_warning(stack.name), note=translate_warning(stack.note))


def translate_pairing(pairing: Pairing, source: str) -> Pairing:
    if not find_template("pairings", source):
        return pairing
    first, second = map(translate_warning, pairing.sides)
    return replace(pairing, sides=(first, second), note=translate_warning(pairing.note))
