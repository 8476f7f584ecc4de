"""What a set of dice is called on a printed prop."""

from propgen import resources
from propgen.inputs.dice_sets import load_set
from propgen.language import printed
from propgen.tricks.dice import DiceSet


def printed_name(dice: DiceSet) -> str:
    """A built-in set's name is translated. A user's stays as written, even if it is like ours."""
    translated = printed(dice.name)
    if translated != dice.name and dice in map(load_set, resources.templates("dice")):
        return translated
    return dice.name
