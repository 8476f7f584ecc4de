"""`cheney encode`: which card to hide, and how to show the others."""

from typing import Any

from propgen.framework.options import option
from propgen.framework.prop import Prop, Result
from propgen.props.cheney.answers import (
    explain,
    find_notation,
    format_cards,
    format_for_json,
    name_card,
    require_sideways,
)
from propgen.props.cheney.options import QuestionOptions, describe_method
from propgen.tricks.cheney.reading import read_card, read_hand


class EncodeOptions(QuestionOptions):
    cards: tuple[str, ...] = option(..., "The whole hand, in any order.", positional=True)
    hide: str | None = option(None, "Sideways only: the card to hide, if not the last one given.")


def build(options: EncodeOptions) -> Result:
    method = options.chosen_method()
    if options.hide is not None:
        require_sideways(method, "hide")
    text = " ".join(options.cards)
    notation, warnings = find_notation(method, f"{text} {options.hide or ''}")
    hand = read_hand(method, text, notation)
    hide = None if options.hide is None else read_card(method, options.hide, notation)
    play = method.encode(hand, hide)
    facts: dict[str, Any] = {
        "hidden": format_for_json(play.hidden),
        "shown": [*map(format_for_json, play.shown)],
    }
    notes = [f"Hide {name_card(play.hidden)}.", f"Show {format_cards(play.shown)}, left to right."]
    if method.free_choice:
        facts["sideways"] = play.sideways
        notes.append(f"Hand the pile over {'sideways' if play.sideways else 'straight'}.")
    if face_down := [card for card in hand if card != play.hidden and card not in play.shown]:
        facts["face_down"] = [*map(format_for_json, face_down)]
        notes.append(f"Face down: {format_cards(face_down)}.")
    return Result(
        warnings=warnings,
        facts=facts | describe_method(method),
        notes=[*notes, *explain(method, play, "encode")],
    )


PROP = Prop(EncodeOptions, build)
