"""`calibrate`: a test sheet for the paper printer, and a test tile for the 3D printer."""

from typing import Literal

from propgen.framework.options import PaperOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.paper.calibration import calibration_sheet
from propgen.props.dice.model import DieOptions, checked_layout
from propgen.solids.printers import DEPTH


class CalibrateOptions(DieOptions, PaperOptions):
    sides: Literal["duplex-long", "duplex-short"] = option(
        "duplex-long", "The edge on which your printer flips the sheet.", rare=True
    )


def build(options: CalibrateOptions) -> Result:
    from propgen.solids.tile import DEPTHS, depth_tile

    layout = checked_layout(load_set(options.set), options, DEPTH)
    sheet, tile = calibration_sheet(options.paper, options.sides), depth_tile(layout).to_stl()
    return Result(
        files=[
            Artefact("calibration.pdf", sheet, "print on both sides, to check scale and alignment"),
            Artefact(
                "test-tile.stl", tile, Message("print and paint, to choose the dice's {--depth}")
            ),
        ],
        facts={"depths_mm": list(DEPTHS), "digit_height_mm": round(layout.lettering.height, 2)},
        notes=[
            f"The tile has the digits for dice of {layout.size:g} mm, from {DEPTHS[0]:g} to "
            f"{DEPTHS[-1]:g} mm deep. Choose the shallowest that is crisp on its floor, wall and "
            "underside."
        ],
    )


PROP = Prop(CalibrateOptions, build)
