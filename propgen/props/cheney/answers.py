"""What `cheney encode` and `cheney decode` share: reading typed cards, and wording the answer."""

import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from propgen import language
from propgen.errors import PropgenError, UsageError
from propgen.inputs.card_notations import NOTATIONS
from propgen.messages import Message, Setting
from propgen.props.cheney.options import full_name
from propgen.props.cheney.terms import Role
from propgen.props.cheney.working import label_cards, work_through
from propgen.tricks.cards import ENGLISH, SUIT_SIGNS, Card, Notation
from propgen.tricks.cheney.method import FACE_DOWN, Method, Play
from propgen.tricks.cheney.reading import read_shown

_ENGLISH_SUIT = re.compile(r"\b(10|\w)[HS]\b", re.IGNORECASE)  # beside these, a C is a club
_SUIT_LETTERS = {ord(sign): letter for letter, sign in SUIT_SIGNS.items()}


def require_sideways(method: Method[Any], flag: str) -> None:
    if not method.free_choice:
        raise UsageError(
            "{what} belongs to the sideways method, not to {method}. Leave it out, or add "
            "{--method sideways}.",
            what=Setting(flag),
            method=method.name,
            option=flag,
        )


def find_notation(method: Method[Any], text: str) -> tuple[Notation, list[Message]]:
    """Finds how these cards are written: in English, or else as in the language in use."""
    readings: dict[tuple[Any, ...], Notation] = {}
    for notation in NOTATIONS if language.current() != language.ENGLISH else ():
        with suppress(PropgenError):
            readings.setdefault(tuple(read_shown(method, text, notation)), notation)
    if len(readings) < 2 or _ENGLISH_SUIT.search(text):
        return next(iter(readings.values()), ENGLISH), []
    taken, other, *_ = readings
    warning = Message(
        "Those letters were read as {taken}. If you meant {other}, type the suits' signs or names.",
        taken=label_cards(taken),
        other=label_cards(other),
    )
    return readings[taken], [warning]


def format_for_json(card: Card | int | None) -> str | int:
    return card if isinstance(card, int) else str(card or FACE_DOWN)


def format_cards(cards: Sequence[Card | int | None]) -> str:
    return _spell_suits(label_cards(cards)).replace(",", "")


def name_card(card: Card | int) -> str:
    return f"{format_cards([card])}, the {card.name}" if isinstance(card, Card) else str(card)


def explain(method: Method[Any], play: Play[Any], role: Role) -> Sequence[str]:
    lines = [f"  {_spell_suits(line)}" for line in work_through(method, play, role)]
    with language.printing_in(language.ENGLISH):
        return ["", f"By the {full_name(method)}:", *lines]


def _spell_suits(text: str) -> str:
    """Puts letters for suit signs, which some terminals lack. Only in English are they clear."""
    return text.translate(_SUIT_LETTERS) if language.current() == language.ENGLISH else text
