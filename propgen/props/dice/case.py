"""`dice case`: a case with a sliding lid, and the shortcut on a card that hides in the lid."""

from contextlib import suppress

from propgen.framework.options import Length, PaperOptions, SetOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.language import _
from propgen.paper.blocks import Paragraph
from propgen.paper.document import Document
from propgen.paper.flow import DoesNotFitError, fit_blocks, make_drawing, measure_strips
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.layout import CardLayout
from propgen.paper.stock import PaperName, Size, Stock
from propgen.props.dice.card import list_steps, remind_of_small_sums, work_example
from propgen.props.dice.names import translate_set_name
from propgen.solids.printers import LARGEST_SIZE, LID_GAP, PRINTERS
from propgen.tricks.dice import DiceSet

_TYPE = Type(size=8)


class DiceCaseOptions(PaperOptions, SetOptions):
    size: Length = option(20, "The width of a die.", ge=5, le=LARGEST_SIZE)
    lid_gap: Length = option(
        LID_GAP, "The gap on each side of the lid: more if it sticks.", rare=True, ge=0.05, le=0.6
    )


def build(options: DiceCaseOptions) -> Result:
    from propgen.solids.case import LIP, PLAY, DiceCase
    from propgen.solids.mesh_engine import to_mesh
    from propgen.solids.plate import Plate
    from propgen.solids.three_mf import write_plain_3mf

    dice, printer = load_set(options.set), PRINTERS["fdm"]
    case = DiceCase(len(dice.dice), options.size, options.lid_gap)
    parts = {"case": case.body, "lid": case.lid_face_down}
    length, width, height = case.outside
    plate = Plate(len(parts), (width, length), printer.bed)
    abreast = {name: to_mesh(part.rotate((0, 0, 90))) for name, part in parts.items()}
    card = _make_card(dice, Size(*case.card), LIP, options.paper)
    files = [
        Artefact("case.stl", to_mesh(parts["case"]).to_stl(), "print as it lies, with no supports"),
        Artefact("lid.stl", to_mesh(parts["lid"]).to_stl(), "print as it lies, face down"),
        Artefact("case.3mf", write_plain_3mf(plate.arrange(abreast), "Case"), "both, on one plate"),
        Artefact.pdf("case.pdf", card, "the shortcut, to slide into the lid; print at 100%"),
    ]
    cubic_cm = sum(part.volume() for part in parts.values()) / 1000
    facts = {
        "size_mm": options.size,
        "lid_gap_mm": options.lid_gap,
        "dice_gap_mm": PLAY,
        "case_mm": [round(side, 2) for side in case.outside],
        "card_mm": [round(side, 2) for side in case.card],
        "volume_cm3": round(cubic_cm, 2),
    }
    notes = [
        f"The case is {length:.0f} × {width:.0f} × {height:.0f} mm, and holds {case.count} "
        f"{'die' if case.count == 1 else 'dice'} of {options.size:g} mm with {PLAY:g} mm to spare.",
        f"The lid has {options.lid_gap:g} mm on each side. Printed solid, both take "
        f"{cubic_cm * printer.density:.0f} g of {printer.material}.",
    ]
    return Result(files, plate.warn_if_large("The case and lid"), facts, notes, dice=dice)


def _make_card(dice: DiceSet, size: Size, covered: float, paper: PaperName) -> Document:
    """Set the shortcut, and an example if it fits. The slot hides `covered` mm of each edge."""
    stock = Stock("card for the case", size)
    area = stock.box.inset(covered)
    area = area._replace(x=area.x + 1, width=area.width - 2)
    steps = [*list_steps(dice), *remind_of_small_sums(dice)]
    rule = [Paragraph(text, _TYPE, "centre", after=0, lead=lead) for lead, text in steps]
    example = Paragraph(";  ".join(work_example(dice)), _TYPE, "centre", after=0)
    strips = fit_blocks(area, rule, grow=1.5)
    with suppress(DoesNotFitError):
        strips = fit_blocks(area, [*rule, example], grow=1.5)
    middle = area._replace(y=area.y + (area.height - measure_strips(strips)) / 2)
    title = _(
        "{title}: card for the case", title=translate_set_name(dice) or _("The lightning dice")
    )
    return impose(title, [Piece(make_drawing(middle, strips))], CardLayout(stock, paper))


PROP = Prop(DiceCaseOptions, build)
