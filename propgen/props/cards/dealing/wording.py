"""A dealing plan in words."""

from propgen.tricks.cards import DECK
from propgen.tricks.dealing import Grid, Plan

PILE_NAMES = ("top", "middle", "bottom")


def title(grid: Grid) -> str:
    return "The 49er" if grid == Grid(7, 7) else f"The {grid.cards}-card trick"


def summary(plan: Plan) -> str:
    return (
        f"{plan.grid.columns} columns of {plan.grid.rows}. After {counted(plan.rounds, 'round')}, "
        f"the card is {ordinal(plan.position)} from the top."
    )


def pickup_words(grid: Grid, above: int) -> str:
    if above == 0:
        return "Their pile on top"
    if above == grid.columns - 1:
        return "Their pile at the bottom"
    if 2 * above == grid.columns - 1:
        return "Their pile in the middle"
    return f"Their pile {ordinal(above + 1)} from the top"


def steps(plan: Plan) -> list[tuple[str, str]]:
    """Each is its opening words and the rest."""
    grid = plan.grid
    supply = (
        "" if grid.cards <= len(DECK) else " That is more than a deck: number some slips of paper."
    )
    repeat = (
        "Deal, ask and gather",
        f"again, {plan.rounds} rounds in all. Never shuffle between them.",
    )
    return [
        (f"Take {grid.cards} different cards.", f"A spectator shuffles and thinks of one.{supply}"),
        (
            "Deal",
            f"from the top of the face-down pack, turning each card face up: {grid.columns} "
            "across, left to right, then the next row overlapping the last.",
        ),
        ("Ask", "which column their card is in."),
        (
            "Gather.",
            "Slide each column together, keeping its order, and turn it face down. "
            "Stack the piles with theirs where this round’s picture shows it.",
        ),
        *([repeat] if plan.rounds > 1 else []),
    ]


def why_it_works(grid: Grid, places: list[range]) -> str:
    counts = "\xa0→\xa0".join(str(len(each)) for each in places)
    return (
        f"Dealing spreads the cards that could be theirs over {grid.columns} columns, and each "
        f"answer keeps only one column. Gathering puts those that are left side by side, so the "
        f"places where the card can be dwindle: {counts}."
    )


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if number % 100 in (11, 12, 13) else ending}"
