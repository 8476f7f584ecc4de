"""`dice design`: a new set of numbers for which the trick works."""

from collections.abc import Iterator

from propgen.framework.options import option
from propgen.framework.prop import Prop, Result
from propgen.messages import Message
from propgen.props.new_set import NewSetOptions, describe_new_set, gather_set_facts, make_set_file
from propgen.tricks.book_test import list_forces
from propgen.tricks.dice import DiceSet, tens_digit
from propgen.tricks.dice_design import design, fewest_entries


class DiceDesignOptions(NewSetOptions):
    constant: int | None = option(
        None, "The number that you subtract from. The default is about ten for each die."
    )
    short_crib: bool = option(False, "Make the book test's crib as short as it can be.")
    upright: bool = option(False, "Use no face that reads as a number upside down, as 186 does.")


def build(options: DiceDesignOptions) -> Result:
    designed = design(
        options.dice,
        options.constant,
        short_crib=options.short_crib,
        upright=options.upright,
        seed=options.seed,
    )
    shaping = options.model_dump(exclude_defaults=True, exclude={"seed", "name"})
    # The designed set is named for its seed, which tells it apart only if nothing else shaped it.
    dice = options.name_dice(designed, is_unique=not shaping)
    places = list_forces(dice)
    return Result(
        dice=dice,
        files=[make_set_file(dice)],
        warnings=list(_warn_of_flaws(dice, len(places), options)),
        facts={**gather_set_facts(dice), "crib_entries": len(places)},
        notes=[
            *describe_new_set(dice),
            f"A book test needs {len(places)} crib entries, for pages {places[0].page} to "
            f"{places[-1].page}.",
        ],
    )


def _warn_of_flaws(dice: DiceSet, entries: int, options: DiceDesignOptions) -> Iterator[Message]:
    if 0 in dice.rolls_by_sum:
        yield Message(
            "With so low a constant the dice can total {total}, which names word 0. For a "
            "book test, choose a higher one.",
            total=dice.total_for(0),
        )
    fixed_digits = {tens_digit(die[0]) for die in dice.dice}
    if len(fixed_digits) < min(options.dice, 9) - 1:
        yield Message(
            "So extreme a constant makes the dice look alike. One nearer {constant} gives more "
            "varied numbers.",
            constant=10 * options.dice,
        )
    if options.short_crib and entries > (fewest := fewest_entries(options.dice)):
        yield Message(
            "The shortest crib found for this constant has {count} entries. Leave the "
            "constant open to get {fewest}.",
            count=entries,
            fewest=fewest,
        )


PROP = Prop(DiceDesignOptions, build, designs_dice=True)
