"""`stack crib`: two pocket cards for a stacked deck, and a chart for any card at any number."""

from propgen.errors import blaming
from propgen.framework.options import CardOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.stacks import load_stack
from propgen.language import _
from propgen.paper.flow import boxed
from propgen.paper.imposition import Piece, impose
from propgen.props.cards.cribs import stack_sides
from propgen.props.cards.cribs.built_ins import stack_to_print
from propgen.props.cards.cribs.cut_chart import add_cut_chart
from propgen.props.cards.cribs.style import QUIET_EDGE, SMALL, PocketStock

_CARDS = (
    (stack_sides.position_to_card, stack_sides.card_to_position),
    (stack_sides.setup, stack_sides.any_card_at_any_number),
)


class StackCribOptions(CardOptions):
    stack: str = option(
        "si-stebbins",
        "A built-in stack, or your own file of 52 cards, top first.",
        positional=True,
        templates="stacks",
    )
    stock: PocketStock = option("poker", "The size of the cards.")


def build(options: StackCribOptions) -> Result:
    written, warnings = load_stack(options.stack)
    stack = stack_to_print(written, options.stack)
    layout = options.layout(options.stock)
    area = layout.stock.box.inset(QUIET_EDGE)
    name = SMALL.bold.shortened(stack.name, area.width - 2)
    with blaming("stock"):
        pieces = [Piece(*(boxed(area, side(stack, name), 2) for side in card)) for card in _CARDS]
    document = impose(_("{stack}: stack crib", stack=name), pieces, layout)
    add_cut_chart(document, stack, name)
    return Result(
        files=[Artefact.pdf("stack.pdf", document, "two pocket cribs, and a chart of every cut")],
        warnings=warnings,
        facts={"name": written.name, "cards": [str(card) for card in stack.cards]},
        notes=[f"The {stack.cards[0].name} is on top, and the {stack.cards[-1].name} on the face."],
    )


PROP = Prop(StackCribOptions, build)
