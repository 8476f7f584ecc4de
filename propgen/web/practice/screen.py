"""What each screen gives the one component that shows them all."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from werkzeug.datastructures import MultiDict

Fields = MultiDict[str, str]
Json = dict[str, Any]


@dataclass(frozen=True)
class Tile:
    """A die's face, a card or a button."""

    value: str
    label: str
    look: str  # its classes in practice.css


@dataclass(frozen=True)
class PracticeCase:
    """One thing to learn, such as a total. Progress is kept under its key."""

    key: str
    label: str
    chance: float
    asked_by: Mapping[str, Sequence[int]]  # the fields to post for a question on it
    # What holds for all its questions, and would be slow to find again for each.
    answers: Sequence[str] = ()
    working: Sequence[str] = ()


@dataclass(frozen=True)
class Question:
    prompt: str
    tiles: Sequence[Tile]
    answers: Sequence[str]  # any of these is right
    working: Sequence[str]
    pads: Sequence[Sequence[Tile]] = ()  # tap one tile of each in turn; with none, type the answer


class Verb(NamedTuple):
    """One kind of request. It is read as a prop's form, and `answer` gets that prop's options."""

    slug: str
    answer: Callable[[Any, Fields], Json]


@dataclass(frozen=True)
class Screen:
    name: str
    title: str
    summary: str
    uses: str  # the kinds of thing
    audience: Sequence[str]
    verbs: Mapping[str, Verb]
    parts: Mapping[str, str] = field(default_factory=dict)  # to rehearse, with their buttons' names
    shows: Mapping[str, str] = field(default_factory=dict)  # likewise, for a projector
