"""`calibrate`: a test sheet for the paper printer, and test pieces for the 3D printer."""

from typing import Literal

from propgen.framework.options import PaperOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.paper.calibration import draw_calibration_sheet
from propgen.props.dice.solid.options import DieOptions, lay_out_dice
from propgen.solids.printers import DEPTH


class CalibrateOptions(DieOptions, PaperOptions):
    sides: Literal["duplex-long", "duplex-short"] = option(
        "duplex-long", "The edge on which your printer flips the sheet.", rare=True
    )


def build(options: CalibrateOptions) -> Result:
    from propgen.solids.layout import TILE_BODY
    from propgen.solids.trial_pieces import CLEARANCES, DEPTHS, make_depth_tile, make_fit_gauge

    dice = load_set(options.set)
    layout = lay_out_dice(dice, options, DEPTH)
    sheet, tile = (
        draw_calibration_sheet(options.paper, options.sides),
        make_depth_tile(layout).to_stl(),
    )
    files = [
        Artefact("calibration.pdf", sheet, "print on both sides, to check scale and alignment"),
        Artefact("test-tile.stl", tile, Message("print and paint, to choose the dice's {--depth}")),
    ]
    facts = {"depths_mm": list(DEPTHS), "digit_height_mm": round(layout.lettering.height, 2)}
    notes = [
        f"The tile has the digits for dice of {layout.size:g} mm, from {DEPTHS[0]:g} to "
        f"{DEPTHS[-1]:g} mm deep. Choose the shallowest that is crisp on its floor, wall and "
        "underside."
    ]
    if options.printer == "fdm":
        # A fit depends on the printer alone, so dice of every size and font share one gauge.
        gauge = make_fit_gauge(lay_out_dice(dice, DieOptions(), DEPTH)).to_stl()
        purpose = Message("only for {--tiles}: print, to choose their {--clearance}")
        files.append(Artefact("test-fit.stl", gauge, purpose))
        facts |= {"clearances_mm": list(CLEARANCES), "swap_height_mm": TILE_BODY}
        notes.append(
            f"The sockets give the loose tile's peg {CLEARANCES[0]:g} to {CLEARANCES[-1]:g} mm of "
            "play. Choose the tightest into which a thumb can press it right home."
        )
    return Result(files, facts=facts, notes=notes)


PROP = Prop(CalibrateOptions, build)
