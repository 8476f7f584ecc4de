"""`dice check`: proves the shortcut on every roll of a set."""

from collections import Counter

from propgen.framework.options import Options, SetChoice, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.messages import Message


class CheckOptions(Options):
    set: SetChoice = option(
        "heath", "A built-in set, or your own file.", positional=True, templates="dice"
    )


def build(options: CheckOptions) -> Result:
    dice = load_set(options.set)
    totals = dice.totals
    counts = Counter(face for die in dice.dice for face in die)
    repeats = [face for face, count in sorted(counts.items()) if count > 1]
    twice = Message("Spectators may notice these numbers twice: {faces}.", faces=repeats)
    return Result(
        dice=dice,
        warnings=[twice] if repeats else [],
        facts={"constant": dice.constant, "rolls": dice.rolls, "totals": totals},
        notes=[
            f"The shortcut holds on all {dice.rolls:,} rolls of {dice.name or 'this set'}.",
            f"If the last digits add up to u, the total is {dice.constant} - u, then u.",
            f"There are {len(totals)} totals, from {totals[0]} to {totals[-1]}.",
        ],
    )


PROP = Prop(CheckOptions, build)
