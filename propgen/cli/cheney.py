"""`cheney encode`, `cheney decode` and `cheney prove`."""

import re
from collections.abc import Sequence
from typing import Any

from propgen.errors import UsageError
from propgen.props.base import Prop, Result
from propgen.props.cheney.options import MethodOptions, facts_of, full_name
from propgen.props.cheney.steps import Role
from propgen.props.cheney.working import working
from propgen.props.options import SeedOptions, option
from propgen.tricks.cards import SUIT_SIGNS, Card, parse_card
from propgen.tricks.cheney.method import Method, Play, written
from propgen.tricks.cheney.proof import possible_hands, prove_every_hand, prove_sample
from propgen.tricks.cheney.reading import read_card, read_hand, read_shown

_MOST_HANDS = 5_000_000  # a deck with more than this is sampled
_USUAL_SAMPLE = 2_000_000
_LABEL = re.compile(rf"\w+[{''.join(SUIT_SIGNS.values())}]")


class EncodeOptions(MethodOptions):
    cards: tuple[str, ...] = option(..., "The whole hand, in any order.", positional=True)
    hide: str | None = option(None, "Sideways only: the card to hide, if not the last one given.")


class DecodeOptions(MethodOptions):
    cards: tuple[str, ...] = option(
        ...,
        "The cards shown, left to right or from the top of a face-down pile. XX is face down.",
        positional=True,
    )
    sideways: bool = option(False, "Sideways only: the pile was handed over sideways.")


class ProveOptions(SeedOptions, MethodOptions):
    sample: int | None = option(
        None, "Try this many random hands, not every hand.", ge=1, le=100 * _USUAL_SAMPLE
    )


def encode(options: EncodeOptions) -> Result:
    method = options.chosen_method()
    if options.hide is not None:
        _needs_sideways(method, "hide")
    hand = read_hand(method, " ".join(options.cards))
    play = method.encode(hand, None if options.hide is None else read_card(method, options.hide))
    facts: dict[str, Any] = {"hidden": _fact(play.hidden), "shown": [*map(_fact, play.shown)]}
    notes = [f"Hide {_named(play.hidden)}.", f"Show {written(play.shown)}, left to right."]
    if method.free_choice:
        facts["sideways"] = play.sideways
        notes.append(f"Hand the pile over {'sideways' if play.sideways else 'straight'}.")
    if face_down := [card for card in hand if card != play.hidden and card not in play.shown]:
        facts["face_down"] = [*map(_fact, face_down)]
        notes.append(f"Face down: {written(face_down)}.")
    return Result(facts=facts | facts_of(method), notes=[*notes, *_why(method, play, "encode")])


def decode(options: DecodeOptions) -> Result:
    method = options.chosen_method()
    if options.sideways:
        _needs_sideways(method, "sideways")
    shown = read_shown(method, " ".join(options.cards))
    play = Play(method.decode(shown, options.sideways), tuple(shown), options.sideways)
    return Result(
        facts={"hidden": _fact(play.hidden), **facts_of(method)},
        notes=[f"The hidden card is {_named(play.hidden)}.", *_why(method, play, "decode")],
    )


def prove(options: ProveOptions) -> Result:
    method = options.chosen_method()
    possible = possible_hands(method)
    sample = options.sample or (_USUAL_SAMPLE if possible > _MOST_HANDS else None)
    if sample:
        proof = prove_sample(method, sample, options.seed)
        hands = f"{proof.hands:,} random hands of the {possible:,} (seed {options.seed})"
    else:
        proof = prove_every_hand(method)
        hands = f"all {proof.hands:,} hands"
    return Result(
        facts={**proof._asdict(), "every_hand": not sample, **facts_of(method)},
        notes=[
            f"Tried the {full_name(method)}: it works on {hands}.",
            f"The rules allow {proof.plays:,} ways to play them, and each names the hidden card.",
        ],
    )


def _needs_sideways(method: Method[Any], flag: str) -> None:
    if not method.free_choice:
        raise UsageError(
            f"--{flag} belongs to the sideways method, not to {method.name}. "
            "Leave it out, or add --method sideways.",
            option=flag,
        )


def _fact(card: Card | int | None) -> str | int:
    return card if isinstance(card, int) else written([card])


def _named(card: Card | int) -> str:
    return f"{card}, the {card.name}" if isinstance(card, Card) else str(card)


def _why(method: Method[Any], play: Play[Any], role: Role) -> Sequence[str]:
    """The working, with cards in letters: not every terminal has suit signs."""
    lines = working(method, play, role)
    plain = (_LABEL.sub(lambda label: str(parse_card(label[0])), line) for line in lines)
    return ["", f"By the {full_name(method)}:", *(f"  {line}" for line in plain)]


ENCODE = Prop(EncodeOptions, encode)
DECODE = Prop(DecodeOptions, decode)
PROVE = Prop(ProveOptions, prove)
