"""Refuses a layout that would not print, and finds the nearest values that would."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from propgen.errors import PropgenError
from propgen.messages import Message, Remedy, Setting
from propgen.progress import checkpoint
from propgen.solids.faults import first_fault
from propgen.solids.layout import Layout
from propgen.solids.printers import DEPTH, FILLET, LARGEST_SIZE, PRINTERS

_STEPS_PER_MM = {"size": 2, "fillet": 10, "depth": 10, "digit_height": 10, "inlay_depth": 10}


def will_print(layout: Layout) -> bool:
    checkpoint()
    return first_fault(layout) is None


def check(layout: Layout) -> None:
    """Raise unless the layout will print. Each value that the error suggests passes this check."""
    fault = first_fault(layout)
    if fault is None:
        return
    remedies = {
        option: Setting(option, value)
        for option in fault.options
        if (value := _nearest_sound_value(layout, option)) is not None
    }
    way_out = Message.joined(remedies.values(), " or ") or _fresh_start(layout)
    culprit = next(iter(remedies), fault.options[0])
    raise PropgenError("{cause} Use {way_out}.", cause=fault.cause, way_out=way_out, option=culprit)


def _nearest_sound_value(layout: Layout, option: str) -> Any:
    sound = (
        value
        for value in _candidates(layout, option)
        if will_print(replace(layout, **{option: value}))
    )
    return next(sound, None)


def _candidates(layout: Layout, option: str) -> Iterator[Any]:
    """Round values of an option, the nearest to the present one first."""
    if option == "printer":
        return iter(() if layout.is_tiled else PRINTERS)  # tiles need a change of filament
    steps = _STEPS_PER_MM[option]
    most = LARGEST_SIZE if option == "size" else min(layout.size, LARGEST_SIZE)
    present = min(getattr(layout, option), most)
    values = (step / steps for step in range(1, int(most * steps) + 1))
    return iter(sorted(values, key=lambda value: abs(value - present)))


def _fresh_start(layout: Layout) -> str:
    """The way out when no one option is enough."""
    plain = replace(layout, fillet=FILLET, depth=DEPTH, digit_height=None, inlay_depth=None)
    size = _nearest_sound_value(plain, "size")
    if size is None:
        return Message("a bolder {--font}")
    settings = [Setting("size", size), Setting("fillet", FILLET), Setting("depth", DEPTH)]
    clears = [name for name in ("digit_height", "inlay_depth") if getattr(layout, name) is not None]
    if not clears:
        return Remedy.joined(settings)
    return Remedy(
        "{settings}, and let the digits size themselves",
        settings=Message.joined(settings),
        clears=clears,
    )
