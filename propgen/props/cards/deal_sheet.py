"""`deal sheet`: one page that teaches the 21-card trick, the 49er or any other grid."""

from propgen import limits
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import PaperOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import ENGLISH, printing_in
from propgen.messages import Setting
from propgen.paper.document import Document
from propgen.paper.flow import place
from propgen.paper.stock import PAPERS, Box
from propgen.props.cards.dealing.page import set_dealing_sheet
from propgen.props.cards.dealing.spelling import count_spelt_letters, find_spelling
from propgen.props.cards.dealing.wording import describe_pickup, name_trick, summarise_plan
from propgen.tricks.dealing import Grid, Plan, grid_of, plan_for

_PAGE_MARGIN = 14
_LONGEST_SPELLING = 200  # characters
_MOST_CARDS = limits.GRID_SIDE**2
_SIDES = {"columns", "rows"}


class DealSheetOptions(PaperOptions):
    cards: int | None = option(
        None, "How many cards, such as 27, in place of columns and rows.", ge=2, le=_MOST_CARDS
    )
    columns: int = option(3, "How many columns to deal.")
    rows: int = option(7, "How many cards in each column.")
    target: int | None = option(
        None, "Where the card must end, counted from the top. The default is the centre."
    )
    spell: str = option(
        "", "Your own words, such as a name: the card ends under their last letter.", rare=True
    )


def build(options: DealSheetOptions) -> Result:
    grid = _choose_grid(options)
    plan = plan_for(grid, _choose_target(options, grid))
    spelling = " ".join(options.spell.split()) or find_spelling(plan.position)
    document = Document(name_trick(grid), PAPERS[options.paper])
    area = Box(0, 0, *document.size).inset(_PAGE_MARGIN)
    place(document.page(), area, set_dealing_sheet(plan, spelling), grow=1.2)
    return Result(
        files=[Artefact.pdf("deal.pdf", document, "how to deal, gather and find the card")],
        facts={
            "columns": grid.columns,
            "rows": grid.rows,
            "rounds": plan.rounds,
            "position": plan.position,
            "pickups": list(plan.pickups),
            "spelling": spelling,
        },
        notes=_describe_in_english(plan),
    )


def _describe_in_english(plan: Plan) -> list[str]:
    with printing_in(ENGLISH):
        return [
            summarise_plan(plan),
            *(
                f"Round {number}: {describe_pickup(plan.grid, above).lower()}."
                for number, above in enumerate(plan.pickups, 1)
            ),
        ]


def _choose_grid(options: DealSheetOptions) -> Grid:
    """Makes the grid. Given a number of cards, it works out each side that is not given."""
    cards, given = options.cards, options.model_fields_set
    if cards is None:
        return Grid(options.columns, options.rows)
    if not given & _SIDES:
        return grid_of(cards)
    columns = options.columns if "columns" in given else cards // max(1, options.rows)
    rows = options.rows if "rows" in given else cards // max(1, options.columns)
    if columns * rows != cards:
        raise UsageError(
            "{cards} cards do not fill a grid with {sides}. Give {--cards} alone, or leave it out.",
            cards=cards,
            sides=[Setting(side, getattr(options, side)) for side in sorted(given & _SIDES)],
            option="cards",
        )
    return Grid(columns, rows)


def _choose_target(options: DealSheetOptions, grid: Grid) -> int:
    if not options.spell.strip():
        return grid.centre if options.target is None else options.target
    letters = count_spelt_letters(options.spell)
    if len(options.spell) > _LONGEST_SPELLING:
        raise PropgenError(
            "That is too long to spell. Keep to {longest_spelling} characters.",
            longest_spelling=_LONGEST_SPELLING,
            option="spell",
        )
    if not 1 <= letters <= grid.cards:
        raise PropgenError(
            "Those words have {letters} letters, and the pack has {cards} cards. Choose words "
            "with 1 to {cards} letters.",
            letters=letters,
            cards=grid.cards,
            option="spell",
        )
    if options.target not in (None, letters):
        raise UsageError(
            "Those words spell to position {letters}, not {target}. Leave the target out.",
            letters=letters,
            target=options.target,
            option="target",
        )
    return letters


PROP = Prop(DealSheetOptions, build)
