"""A dealing plan in words."""

from propgen.language import _, ngettext, ordinal, pgettext
from propgen.tricks.cards import DECK
from propgen.tricks.dealing import Grid, Plan


def pile_names() -> tuple[str, str, str]:
    # Translators: where a pile goes among three. One short word each, as three share a table cell.
    return pgettext("pile", "top"), pgettext("pile", "middle"), pgettext("pile", "bottom")


def name_trick(grid: Grid) -> str:
    if grid == Grid(7, 7):
        # Translators: the name of the trick with 49 cards.
        return _("The 49er")
    return _("The {cards}-card trick", cards=grid.cards)


def summarise_plan(plan: Plan) -> str:
    # Translators: {position} is an ordinal, such as 11th.
    return ngettext(
        "{columns} columns of {rows}. After {count} round, the card is {position} from the top.",
        "{columns} columns of {rows}. After {count} rounds, the card is {position} from the top.",
        plan.rounds,
        columns=plan.grid.columns,
        rows=plan.grid.rows,
        position=ordinal(plan.position),
    )


def describe_pickup(grid: Grid, above: int) -> str:
    if above == 0:
        # Translators: "their" is the spectator's, here and on the rest of the dealing sheet.
        return _("Their pile on top")
    if above == grid.columns - 1:
        return _("Their pile at the bottom")
    if 2 * above == grid.columns - 1:
        return _("Their pile in the middle")
    # Translators: {position} is an ordinal, such as 2nd.
    return _("Their pile {position} from the top", position=ordinal(above + 1))


def list_dealing_steps(plan: Plan) -> list[tuple[str, str]]:
    """Lists the steps, each as its opening words, which are set in bold, and the rest."""
    grid = plan.grid
    choice = [_("A spectator shuffles and thinks of one.")]
    if grid.cards > len(DECK):
        choice.append(_("That is more than a deck: number some slips of paper."))
    deal = _(
        "Hold the pack face down and deal from the top, turning each card face up: {columns} "
        "across, left to right, then the next row overlapping the last.",
        columns=grid.columns,
    )
    gather = _(
        "Slide each column together, keeping its order, and turn it face down. Stack the piles "
        "with theirs where this round’s picture shows it."
    )
    repeat = _(
        "Deal, ask and gather again, {rounds} rounds in all. Never shuffle between them.",
        rounds=plan.rounds,
    )
    return [
        (_("Take {cards} different cards.", cards=grid.cards), " ".join(choice)),
        (pgettext("dealing step", "Deal."), deal),
        (pgettext("dealing step", "Ask."), _("Which column is their card in?")),
        (pgettext("dealing step", "Gather."), gather),
        *([(pgettext("dealing step", "Repeat."), repeat)] if plan.rounds > 1 else []),
    ]


def explain_dwindling(grid: Grid, places: list[range]) -> str:
    return _(
        "Their card is one of those shaded. Dealing spreads the cards that could be theirs over "
        "{columns} columns, and each answer keeps only one column. Gathering puts those that are "
        "left side by side, so the places where the card can be dwindle: {counts}.",
        columns=grid.columns,
        counts=format_dwindling(places),
    )


def format_dwindling(places: list[range]) -> str:
    """Writes how many places are left after each round, such as `21 → 7 → 3 → 1`."""
    return "\xa0→\xa0".join(str(len(each)) for each in places)


def explain_base_three(plan: Plan) -> str:
    """Explains how to do without the table, for 27 cards."""
    # Translators: the sign that your schools use in a sum such as 2 × 9.
    times = pgettext("multiplication sign", "×")
    return _(
        "Take 1 from the number, and split what is left into nines, threes and ones: these are its "
        "digits in base three. The ones are for round 1, the threes for round 2 and the nines for "
        "round 3. A 0 means top, 1 middle and 2 bottom. Position {position} leaves {sum}, "
        "written {digits}. Read backwards, that is {pickups}.",
        position=plan.position,
        sum=format_place_values(plan, times),
        digits=format_digits(plan),
        pickups=" → ".join(pile_names()[above] for above in plan.pickups),
    )


def format_place_values(plan: Plan, times: str) -> str:
    """Writes the pick-ups as a sum, such as `19 = 2 × 9 + 0 × 3 + 1 × 1` for 20th of 27 cards."""
    terms = [(digit, plan.grid.columns**place) for place, digit in enumerate(plan.pickups)]
    written = " + ".join(f"{digit} {times} {worth}" for digit, worth in reversed(terms))
    whole = f"{sum(digit * worth for digit, worth in terms)} = {written}"
    return whole.replace(" ", "\xa0")


def format_digits(plan: Plan) -> str:
    """Writes the pick-ups as a number, in which the first round is the last digit."""
    return "".join(map(str, reversed(plan.pickups)))
