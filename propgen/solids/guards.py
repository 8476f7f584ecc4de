"""Refuses a layout that would not print, and finds the nearest values that would."""

from dataclasses import replace
from math import floor, sqrt
from typing import Any, NamedTuple

from propgen.errors import PropgenError
from propgen.messages import Message, Setting, WayOut
from propgen.progress import checkpoint
from propgen.solids.layout import TILE_BODY, Layout
from propgen.solids.printers import DEPTH, FILLET, LARGEST_SIZE, PRINTERS

_SMALLEST_FILLET = 0.1  # mm, short of none at all
_SMALLEST_TILE = 13.2  # mm: any smaller, and its core has no room for a socket


class _Fault(NamedTuple):
    cause: Message
    options: tuple[str, ...]  # those that might mend it, the likeliest culprit first


def will_print(layout: Layout) -> bool:
    checkpoint()
    return _find_fault(layout) is None


def check_layout(layout: Layout) -> None:
    """Raise unless the layout will print. Each value that the error suggests passes this check."""
    fault = _find_fault(layout)
    if fault is None:
        return
    remedies = {
        option: Setting(option, value)
        for option in fault.options
        if (value := _find_sound_value(layout, option)) is not None
    }
    way_out = Message.join_parts(remedies.values(), " or ") or _offer_fresh_start(layout)
    culprit = next(iter(remedies), fault.options[0])
    raise PropgenError("{cause} Use {way_out}.", cause=fault.cause, way_out=way_out, option=culprit)


def _find_sound_value(layout: Layout, option: str) -> Any:
    values = _list_round_values(layout, option)
    return next((each for each in values if will_print(replace(layout, **{option: each}))), None)


def _list_round_values(layout: Layout, option: str) -> list[Any]:
    """Return the values to try for an option, the nearest to the present one first."""
    if option == "printer":
        return [] if layout.is_tiled else [*PRINTERS]  # tiles need a change of filament
    steps_per_mm = 2 if option == "size" else 10
    most = LARGEST_SIZE if option == "size" else min(layout.size, LARGEST_SIZE)
    present = min(getattr(layout, option), most)
    values = (step / steps_per_mm for step in range(1, int(most * steps_per_mm) + 1))
    return sorted(values, key=lambda value: abs(value - present))


def _offer_fresh_start(layout: Layout) -> str:
    """Return a way out of several settings, for when no one option is enough."""
    plain = replace(layout, fillet=FILLET, depth=DEPTH, digit_height=None, inlay_depth=None)
    size = _find_sound_value(plain, "size")
    if size is None:
        return Message("a bolder {--font}")
    settings = [Setting("size", size), Setting("fillet", FILLET), Setting("depth", DEPTH)]
    given = (name for name in ("digit_height", "inlay_depth") if getattr(layout, name) is not None)
    words = Message.join_parts(settings)
    if clears := [Setting(name) for name in given]:
        words = Message("{settings}, and let the digits size themselves", settings=words)
    return WayOut(words, [*settings, *clears]).as_message()


def _find_fault(layout: Layout) -> _Fault | None:
    return (
        _find_blank_fault(layout)
        or _find_tile_fault(layout)
        or _find_crowding(layout)
        or _find_fine_detail(layout)
    )


def _find_blank_fault(layout: Layout) -> _Fault | None:
    printer = PRINTERS[layout.printer]
    if layout.size > LARGEST_SIZE:
        cause = Message("A die of {size:g} mm is too large for most printers.", size=layout.size)
        return _Fault(cause, ("size",))
    if 0 < layout.fillet < _SMALLEST_FILLET:
        cause = Message("A {fillet:g} mm fillet is too small to print.", fillet=layout.fillet)
        return _Fault(cause, ("fillet",))
    for option, depth in (("depth", layout.depth), ("inlay_depth", layout.inlay_depth)):
        if depth is not None and depth < printer.shallowest:
            cause = Message(
                "Digits {depth:g} mm deep would vanish with {printer}.",
                depth=depth,
                printer=printer.description,
            )
            return _Fault(cause, (option,))
    if layout.finned and sqrt(2) * layout.cube.edge < 2 * printer.fin_contact:
        cause = Message("On so sharp an edge, the fins would mark the faces.")
        return _Fault(cause, ("fillet",))
    return None


def _find_tile_fault(layout: Layout) -> _Fault | None:
    if not layout.is_tiled:
        return None
    if layout.cube.size < _SMALLEST_TILE:
        cause = Message(
            "On a die of {size:g} mm, with digits that stand out {depth:g} mm, the tiles have no "
            "room for their pegs.",
            size=layout.size,
            depth=layout.depth,
        )
        return _Fault(cause, ("size", "depth"))
    if layout.cube.corner_depth > TILE_BODY:
        cause = Message("A {fillet:g} mm fillet would cut through the tiles.", fillet=layout.fillet)
        return _Fault(cause, ("fillet",))
    return None


def _find_crowding(layout: Layout) -> _Fault | None:
    """Return why digits of the height that the user chose do not fit, if they do not."""
    height = layout.digit_height
    if height is None:
        return None
    if height > layout.fit_digits(layout.room_inside_fillets):
        cause = Message(
            "On a die of {size:g} mm, digits {height:g} mm high would reach the fillet.",
            size=layout.size,
            height=height,
        )
        return _Fault(cause, ("digit_height", "size", "fillet"))
    if height > layout.fit_digits(layout.room_between_pockets):
        cause = Message(
            "The pockets of digits {height:g} mm high and {depth:g} mm deep would meet under the "
            "edges, or leave too thin a wall.",
            height=height,
            depth=getattr(layout, layout.deepest_option),
        )
        return _Fault(cause, (layout.deepest_option, "digit_height", "size"))
    return None


def _find_fine_detail(layout: Layout) -> _Fault | None:
    """Return why the digits are too fine for the printer, if they are."""
    lettering, printer = layout.lettering, PRINTERS[layout.printer]
    if lettering.height > 0 and min(lettering.stroke, lettering.counter) >= printer.finest:
        return None
    squeeze, options = _explain_squeeze(layout)
    if lettering.height == 0:
        return _Fault(Message("{squeeze} there is no room for digits.", squeeze=squeeze), options)
    width, detail = min(
        (lettering.stroke, "thinnest stroke"), (lettering.counter, "smallest counter")
    )
    cause = Message(
        "{squeeze} the {detail} of the digits would be {width:.2f} mm, and {printer} needs "
        "{finest:g} mm.",
        squeeze=squeeze,
        detail=detail,
        width=floor(width * 100) / 100,
        printer=printer.description,
        finest=printer.finest,
    )
    return _Fault(cause, (*options, "printer"))


def _explain_squeeze(layout: Layout) -> tuple[Message, tuple[str, ...]]:
    """Return what keeps the digits small, as the start of a sentence, and the options behind it."""
    die = Message("a die of {size:g} mm", size=layout.size)
    if layout.digit_height is not None:
        return Message("At {height:g} mm high,", height=layout.digit_height), ("digit_height",)
    depth = getattr(layout, layout.deepest_option) or layout.depth
    if layout.room_between_pockets < layout.room_inside_fillets and depth > 1:
        opening = Message(
            "Pockets {depth:g} mm deep would meet inside {die}. With them kept apart,",
            depth=depth,
            die=die,
        )
        return opening, (layout.deepest_option, "size")
    if layout.fillet > max(FILLET, layout.size / 6):
        opening = Message(
            "Clear of the {fillet:g} mm fillet on {die},", fillet=layout.fillet, die=die
        )
        return opening, ("fillet", "size")
    return Message("On {die},", die=die), ("size",)
