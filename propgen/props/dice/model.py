"""`dice model`: engraved dice for a 3D printer."""

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, get_args

from propgen import limits
from propgen.errors import PropgenError, blaming
from propgen.framework.options import Length, SetOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.files import read_bytes
from propgen.messages import Message, Setting
from propgen.resources import font_path
from propgen.solids.printers import DEPTH, FILLET, PRINTERS, PrinterName
from propgen.tricks.dice import DiceSet

if TYPE_CHECKING:
    from propgen.solids.layout import Layout

Format = Literal["stl", "step", "3mf", "png"]

_DIE = "one die, to slice in one colour and paint"
_PURPOSES = {
    "dice.png": "a picture of the dice",
    "dice.step": "the whole set, to edit in a CAD program",
    "dice-prusa.3mf": "the set in two colours, laid out for PrusaSlicer",
    "dice-bambu.3mf": "the set in two colours, laid out for Bambu Studio and Orca",
}


class DieOptions(SetOptions):
    """All that decides the size and shape of the digits, which the test tile shares."""

    size: Length = option(20, "The width of a die.", gt=0)
    printer: PrinterName = option(
        "fdm", "What the digits must suit: a 0.4 mm nozzle, or resin, which prints finer."
    )
    fillet: Length = option(FILLET, "The radius of the rounded edges.", rare=True, ge=0)
    font: Path | None = option(
        None, "A .ttf or .otf file for the digits. The default is Barlow Condensed.", rare=True
    )
    digit_height: Length | None = option(
        None, "The height of the digits. The default is the largest that fits.", rare=True, gt=0
    )


class DiceModelOptions(DieOptions):
    depth: Length = option(DEPTH, "How deep the digits are engraved.", gt=0)
    format: tuple[Format, ...] = option(
        (), "Make only these kinds of file. The default is all of them.", rare=True
    )
    engine: Literal["cad", "mesh"] = option(
        "cad", "CadQuery, or manifold3d, which is much faster but cannot write STEP.", rare=True
    )


def build(options: DiceModelOptions) -> Result:
    from propgen.solids.model_files import ModelFiles

    formats = _formats(options)
    dice = load_set(options.set)
    layout = checked_layout(dice, options, options.depth)
    models = ModelFiles(layout, dice.name, options.engine)
    files = [
        Artefact(
            name, data, _PURPOSES.get(name, _DIE), goes_with=["die-*.stl"] * (name == "die-1.stl")
        )
        for name, data in models.make(formats).items()
    ]
    facts, notes = _measurements(layout)
    warnings = [*_squeezed_digits(layout), *models.warnings]
    return Result(files, warnings, {"engine": models.engine, **facts}, notes, dice=dice)


def checked_layout(dice: DiceSet, options: DieOptions, depth: float) -> "Layout":
    from propgen.solids.fonts.typeface import read_typeface
    from propgen.solids.guards import check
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
    layout = Layout(
        labels, typeface, options.size, options.fillet, depth, options.printer, options.digit_height
    )
    check(layout)
    return layout


def _formats(options: DiceModelOptions) -> set[str]:
    if options.engine == "cad":
        return set(options.format or get_args(Format))
    if "step" in options.format:
        raise PropgenError(
            "The mesh engine cannot write STEP. Use {--engine cad}, or leave out {--format step}.",
            option="engine",
        )
    return set(options.format or get_args(Format)) - {"step"}


def _squeezed_digits(layout: "Layout") -> list[str]:
    height, usual = layout.lettering.height, replace(layout, depth=DEPTH).lettering.height
    if height > 0.95 * usual:
        return []
    return [
        Message(
            "To keep pockets {depth:g} mm deep from meeting under the edges, the digits are only "
            "{height:.1f} mm high. With {usual_depth} they would be {usual:.1f} mm.",
            depth=layout.depth,
            height=height,
            usual_depth=Setting("depth", DEPTH),
            usual=usual,
        )
    ]


def _measurements(layout: "Layout") -> tuple[dict[str, float], list[str]]:
    lettering, printer, count = layout.lettering, PRINTERS[layout.printer], len(layout.dice)
    volume = sum(layout.cube.volume - layout.engraved_volume(die) for die in layout.dice) / 1000
    grams = volume * printer.density
    facts = {
        "size_mm": layout.size,
        "depth_mm": layout.depth,
        "digit_height_mm": lettering.height,
        "thinnest_stroke_mm": lettering.stroke,
        "volume_cm3": volume,
        "weight_g": grams,
    }
    notes = [
        f"{count} {'die' if count == 1 else 'dice'} of {layout.size:g} mm, with digits "
        f"{lettering.height:.1f} mm high and {layout.depth:g} mm deep.",
        f"The thinnest stroke is {lettering.stroke:.2f} mm; {printer.description} needs "
        f"{printer.finest:g} mm.",
        f"Material, printed solid: {volume:.1f} cm³, or {grams:.0f} g of {printer.material}.",
    ]
    return {name: round(value, 2) for name, value in facts.items()}, notes


PROP = Prop(DiceModelOptions, build, draft={"format": ["png"]})
