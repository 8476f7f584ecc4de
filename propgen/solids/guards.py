"""Refuses a layout that would not print, and finds the nearest values that would."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import floor
from typing import Any

from propgen.errors import PropgenError
from propgen.messages import Message, Setting
from propgen.solids.layout import Layout
from propgen.solids.printers import DEPTH, FILLET, PRINTERS

LARGEST_SIZE = 200.0
SMALLEST_FILLET = 0.1  # short of none at all
_STEPS_PER_MM = {"size": 2, "fillet": 10, "depth": 10, "digit_height": 10}


@dataclass(frozen=True)
class _Fault:
    cause: str
    options: tuple[str, ...]  # those that might mend it, the likeliest culprit first


def will_print(layout: Layout) -> bool:
    return _fault(layout) is None


def check(layout: Layout) -> None:
    """Raise unless the layout will print. Each value that the error suggests passes this check."""
    fault = _fault(layout)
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


def _fault(layout: Layout) -> _Fault | None:
    return _blank_fault(layout) or _crowding_fault(layout) or _detail_fault(layout)


def _blank_fault(layout: Layout) -> _Fault | None:
    printer = PRINTERS[layout.printer]
    if layout.size > LARGEST_SIZE:
        return _Fault(f"A die of {layout.size:g} mm is too large for most printers.", ("size",))
    if 0 < layout.fillet < SMALLEST_FILLET:
        return _Fault(f"A {layout.fillet:g} mm fillet is too small to print.", ("fillet",))
    if layout.depth < printer.shallowest:
        cause = f"Digits {layout.depth:g} mm deep would vanish with {printer.description}."
        return _Fault(cause, ("depth",))
    return None


def _crowding_fault(layout: Layout) -> _Fault | None:
    """Digits of a height that the user chose may not fit."""
    height = layout.digit_height
    if height is None:
        return None
    digits = f"digits {height:g} mm high"
    if height > layout.tallest_in(layout.room_inside_fillets):
        cause = f"On a die of {layout.size:g} mm, {digits} would reach the fillet."
        return _Fault(cause, ("digit_height", "size", "fillet"))
    if height > layout.tallest_in(layout.room_between_pockets):
        cause = (
            f"The pockets of {digits} and {layout.depth:g} mm deep would meet under the edges, "
            "or leave too thin a wall."
        )
        return _Fault(cause, ("depth", "digit_height", "size"))
    return None


def _detail_fault(layout: Layout) -> _Fault | None:
    lettering, printer = layout.lettering, PRINTERS[layout.printer]
    if lettering.height > 0 and min(lettering.stroke, lettering.counter) >= printer.finest:
        return None
    squeeze, options = _squeeze(layout)
    if lettering.height == 0:
        return _Fault(f"{squeeze} there is no room for digits.", options)
    width, detail = min(
        (lettering.stroke, "thinnest stroke"), (lettering.counter, "smallest counter")
    )
    cause = (
        f"{squeeze} the {detail} of the digits would be {floor(width * 100) / 100:.2f} mm, "
        f"and {printer.description} needs {printer.finest:g} mm."
    )
    return _Fault(cause, (*options, "printer"))


def _squeeze(layout: Layout) -> tuple[str, tuple[str, ...]]:
    """What keeps the digits small, as the start of a sentence, and the options behind it."""
    die = f"a die of {layout.size:g} mm"
    if layout.digit_height is not None:
        return f"At {layout.digit_height:g} mm high,", ("digit_height",)
    if layout.room_between_pockets < layout.room_inside_fillets and layout.depth > 1:
        opening = f"Pockets {layout.depth:g} mm deep would meet inside {die}. With them kept apart,"
        return opening, ("depth", "size")
    if layout.fillet > max(FILLET, layout.size / 6):
        return f"Clear of the {layout.fillet:g} mm fillet on {die},", ("fillet", "size")
    return f"On {die},", ("size",)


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
        return iter(PRINTERS)
    steps = _STEPS_PER_MM[option]
    most = LARGEST_SIZE if option == "size" else min(layout.size, LARGEST_SIZE)
    present = min(getattr(layout, option), most)
    values = (step / steps for step in range(1, int(most * steps) + 1))
    return iter(sorted(values, key=lambda value: abs(value - present)))


def _fresh_start(layout: Layout) -> str:
    """The way out when no one option is enough."""
    plain = replace(layout, fillet=FILLET, depth=DEPTH, digit_height=None)
    size = _nearest_sound_value(plain, "size")
    if size is None:
        return Message("a bolder {--font}")
    settings = Message.joined(
        [Setting("size", size), Setting("fillet", FILLET), Setting("depth", DEPTH)]
    )
    if layout.digit_height is None:
        return settings
    return Message("{settings}, and let the digits size themselves", settings=settings)
