"""`cheney prove`: plays a method through on every hand."""

from propgen.framework.options import SeedOptions, option
from propgen.framework.prop import Prop, Result
from propgen.props.cheney.options import MethodOptions, describe_method, full_name
from propgen.tricks.cheney.proof import count_hands, prove_every_hand, prove_sample

_MOST_HANDS = 5_000_000  # a deck with more than this is sampled
_USUAL_SAMPLE = 2_000_000


class ProveOptions(SeedOptions, MethodOptions):
    sample: int | None = option(
        None, "Try this many random hands, not every hand.", ge=1, le=100 * _USUAL_SAMPLE
    )


def build(options: ProveOptions) -> Result:
    method = options.chosen_method()
    possible = count_hands(method)
    sample = options.sample or (_USUAL_SAMPLE if possible > _MOST_HANDS else None)
    if sample:
        proof = prove_sample(method, sample, options.seed)
        hands = f"{proof.hands:,} random hands of the {possible:,} (seed {options.seed})"
    else:
        proof = prove_every_hand(method)
        hands = f"all {proof.hands:,} hands"
    return Result(
        facts={**proof._asdict(), "every_hand": not sample, **describe_method(method)},
        notes=[
            f"Tried the {full_name(method)}: it works on {hands}.",
            f"The rules allow {proof.plays:,} ways to play them, and each names the hidden card.",
        ],
    )


PROP = Prop(ProveOptions, build, is_slow=True)
