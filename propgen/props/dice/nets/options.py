"""The options that `dice net` and `dice lesson` share."""

from propgen.framework.options import Length, SetOptions, option
from propgen.props.dice.nets.styles import StyleName
from propgen.props.lesson.options import WordingOptions


class PaperDiceOptions(SetOptions, WordingOptions):
    size: Length = option(30, "The length of a die's edge.")
    style: StyleName = option(
        "glue", "Nets with tabs to glue, strips to plait with no glue, or stickers for blank cubes."
    )
    colour: bool = option(False, "Tint each set, as well as marking it.", rare=True)
