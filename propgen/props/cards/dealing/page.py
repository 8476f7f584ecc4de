"""What goes on the dealing sheet, from top to bottom. Every plan on it is dealt out first."""

from math import ceil

from propgen.paper.blocks import Columns, Gap, Heading, Panel, Paragraph, numbered
from propgen.paper.flow import Block
from propgen.paper.fonts import Type
from propgen.paper.ink import MUTED
from propgen.paper.table import Cell, Table
from propgen.props.cards.dealing import wording
from propgen.props.cards.dealing.diagrams import DealtCards, GatheredPiles
from propgen.tricks.cards import DECK
from propgen.tricks.dealing import Grid, Plan, plan_for, prove

_TITLE, _HEADING = Type("sans-bold", 24), Type("sans-bold", 12)
_BODY, _CAPTION = Type(size=10), Type(size=8.5, colour=MUTED)


def page_blocks(plan: Plan, spelling: str) -> list[Block]:
    places = prove(plan)
    steps = numbered(wording.steps(plan), _BODY)
    return [
        Heading(wording.title(plan.grid), _TITLE),
        Paragraph(wording.summary(plan), Type(size=12), after=0.9),
        Columns([steps, [_reveal(plan, spelling)]], shares=(2, 1), gutter=7),
        Gap(2),
        Heading("Round by round", _HEADING, rule=True),
        Paragraph(
            f"Their card is one of those shaded. {wording.why_it_works(plan.grid, places)}",
            _CAPTION,
            after=0.8,
        ),
        _rounds(plan, places),
        *(_every_position(plan.grid) if plan.grid.cards <= len(DECK) else []),
    ]


def _reveal(plan: Plan, spelling: str) -> Block:
    words = Type("narrow-bold", 18 if len(spelling) < 50 else 11)
    return Panel(
        [
            Paragraph("The reveal", _HEADING, "centre"),
            Paragraph("Deal a card for each letter:", _BODY, "centre"),
            Paragraph(spelling, words, "centre", after=0.2),
            Paragraph(f"The {wording.ordinal(plan.position)} is theirs.", _BODY, "centre"),
        ],
        padding=3.5,
    )


def _rounds(plan: Plan, places: list[range]) -> Block:
    grid = plan.grid
    rounds: list[list[Block]] = [
        [
            *_dealt(f"Round {number}", grid, possible),
            Gap(2),
            GatheredPiles(grid.columns, above),
            Paragraph(
                wording.pickup_words(grid, above), _CAPTION.but(font="sans-bold"), "centre", after=0
            ),
            Paragraph(f"{above}\xa0above, {grid.columns - 1 - above}\xa0below", _CAPTION, "centre"),
        ]
        for number, (above, possible) in enumerate(zip(plan.pickups, places, strict=False), 1)
    ]
    end = [
        *_dealt("The end", grid, places[-1]),
        Gap(2),
        Paragraph("No need to deal this: spell, or count down.", _CAPTION, "centre"),
    ]
    return Columns([*rounds, end], gutter=4)


def _dealt(heading: str, grid: Grid, possible: range) -> list[Block]:
    first, last = possible[0], possible[-1]
    return [
        Paragraph(heading, _BODY.bold, "centre"),
        DealtCards(grid, possible),
        Paragraph(f"{first} to {last}" if first < last else str(first), _CAPTION, "centre"),
    ]


def _every_position(grid: Grid) -> list[Block]:
    names = wording.PILE_NAMES if grid.columns == len(wording.PILE_NAMES) else ()
    rows: list[list[Cell]] = []
    for position in range(1, grid.cards + 1):
        plan = plan_for(grid, position)
        prove(plan)
        pickups = ", ".join(names[above] if names else str(above) for above in plan.pickups)
        rows.append([(str(position), Type("sans-bold", 9)), pickups])
    length = ceil(len(rows) / (3 if names else 5))  # the table is cut into parts, side by side
    header = ["No.", "Their pile goes" if names else "Piles above"]
    shares = (1, 4.5 if names else 2.2)
    parts = [
        [
            Table(
                rows[start : start + length], header, Type("narrow", 10), ("centre", "left"), shares
            )
        ]
        for start in range(0, len(rows), length)
    ]
    return [
        Gap(2),
        Heading("Any position you like", _HEADING, rule=True),
        Paragraph(
            f"Ask for a number from 1 to {grid.cards} before you start. Gather as its line says, "
            "first round first, then count down to their card.",
            _CAPTION,
        ),
        Columns(parts, gutter=5),
    ]
