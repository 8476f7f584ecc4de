"""Warnings and errors as data: a kind and its values, put into words only where they are shown.

A kind is a sentence with gaps. `{pages}` stands for a value, `{--blank}` or `{--engine cad}` for
an option, and `{propgen book fit}` for a prop. Each edge names the last two in its own voice.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeVar

_GAP = re.compile(
    r"""\{(?:
        --(?P<option>[a-z-]+)\ ?(?P<offer>[^{}]*)
        | propgen\ (?P<prop>[^{}]+)
        | (?P<name>\w+)(?::(?P<spec>[^{}]*))?
    )\}""",
    re.VERBOSE,
)
Record = TypeVar("Record")


class Setting(NamedTuple):
    """An option that a message names, with the value that it offers for it, if any."""

    option: str
    value: str | float | None = None
    is_argument: bool = False  # it has no flag, so the terminal calls it BOOK, and not --book

    @property
    def value_text(self) -> str:
        return f"{self.value:g}" if isinstance(self.value, float) else str(self.value)


@dataclass(frozen=True)
class Topic:
    """A value that is shown as its `words`. Each subclass tells code what they are about."""

    words: "Message"

    def as_message(self) -> "Message":
        return Message("{topic}", topic=self)


@dataclass(frozen=True)
class AboutBook(Topic):
    number: int  # among a crib's books, from 1


@dataclass(frozen=True)
class AboutEntry(Topic):
    """What is said of one word of a crib."""


@dataclass(frozen=True)
class WayOut(Topic):
    """Changes that help only if all are made together."""

    changes: Sequence[Setting]  # one with no value is to be unset


class Voice(NamedTuple):
    """How one edge names an option and a prop, and the language that it speaks."""

    name_setting: Callable[[Setting], str]
    name_prop: Callable[[str], str]
    translate: Callable[[str], str] = str


def _format_flag(setting: Setting) -> str:
    if setting.is_argument:
        return setting.option.upper()
    flag = "--" + setting.option.replace("_", "-")
    return flag if setting.value is None else f"{flag} {setting.value_text}"


_TERMINAL = Voice(_format_flag, lambda name: f"`propgen {name}`")


class Message(str):
    """Also a string, worded for the terminal, since programs read `warnings` as strings.

    A value may be a Setting, a Topic, another Message, or a list, which is worded with commas.
    """

    kind: str
    values: dict[str, Any]

    def __new__(cls, kind: str, /, **values: Any) -> Self:
        return cls._fill_gaps(kind, values, _TERMINAL)

    @classmethod
    def _fill_gaps(cls, kind: str, values: dict[str, Any], voice: Voice) -> Self:
        def fill(gap: re.Match[str]) -> str:
            if setting := _read_setting(gap):
                return voice.name_setting(setting)
            if gap["prop"]:
                return voice.name_prop(gap["prop"])
            if gap["name"] in values:
                return format_value(values[gap["name"]], voice, gap["spec"] or "")
            return gap[0]

        message = str.__new__(cls, _GAP.sub(fill, voice.translate(kind)))
        message.kind, message.values = kind, values
        return message

    @classmethod
    def join_parts(cls, parts: Iterable[object], separator: str = " ") -> Self:
        values = {f"part{number}": part for number, part in enumerate(parts) if part != ""}
        return cls(separator.join(f"{{{name}}}" for name in values), **values)

    def in_voice(self, voice: Voice) -> Self:
        return self._fill_gaps(self.kind, self.values, voice)


def format_value(value: object, voice: Voice, spec: str = "") -> str:
    """Put a message, or any value that may fill one's gap, into words in this voice."""
    if isinstance(value, Message):
        return value.in_voice(voice)
    if isinstance(value, Topic):
        return value.words.in_voice(voice)
    if isinstance(value, Setting):
        return voice.name_setting(value)
    if isinstance(value, list):
        return ", ".join(format_value(item, voice, spec) for item in value)
    return format(value, spec)


def find_records(message: str, record_type: type[Record]) -> list[Record]:
    """The records of one type, such as Setting, anywhere in a message, in its words' order."""
    return [value for value in _walk_values(message) if isinstance(value, record_type)]


def _walk_values(value: object) -> Iterator[object]:
    """Yield the value, and then all that is inside it."""
    yield value
    if isinstance(value, Message):
        for gap in _GAP.finditer(value.kind):
            yield from _walk_values(_read_setting(gap) or value.values.get(gap["name"]))
    elif isinstance(value, Topic):
        yield from _walk_values(value.words)
    elif isinstance(value, list):
        for item in value:
            yield from _walk_values(item)


def _read_setting(gap: re.Match[str]) -> Setting | None:
    return Setting(gap["option"].replace("-", "_"), gap["offer"] or None) if gap["option"] else None
