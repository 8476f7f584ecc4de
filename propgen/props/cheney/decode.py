"""`cheney decode`: names the hidden card from those shown."""

from propgen.framework.options import option
from propgen.framework.prop import Prop, Result
from propgen.props.cheney.answers import (
    explain,
    find_notation,
    format_for_json,
    name_card,
    require_sideways,
)
from propgen.props.cheney.options import QuestionOptions, describe_method
from propgen.tricks.cheney.method import Play
from propgen.tricks.cheney.reading import read_shown


class DecodeOptions(QuestionOptions):
    cards: tuple[str, ...] = option(
        ...,
        "The cards shown, left to right or from the top of a face-down pile. XX is face down.",
        positional=True,
    )
    sideways: bool = option(False, "Sideways only: the pile was handed over sideways.")


def build(options: DecodeOptions) -> Result:
    method = options.chosen_method()
    if options.sideways:
        require_sideways(method, "sideways")
    text = " ".join(options.cards)
    notation, warnings = find_notation(method, text)
    shown = read_shown(method, text, notation)
    play = Play(method.decode(shown, options.sideways), tuple(shown), options.sideways)
    return Result(
        warnings=warnings,
        facts={"hidden": format_for_json(play.hidden), **describe_method(method)},
        notes=[f"The hidden card is {name_card(play.hidden)}.", *explain(method, play, "decode")],
    )


PROP = Prop(DecodeOptions, build)
