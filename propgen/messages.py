"""Warnings and errors as data: a kind and its values, put into words only where they are shown.

A kind is a sentence with gaps. `{pages}` stands for a value, `{--blank}` or `{--engine cad}` for
an option, and `{propgen book fit}` for a prop. Each edge names the last two in its own voice.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, Self

_GAP = re.compile(r"\{(?:--([a-z-]+) ?([^{}]*)|propgen ([^{}]+)|(\w+)(?::([^{}]*))?)\}")


class Setting(NamedTuple):
    """An option that a message names, with the value that it offers for it, if any."""

    option: str
    value: str | float | None = None

    @property
    def value_text(self) -> str:
        return f"{self.value:g}" if isinstance(self.value, float) else str(self.value)


class Voice(NamedTuple):
    setting: Callable[[Setting], str]
    prop: Callable[[str], str]
    translate: Callable[[str], str] = str


def _as_flag(setting: Setting) -> str:
    flag = "--" + setting.option.replace("_", "-")
    return flag if setting.value is None else f"{flag} {setting.value_text}"


TERMINAL = Voice(_as_flag, lambda name: f"`propgen {name}`")


class Message(str):
    """Also a string, worded for the terminal, since programs read `warnings` as strings.

    A value may be a Setting, another Message, or a list, which is worded with commas.
    """

    kind: str
    values: dict[str, Any]

    def __new__(cls, kind: str, /, **values: Any) -> Self:
        return cls._spoken(kind, values, TERMINAL)

    @classmethod
    def _spoken(cls, kind: str, values: dict[str, Any], voice: Voice) -> Self:
        def fill(gap: re.Match[str]) -> str:
            if setting := _setting_in(gap):
                return voice.setting(setting)
            if gap[3]:
                return voice.prop(gap[3])
            return worded(values[gap[4]], voice, gap[5] or "") if gap[4] in values else gap[0]

        message = str.__new__(cls, _GAP.sub(fill, voice.translate(kind)))
        message.kind, message.values = kind, values
        return message

    @classmethod
    def joined(cls, parts: Iterable[object], separator: str = " ") -> Self:
        values = {f"part{number}": part for number, part in enumerate(parts) if part != ""}
        return cls(separator.join(f"{{{name}}}" for name in values), **values)

    def in_voice(self, voice: Voice) -> Self:
        return self._spoken(self.kind, self.values, voice)

    def settings(self) -> Iterator[Setting]:
        """Each option that it names, so that a form can offer to apply it."""
        return (part for part in self.list_parts() if isinstance(part, Setting))

    def list_parts(self) -> Iterator["Message | Setting"]:
        """Itself, then every message and option inside it, in the order of its words."""
        yield self
        for gap in _GAP.finditer(self.kind):
            value = _setting_in(gap) or self.values.get(gap[4])
            for item in value if isinstance(value, list) else [value]:
                if isinstance(item, Message):
                    yield from item.list_parts()
                elif isinstance(item, Setting):
                    yield item


class Remedy(Message):
    """Settings that help only if all are made together. Its value `clears` names any to unset."""

    def list_changes(self) -> dict[str, str | None]:
        changes = {setting.option: setting.value_text for setting in self.settings()}
        return {**changes, **dict.fromkeys(self.values.get("clears", ()))}


def worded(value: object, voice: Voice, spec: str = "") -> str:
    if isinstance(value, Message):
        return value.in_voice(voice)
    if isinstance(value, Setting):
        return voice.setting(value)
    if isinstance(value, list):
        return ", ".join(worded(item, voice, spec) for item in value)
    return format(value, spec)


def _setting_in(gap: re.Match[str]) -> Setting | None:
    return Setting(gap[1].replace("-", "_"), gap[2] or None) if gap[1] else None
