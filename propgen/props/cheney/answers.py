"""What `cheney encode` and `cheney decode` both say."""

import re
from collections.abc import Sequence
from typing import Any

from propgen.errors import UsageError
from propgen.messages import Setting
from propgen.props.cheney.options import full_name
from propgen.props.cheney.steps import Role
from propgen.props.cheney.working import working
from propgen.tricks.cards import SUIT_SIGNS, Card, parse_card
from propgen.tricks.cheney.method import Method, Play, written

_LABEL = re.compile(rf"\w+[{''.join(SUIT_SIGNS.values())}]")


def require_sideways(method: Method[Any], flag: str) -> None:
    if not method.free_choice:
        raise UsageError(
            "{what} belongs to the sideways method, not to {method}. Leave it out, or add "
            "{--method sideways}.",
            what=Setting(flag),
            method=method.name,
            option=flag,
        )


def as_fact(card: Card | int | None) -> str | int:
    return card if isinstance(card, int) else written([card])


def named(card: Card | int) -> str:
    return f"{card}, the {card.name}" if isinstance(card, Card) else str(card)


def explained(method: Method[Any], play: Play[Any], role: Role) -> Sequence[str]:
    """The working, with cards in letters: not every terminal has suit signs."""
    lines = working(method, play, role)
    plain = (_LABEL.sub(lambda label: str(parse_card(label[0])), line) for line in lines)
    return ["", f"By the {full_name(method)}:", *(f"  {line}" for line in plain)]
