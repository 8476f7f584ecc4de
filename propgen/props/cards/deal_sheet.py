"""`deal sheet`: one page that teaches the 21-card trick, the 49er or any other grid."""

from dataclasses import replace
from math import ceil

from propgen import limits
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import PaperOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.language import ENGLISH, _, ordinal, pgettext, printing_in
from propgen.messages import Setting
from propgen.paper.blocks import Columns, Gap, Heading, Panel, Paragraph, number_paragraphs
from propgen.paper.document import Document
from propgen.paper.flow import Block, draw_in_box, split_up
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.paper.pen import Align
from propgen.paper.stock import PAPERS, Box
from propgen.paper.table import Cell, Table
from propgen.props.cards.dealing import wording
from propgen.props.cards.dealing.diagrams import DealtCards, GatheredPiles
from propgen.props.cards.dealing.spelling import count_spelt_letters, find_spelling
from propgen.tricks.cards import DECK
from propgen.tricks.dealing import Grid, Plan, choose_grid, plan_pickups, prove_plan

_PAGE_MARGIN = 14
_LONGEST_SPELLING = 200  # characters
_MOST_CARDS = limits.GRID_SIDE**2
_SIDES = {"columns", "rows"}

_TITLE, _HEADING = Type("sans-bold", 24), Type("sans-bold", 12)
_BODY, _CAPTION = Type(size=10), Type(size=8.5, colour=MUTED)
_BASE_THREE = Grid(3, 9)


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
    plan = plan_pickups(grid, _choose_target(options, grid))
    spelling = " ".join(options.spell.split()) or find_spelling(plan.position)
    document = Document(wording.name_trick(grid), PAPERS[options.paper])
    area = Box(0, 0, *document.size).inset(_PAGE_MARGIN)
    draw_in_box(document.start_page(), area, _set_page(plan, spelling), grow=1.2)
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
        pickups = (wording.describe_pickup(plan.grid, above).lower() for above in plan.pickups)
        rounds = [f"Round {number}: {pickup}." for number, pickup in enumerate(pickups, 1)]
        return [wording.summarise_plan(plan), *rounds]


def _choose_grid(options: DealSheetOptions) -> Grid:
    """Makes the grid. Given a number of cards, it works out each side that is not given."""
    cards, given = options.cards, options.model_fields_set
    if cards is None:
        return Grid(options.columns, options.rows)
    if not given & _SIDES:
        return choose_grid(cards)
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


def _set_page(plan: Plan, spelling: str) -> list[Block]:
    """Sets the page from top to bottom. Every plan on it is dealt out first."""
    places = prove_plan(plan)
    steps = number_paragraphs(wording.list_dealing_steps(plan), _BODY)
    return [
        Heading(wording.name_trick(plan.grid), _TITLE),
        Paragraph(wording.summarise_plan(plan), Type(size=12), after=0.9),
        Columns([steps, [_set_reveal(plan, spelling)]], shares=(2, 1), gutter=7),
        Gap(2),
        Heading(_("Round by round"), _HEADING, rule=True),
        Paragraph(wording.explain_dwindling(plan.grid, places), _CAPTION, after=0.8),
        _show_rounds(plan, places),
        *(_tabulate_positions(plan.grid) if plan.grid.cards <= len(DECK) else []),
        *([Gap(2.5), _set_base_three(plan)] if plan.grid == _BASE_THREE else []),
    ]


def _set_reveal(plan: Plan, spelling: str) -> Block:
    words = Type("narrow-bold", 18 if len(spelling) < 50 else 11)
    spell = [
        Paragraph(_("Deal a card for each letter:"), _BODY, "centre"),
        Paragraph(spelling, words, "centre", after=0.2),
    ]
    # Translators: {position} is an ordinal, such as 11th, and counts the cards dealt.
    found = _("The {position} is theirs.", position=ordinal(plan.position))
    heading = Paragraph(_("The reveal"), _HEADING, "centre")
    blocks = [heading, *(spell if spelling else []), Paragraph(found, _BODY, "centre")]
    return Panel(blocks, padding=3.5)


def _set_base_three(plan: Plan) -> Block:
    lead, text = _("Without the table: base three."), wording.explain_base_three(plan)
    return Panel([Paragraph(text, _BODY.vary(size=9.5), lead=lead)], padding=2.5)


def _show_rounds(plan: Plan, places: list[range]) -> Block:
    grid = plan.grid
    rounds: list[list[Block]] = [
        [
            *_show_deal(_("Round {number}", number=number), grid, possible),
            Gap(2),
            GatheredPiles(grid.columns, above),
            Paragraph(wording.describe_pickup(grid, above), _CAPTION.bold, "centre", after=0),
            Paragraph(_count_piles_around(grid, above), _CAPTION, "centre"),
        ]
        for number, (above, possible) in enumerate(zip(plan.pickups, places, strict=False), 1)
    ]
    end = [
        *_show_deal(_("The end"), grid, places[-1]),
        Gap(2),
        Paragraph(_("No need to deal this: spell, or count down."), _CAPTION, "centre"),
    ]
    return Columns([*rounds, end], gutter=4)


def _count_piles_around(grid: Grid, above: int) -> str:
    # Translators: how many piles lie above and below the spectator's.
    return _("{above}\xa0above, {below}\xa0below", above=above, below=grid.columns - 1 - above)


def _show_deal(heading: str, grid: Grid, possible: range) -> list[Block]:
    first, last = possible[0], possible[-1]
    span = pgettext("range of places", "{first} to {last}", first=first, last=last)
    return [
        Paragraph(heading, _BODY.bold, "centre"),
        DealtCards(grid, possible),
        Paragraph(span if first < last else str(first), _CAPTION, "centre"),
    ]


def _tabulate_positions(grid: Grid) -> list[Block]:
    """Makes the table of pick-ups for every position. Three piles go by name, more by number."""
    names = wording.pile_names() if grid.columns == len(wording.pile_names()) else ()
    # Translators: where the comma is the decimal sign, choose something else.
    separator = ", " if names else pgettext("between two numbers", ", ")
    rows: list[list[Cell]] = []
    for position in range(1, grid.cards + 1):
        plan = plan_pickups(grid, position)
        prove_plan(plan)
        pickups = separator.join(names[above] if names else str(above) for above in plan.pickups)
        digits = [wording.format_digits(plan)] if grid == _BASE_THREE else []
        rows.append([(str(position), Type("sans-bold", 9)), pickups, *digits])
    length = ceil(len(rows) / (3 if names else 5))  # the table is cut into parts, side by side
    # Translators: the heads of a narrow table. "No." is the number that the spectator names.
    header = [pgettext("position", "No."), _("Their pile goes") if names else _("Piles above")]
    shares = [1, 4.5 if names else 2.2]
    if grid == _BASE_THREE:
        # Translators: heads a narrow column, which holds the number less one, in base three.
        header, shares = [*header, _("No.\xa0−\xa01 in\xa0base\xa03")], [*shares, 1.7]
    aligns: list[Align] = ["centre", "left", "centre"]
    table = Table([], header, Type("narrow", 10), aligns[: len(header)], shares, elastic=True)
    parts = [[replace(table, rows=part)] for part in split_up(rows, length)]
    advice = _(
        "Ask for a number from 1 to {cards} before you start. Gather as its line says, first "
        "round first, then count down to their card.",
        cards=grid.cards,
    )
    heading = Heading(_("Any position you like"), _HEADING, rule=True)
    return [Gap(2), heading, Paragraph(advice, _CAPTION), Columns(parts, gutter=5)]


PROP = Prop(DealSheetOptions, build)
