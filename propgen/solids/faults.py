"""What would stop a layout from printing."""

from dataclasses import dataclass
from math import floor, sqrt

from propgen.messages import Message
from propgen.solids.layout import TILE_BODY, Layout
from propgen.solids.printers import FILLET, LARGEST_SIZE, PRINTERS

SMALLEST_FILLET = 0.1  # short of none at all
SMALLEST_TILE = 13.2  # mm: any smaller, and its core has no room for a socket


@dataclass(frozen=True)
class LayoutFault:
    cause: Message
    options: tuple[str, ...]  # those that might mend it, the likeliest culprit first


def first_fault(layout: Layout) -> LayoutFault | None:
    checks = (_blank_fault, _fin_fault, _tile_fault, _crowding_fault, _detail_fault)
    return next(filter(None, (fault_in(layout) for fault_in in checks)), None)


def _blank_fault(layout: Layout) -> LayoutFault | None:
    printer = PRINTERS[layout.printer]
    if layout.size > LARGEST_SIZE:
        cause = Message("A die of {size:g} mm is too large for most printers.", size=layout.size)
        return LayoutFault(cause, ("size",))
    if 0 < layout.fillet < SMALLEST_FILLET:
        cause = Message("A {fillet:g} mm fillet is too small to print.", fillet=layout.fillet)
        return LayoutFault(cause, ("fillet",))
    for option, depth in (("depth", layout.depth), ("inlay_depth", layout.inlay_depth)):
        if depth is not None and depth < printer.shallowest:
            cause = Message(
                "Digits {depth:g} mm deep would vanish with {printer}.",
                depth=depth,
                printer=printer.description,
            )
            return LayoutFault(cause, (option,))
    return None


def _fin_fault(layout: Layout) -> LayoutFault | None:
    if layout.finned and sqrt(2) * layout.cube.edge < 2 * PRINTERS[layout.printer].fin_contact:
        return LayoutFault(
            Message("On so sharp an edge, the fins would mark the faces."), ("fillet",)
        )
    return None


def _tile_fault(layout: Layout) -> LayoutFault | None:
    if not layout.is_tiled:
        return None
    if layout.cube.size < SMALLEST_TILE:
        cause = Message(
            "On a die of {size:g} mm, with digits that stand out {depth:g} mm, the tiles have no "
            "room for their pegs.",
            size=layout.size,
            depth=layout.depth,
        )
        return LayoutFault(cause, ("size", "depth"))
    if layout.cube.corner_depth > TILE_BODY:
        cause = Message("A {fillet:g} mm fillet would cut through the tiles.", fillet=layout.fillet)
        return LayoutFault(cause, ("fillet",))
    return None


def _crowding_fault(layout: Layout) -> LayoutFault | None:
    """Digits of a height that the user chose may not fit."""
    height = layout.digit_height
    if height is None:
        return None
    if height > layout.tallest_in(layout.room_inside_fillets):
        cause = Message(
            "On a die of {size:g} mm, digits {height:g} mm high would reach the fillet.",
            size=layout.size,
            height=height,
        )
        return LayoutFault(cause, ("digit_height", "size", "fillet"))
    if height > layout.tallest_in(layout.room_between_pockets):
        cause = Message(
            "The pockets of digits {height:g} mm high and {depth:g} mm deep would meet under the "
            "edges, or leave too thin a wall.",
            height=height,
            depth=getattr(layout, layout.deepest_option),
        )
        return LayoutFault(cause, (layout.deepest_option, "digit_height", "size"))
    return None


def _detail_fault(layout: Layout) -> LayoutFault | None:
    lettering, printer = layout.lettering, PRINTERS[layout.printer]
    if lettering.height > 0 and min(lettering.stroke, lettering.counter) >= printer.finest:
        return None
    squeeze, options = _squeeze(layout)
    if lettering.height == 0:
        return LayoutFault(
            Message("{squeeze} there is no room for digits.", squeeze=squeeze), options
        )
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
    return LayoutFault(cause, (*options, "printer"))


def _squeeze(layout: Layout) -> tuple[Message, tuple[str, ...]]:
    """What keeps the digits small, as the start of a sentence, and the options behind it."""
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
