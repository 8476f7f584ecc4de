"""`dice net`: paper dice at true size, as many to a sheet as fit."""

from propgen import limits
from propgen.framework.options import option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.paper.document import Document
from propgen.paper.stock import PAPERS
from propgen.props.dice.nets.options import PaperDiceOptions
from propgen.props.dice.nets.sheets import draw_sheets
from propgen.props.dice.nets.styles import sticker_side


class DiceNetOptions(PaperDiceOptions):
    copies: int = option(1, "How many whole sets. Each has its own mark.", ge=1, le=limits.COPIES)
    unnumbered: bool = option(False, "Leave the faces blank, for pupils' own designs.")


def build(options: DiceNetOptions) -> Result:
    dice, words = load_set(options.set), options.printable_wording().nets
    title = words.title if options.unnumbered else dice.name or words.title
    document = Document(f"{title}: nets", PAPERS[options.paper])
    sets = [dice] * options.copies
    draw_sheets(document, sets, options, words, title, unnumbered=options.unnumbered)
    notes = [f"Dice: {len(dice.dice) * options.copies}. Sheets: {document.pages}."]
    if options.style == "stickers":
        notes.append(
            f"The stickers are {sticker_side(options.size):g} mm square, to clear the edges of a "
            f"{options.size:g} mm cube."
        )
    return Result(
        dice=None if options.unnumbered else dice,
        files=[Artefact.pdf("nets.pdf", document, "paper dice to cut out; print at 100%")],
        facts={"sheets": document.pages},
        notes=notes,
    )


PROP = Prop(DiceNetOptions, build)
