"""`dice card`: the shortcut, a worked example and the routine, on one pocket card."""

from propgen.framework.options import CardOptions, SetOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.language import _, number
from propgen.paper.blocks import Heading, Panel, Paragraph, number_paragraphs
from propgen.paper.flow import Block, fit_drawing
from propgen.paper.fonts import Type
from propgen.paper.imposition import Piece, impose
from propgen.paper.ink import MUTED
from propgen.paper.stock import StockName
from propgen.props.dice.names import translate_set_name
from propgen.tricks.dice import DiceSet, last_digit_sum

_TITLE, _BODY, _SMALL = Type("sans-bold", 11), Type(size=8), Type(size=6.5, colour=MUTED)


class DiceCardOptions(SetOptions, CardOptions):
    stock: StockName = option("poker", "The size of the card.")


def build(options: DiceCardOptions) -> Result:
    dice = load_set(options.set)
    layout = options.layout(options.stock)
    area = layout.stock.box.inset(4)
    title = _TITLE.shorten(translate_set_name(dice) or _("The lightning dice"), area.width)
    card = Piece(
        fit_drawing(area, _set_shortcut(dice, title), 1.6), fit_drawing(area, _set_routine(), 1.6)
    )
    document = impose(_("{title}: pocket card", title=title), [card], layout)
    pdf = Artefact.pdf("dice-card.pdf", document, "the shortcut and routine, for your pocket")
    return Result(dice=dice, files=[pdf], facts={"constant": dice.constant})


def list_steps(dice: DiceSet) -> list[tuple[str, str]]:
    """Lists each step of the shortcut, and what it gives."""
    return [
        (_("Add the last digits."), _("That is the end of the total.")),
        (_("Take that from {constant}.", constant=dice.constant), _("That is the start.")),
    ]


def work_example(dice: DiceSet) -> tuple[str, str, str]:
    """Works the two steps and the total for the set's example roll."""
    roll = dice.example_roll()
    digit_sum = last_digit_sum(roll)
    return (
        f"{' + '.join(str(face % 10) for face in roll)} =\xa0{digit_sum}",
        f"{dice.constant} − {digit_sum} = {dice.constant - digit_sum}",
        _("Total {total}", total=dice.total_for(digit_sum)),
    )


def remind_of_small_sums(dice: DiceSet) -> list[tuple[str, str]]:
    """Gives one more step and its example, if the last digits can add up to less than 10."""
    small = [digit_sum for digit_sum in dice.rolls_by_sum if digit_sum < 10]
    if not small:
        return []
    example = _("A sum of {sum} gives {total}.", sum=small[-1], total=dice.total_for(small[-1]))
    return [(_("Under 10, keep the 0."), example)]


def _set_shortcut(dice: DiceSet, title: str) -> list[Block]:
    roll = "  ".join(map(str, dice.example_roll()))
    *working, total = work_example(dice)
    example = [
        Paragraph(roll, Type("narrow-bold", 11), "centre", after=0.2),
        Paragraph("\n".join(working), _BODY, "centre", after=0.1),
        Paragraph(total, _TITLE, "centre"),
    ]
    proof = _(
        "Proven on all {rolls} rolls. Totals run from {smallest} to {largest}.",
        rolls=number(dice.rolls),
        smallest=dice.totals[0],
        largest=dice.totals[-1],
    )
    return [
        Heading(title, _TITLE, rule=True),
        *number_paragraphs(list_steps(dice), _BODY),
        Panel(example),
        *(Paragraph(text, _BODY, lead=lead) for lead, text in remind_of_small_sums(dice)),
        Paragraph(proof, _SMALL),
    ]


def _set_routine() -> list[Block]:
    steps = [
        (_("Hand out the dice."), _("Add a calculator, and let them look the numbers over.")),
        (_("They roll."), _("They line the dice up, each number the right way up.")),
        (_("Race them."), _("Glance along the last digits and write the total down.")),
        (_("Wait for the calculator."), _("Then show what you wrote.")),
        (_("Repeat once or twice."), _("After more, totals recur and give clues.")),
    ]
    return [
        Heading(_("The routine"), _TITLE, rule=True),
        *number_paragraphs(steps, _BODY),
        Paragraph(_("Ed Balducci’s idea, marketed by Royal V. Heath in 1927."), _SMALL),
    ]


PROP = Prop(DiceCardOptions, build)
