"""`dice model`: engraved dice for a 3D printer."""

from typing import Literal, Self, get_args

from pydantic import model_validator

from propgen.errors import PropgenError
from propgen.framework.options import Length, PaperOptions, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message
from propgen.props.dice.names import translate_set_name
from propgen.props.dice.solid.options import DieOptions, lay_out_dice
from propgen.solids.printers import CLEARANCE, DEPTH, INLAY_DEPTH, PRINTERS, EdgeStyle, MarkStyle

Format = Literal["stl", "step", "3mf", "png"]


class DiceModelOptions(PaperOptions, DieOptions):
    depth: Length = option(
        DEPTH, "How deep the digits are engraved, or how far they stand out on tiles.", gt=0
    )
    inlay_depth: Length | None = option(
        None,
        f"How deep the digits go with two filaments. The default is {INLAY_DEPTH} mm, if it fits.",
        rare=True,
        gt=0,
    )
    mark: MarkStyle = option("underline", "What goes under each number, to show which way is up.")
    edges: EdgeStyle | None = option(
        None, "Printable is a 45° bevel, the default for filament. Round is the default for resin."
    )
    tiles: bool = option(
        False,
        "Two colours from one nozzle: flat faces to glue on to cores, and a sheet to sort by.",
    )
    clearance: Length = option(
        CLEARANCE,
        "The gap between tiles, and the play of a peg in its socket.",
        rare=True,
        ge=0,
        le=0.5,
    )
    supports: Literal["none", "fins"] = option(
        "none", "Fins stand each die on a corner, for resin, and touch none of its faces."
    )
    format: tuple[Format, ...] = option(
        (), "Make only these kinds of file. The default is all of them.", rare=True
    )
    engine: Literal["cad", "mesh"] = option(
        "cad", "CadQuery, or manifold3d, which is much faster but cannot write STEP.", rare=True
    )

    @model_validator(mode="after")
    def _refuse_what_cannot_go_together(self) -> Self:
        """Refuse here, not in `build`, since a preview that asks only for the picture must too."""
        if self.tiles and self.printer == "resin":
            raise PropgenError(
                "Tiles get their two colours from a change of filament. Use {--printer fdm}, or "
                "leave out {--tiles}.",
                option="tiles",
            )
        if self.tiles and self.supports == "fins":
            raise PropgenError(
                "Tiles print flat, and need no fins. Use {--supports none}, or leave out "
                "{--tiles}.",
                option="supports",
            )
        if self.tiles and "step" in self.format:
            raise PropgenError(
                "Only whole dice come as STEP. Leave out {--tiles} or {--format step}.",
                option="format",
            )
        if self.engine == "mesh" and "step" in self.format:
            raise PropgenError(
                "The mesh engine cannot write STEP. Use {--engine cad}, or leave out "
                "{--format step}.",
                option="engine",
            )
        return self

    def warnings(self) -> list[Message]:
        warnings = super().warnings()
        if self.clearance != CLEARANCE and not self.tiles:
            warnings.append(Message("{--clearance} does nothing without {--tiles}."))
        if self.inlay_depth and not self.has_inlays:
            warnings.append(Message("{--inlay-depth} does nothing on tiles or on fins."))
        return warnings

    @property
    def has_inlays(self) -> bool:
        return not self.tiles and self.supports == "none"

    @property
    def formats(self) -> set[str]:
        return set(self.format or get_args(Format)) - ({"step"} if self.engine == "mesh" else set())


def build(options: DiceModelOptions) -> Result:
    from propgen.props.dice.solid.report import (
        describe_file,
        report_measurements,
        warn_of_surprises,
    )
    from propgen.solids.jobs import plan_job

    dice = load_set(options.set)
    layout = lay_out_dice(
        dice,
        options,
        options.depth,
        edges=options.edges or PRINTERS[options.printer].edges,
        finned=options.supports == "fins",
        clearance=options.clearance if options.tiles else None,
        mark=options.mark,
        inlay_depth=options.inlay_depth if options.has_inlays else None,
    )
    job = plan_job(layout, dice.name, options.engine)
    made, warnings = job.make(options.formats), warn_of_surprises(layout)
    if options.tiles and options.formats != {"png"}:
        from propgen.props.dice.solid.tile_sheet import make_tile_sheet

        sheet = make_tile_sheet(layout, translate_set_name(dice), options.paper)
        made["tiles.pdf"] = sheet.finish()
        warnings += sheet.warnings
    files = [describe_file(name, data, layout) for name, data in made.items()]
    facts, notes = report_measurements(layout, job.volume)
    return Result(files, warnings + job.warnings, {"engine": job.engine, **facts}, notes, dice=dice)


PROP = Prop(DiceModelOptions, build, draft={"format": ["png"]})
