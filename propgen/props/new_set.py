"""What `dice design` and `book fit` both give: a new set, as a file, as facts and in words."""

import zlib
from base64 import b32encode
from dataclasses import replace

from propgen.framework.options import SeedOptions, option
from propgen.framework.prop import Artefact
from propgen.inputs.dice_sets import SET_FILE, format_set_file, is_unedited_set
from propgen.messages import Message
from propgen.tricks.dice import DiceSet
from propgen.tricks.dice_design import is_designed


class NewSetOptions(SeedOptions):
    dice: int = option(5, "How many dice, from 3 to 10.")
    name: str = option("", "A name for the new dice, to know them by.", max_length=60)

    def name_dice(self, dice: DiceSet, *, is_unique: bool = False) -> DiceSet:
        """Give the dice the user's name for them, if there is one.

        If not, their own name gains a code from their numbers (unless it `is_unique` already), so
        that props made for different dice never bear one name.
        """
        code = b32encode(zlib.crc32(repr(dice.dice).encode()).to_bytes(4))[:4].decode()
        own = dice.name if is_unique else f"{dice.name} #{code}"
        return replace(dice, name=" ".join(self.name.split()) or own)


def make_set_file(dice: DiceSet) -> Artefact:
    purpose = Message("the dice's numbers: give it to any other prop as {--set}")
    return Artefact(
        SET_FILE,
        format_set_file(dice),
        purpose,
        is_unedited=is_unedited_set,
        is_disposable=is_designed,
    )


def gather_set_facts(dice: DiceSet) -> dict[str, object]:
    return {"dice": [list(die) for die in dice.dice], "constant": dice.constant}


def describe_new_set(dice: DiceSet) -> list[str]:
    return [
        *(f"Die {number}: {' '.join(map(str, die))}" for number, die in enumerate(dice.dice, 1)),
        f"If the last digits add up to u, the total is {dice.constant} - u, then u. "
        f"This is proven for all {dice.rolls:,} rolls.",
    ]
