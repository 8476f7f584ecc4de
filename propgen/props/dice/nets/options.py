"""The options that `dice net` and `dice lesson` share."""

from propgen.errors import PropgenError, blaming
from propgen.framework.options import Length, PaperOptions, SetOptions, option
from propgen.inputs.lessons import BUILT_IN, Wording, load_wording, texts_in
from propgen.paper.fonts import unprintable
from propgen.props.dice.nets.styles import StyleName


class PaperDiceOptions(SetOptions, PaperOptions):
    size: Length = option(30, "The length of a die's edge.")
    style: StyleName = option(
        "glue", "Nets with tabs to glue, strips to plait with no glue, or stickers for blank cubes."
    )
    colour: bool = option(False, "Tint each set, as well as marking it.", rare=True)
    wording: str = option(
        BUILT_IN, "The words: built in, or your own edit of them.", rare=True, templates="lessons"
    )

    def printable_wording(self) -> Wording:
        """Refuses a script that the fonts lack: a page of question marks is no use to a class."""
        with blaming("wording"):
            wording = load_wording(self.wording)
            missing = dict.fromkeys(unprintable(" ".join(texts_in(wording))))
            if missing:
                raise PropgenError(
                    "The fonts cannot print {signs} in this wording. They cover Latin, Greek and "
                    "Cyrillic: replace those signs.",
                    signs=" ".join(list(missing)[:10]),
                )
        return wording
