"""`dice design`: a new set of numbers for which the trick works."""

from propgen.inputs.dice_sets import is_unedited_set, set_as_toml
from propgen.props.base import Artefact, Prop, Result
from propgen.props.options import SeedOptions, option
from propgen.tricks.book_test import Force, forces
from propgen.tricks.dice import DiceSet, tens_digit
from propgen.tricks.dice_design import design, fewest_entries


class NewSetOptions(SeedOptions):
    dice: int = option(5, "How many dice, from 3 to 10.")


class DiceDesignOptions(NewSetOptions):
    constant: int | None = option(
        None, "The number that you subtract from. The default is about ten for each die."
    )
    short_crib: bool = option(False, "Make the book test's crib as short as it can be.")
    upright: bool = option(False, "Use no face that reads as a number upside down, as 186 does.")


def build(options: DiceDesignOptions) -> Result:
    dice = design(
        options.dice,
        options.constant,
        short_crib=options.short_crib,
        upright=options.upright,
        seed=options.seed,
    )
    places = forces(dice)
    return Result(
        files=[set_file(dice)],
        warnings=_warnings(dice, places, options),
        facts={**set_facts(dice), "crib_entries": len(places)},
        notes=[
            *set_notes(dice),
            f"A book test needs {len(places)} crib entries, for pages {places[0].page} to "
            f"{places[-1].page}.",
        ],
    )


def set_file(dice: DiceSet) -> Artefact:
    purpose = "the dice's numbers: give it to any other command as --set"
    return Artefact("set.toml", set_as_toml(dice), purpose, is_unedited=is_unedited_set)


def set_facts(dice: DiceSet) -> dict[str, object]:
    return {"dice": [list(die) for die in dice.dice], "constant": dice.constant}


def set_notes(dice: DiceSet) -> list[str]:
    return [
        *(f"Die {number}: {' '.join(map(str, die))}" for number, die in enumerate(dice.dice, 1)),
        f"If the last digits add up to u, the total is {dice.constant} - u, then u. "
        f"This is proven for all {dice.rolls:,} rolls.",
    ]


def _warnings(dice: DiceSet, places: list[Force], options: DiceDesignOptions) -> list[str]:
    warnings = []
    if 0 in dice.rolls_by_sum:
        warnings.append(
            f"With so low a constant the dice can total {dice.total_for(0)}, which names word 0. "
            "For a book test, choose a higher one."
        )
    if len({tens_digit(die[0]) for die in dice.dice}) < min(options.dice, 9) - 1:
        warnings.append(
            "So extreme a constant makes the dice look alike. One nearer "
            f"{10 * options.dice} gives more varied numbers."
        )
    if options.short_crib and len(places) > (fewest := fewest_entries(options.dice)):
        warnings.append(
            f"The shortest crib found for this constant has {len(places)} entries. "
            f"Leave the constant open to get {fewest}."
        )
    return warnings


PROP = Prop(DiceDesignOptions, build)
