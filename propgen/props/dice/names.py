"""What a set of dice is called on a printed prop."""

from propgen import resources
from propgen.inputs.dice_sets import load_set
from propgen.language import translate_warning
from propgen.tricks.dice import DiceSet


def translate_set_name(dice: DiceSet) -> str:
    """The set's name, translated if it is built in. A user's stays as it is, even if like ours."""
    translated = translate_warning(dice.name)
    if translated != dice.name and dice in map(load_set, resources.templates("dice")):
        return translated
    return dice.name
