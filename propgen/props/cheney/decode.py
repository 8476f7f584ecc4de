"""`cheney decode`: names the hidden card from those shown."""

from propgen.framework.options import option
from propgen.framework.prop import Prop, Result
from propgen.props.cheney.answers import as_fact, explained, named, require_sideways
from propgen.props.cheney.options import MethodOptions, facts_of
from propgen.tricks.cheney.method import Play
from propgen.tricks.cheney.reading import read_shown


class DecodeOptions(MethodOptions):
    cards: tuple[str, ...] = option(
        ...,
        "The cards shown, left to right or from the top of a face-down pile. XX is face down.",
        positional=True,
    )
    sideways: bool = option(False, "Sideways only: the pile was handed over sideways.")


def decode(options: DecodeOptions) -> Result:
    method = options.chosen_method()
    if options.sideways:
        require_sideways(method, "sideways")
    shown = read_shown(method, " ".join(options.cards))
    play = Play(method.decode(shown, options.sideways), tuple(shown), options.sideways)
    return Result(
        facts={"hidden": as_fact(play.hidden), **facts_of(method)},
        notes=[f"The hidden card is {named(play.hidden)}.", *explained(method, play, "decode")],
    )


PROP = Prop(DecodeOptions, decode)
