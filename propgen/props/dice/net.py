"""`dice net`: paper dice at true size, as many to a sheet as fit."""

from dataclasses import replace

from propgen import limits
from propgen.framework.options import option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.lessons.dice import DiceWording
from propgen.language import _
from propgen.paper.document import Document
from propgen.paper.stock import PAPERS
from propgen.progress import track
from propgen.props.dice.names import translate_set_name
from propgen.props.dice.nets.cut_file import CHECK_SQUARE, make_cut_file
from propgen.props.dice.nets.sheets import PaperDiceOptions, draw_sheets
from propgen.props.dice.nets.styles import sticker_side


class DiceNetOptions(PaperDiceOptions):
    copies: int = option(1, "How many whole sets. Each has its own mark.", ge=1, le=limits.COPIES)
    unnumbered: bool = option(False, "Leave the faces blank, for pupils' own designs.")
    svg: bool = option(False, "Also make each sheet as an SVG, for a cutting machine or a laser.")


def build(options: DiceNetOptions) -> Result:
    dice, loaded = load_set(options.set), options.load_wording(DiceWording)
    words = loaded.wording.nets
    title = words.title if options.unnumbered else translate_set_name(dice) or words.title
    document = Document(_("{title}: nets", title=title), PAPERS[options.paper])
    sets = [dice] * options.copies
    sheets = draw_sheets(
        document, sets, options, words, title, unnumbered=options.unnumbered, by_machine=options.svg
    )
    pdf = Artefact.pdf("nets.pdf", document, "paper dice to cut out; print at 100%")
    files = [replace(pdf, goes_with=["nets-*.svg"])]
    notes = [f"Dice: {len(dice.dice) * options.copies}. Sheets: {document.pages}."]
    if options.style == "stickers":
        notes.append(
            f"The stickers are {sticker_side(options.size):g} mm square, to clear the edges of a "
            f"{options.size:g} mm cube."
        )
    if options.svg:
        files += [
            Artefact(
                f"nets-{page}.svg",
                make_cut_file(sheet, document.size, options.size, words.under),
                f"sheet {page}, for a cutting machine",
            )
            for page, sheet in enumerate(track(sheets, "Making cut files"), 1)
        ]
        notes += [
            "In each SVG, red is to cut, blue to score and black to draw. Orange is small letters "
            "and marks: draw them with a fine pen, or delete them.",
            f"Check that the green square arrives {CHECK_SQUARE} mm wide, then delete it.",
            "Silhouette Studio's free edition does not open SVG.",
        ]
    return Result(
        dice=None if options.unnumbered else dice,
        files=files,
        facts={"sheets": document.pages},
        notes=notes,
        warnings=loaded.warnings,
    )


PROP = Prop(DiceNetOptions, build)
