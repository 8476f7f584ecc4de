"""The options that `dice model` and `calibrate` share, and the layout that they describe."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Any

from propgen import limits
from propgen.errors import PropgenError, blaming
from propgen.framework.options import Length, SetOptions, option
from propgen.inputs.files import read_bytes
from propgen.resources import font_path
from propgen.solids.printers import FILLET, PrinterName
from propgen.tricks.dice import DiceSet

if TYPE_CHECKING:
    from propgen.solids.layout import Layout


class DieOptions(SetOptions):
    """All that decides the size and shape of the digits, which the test tile shares."""

    size: Length = option(20, "The width of a die.", gt=0)
    printer: PrinterName = option(
        "fdm", "What the digits must suit: a 0.4 mm nozzle, or resin, which prints finer."
    )
    fillet: Length = option(
        FILLET, "The radius of round edges. A bevel cuts as deep.", rare=True, ge=0
    )
    font: Path | None = option(
        None, "A .ttf or .otf file for the digits. The default is Barlow Condensed.", rare=True
    )
    digit_height: Length | None = option(
        None, "The height of the digits. The default is the largest that fits.", rare=True, gt=0
    )


def lay_out_dice(dice: DiceSet, options: DieOptions, depth: float, **style: Any) -> "Layout":
    """Lay out the dice, or raise if they would not print. `style` has more of Layout's fields."""
    from propgen.solids.fonts.typeface import read_typeface
    from propgen.solids.guards import check_layout
    from propgen.solids.layout import Layout

    font = options.font or font_path("narrow-bold")
    if not font.suffix and not os.path.lexists(font):
        raise PropgenError(
            "There is no font file '{font}'. Give the path of a .ttf or .otf file, not the font's "
            "name.",
            font=font,
            option="font",
        )
    with blaming("font"):
        typeface = read_typeface(read_bytes(font, limits.FONT_BYTES), font.name)
    labels = tuple(tuple(map(str, die)) for die in dice.dice)
    measures = (options.size, options.fillet, depth, options.printer, options.digit_height)
    layout = Layout(labels, typeface, *measures, **style)
    check_layout(layout)
    return layout
