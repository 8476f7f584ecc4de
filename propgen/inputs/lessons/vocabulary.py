"""The placeholders and figures that a lesson's wording may name, and the check that it does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Annotated

from pydantic import AfterValidator

from propgen.errors import did_you_mean
from propgen.inputs.models import tidy_key

PLACEHOLDER = re.compile(r"\{\s*([^\W\d][\w -]*?)\s*\}")
_LONGEST_TEXT = 2000


@dataclass(frozen=True)
class Vocabulary:
    open_facts: Sequence[str]  # those that pupils may see
    teacher_facts: Sequence[str]
    figures: Sequence[str]

    @contextmanager
    def in_force(self) -> Iterator[None]:
        """Wording that is read within this block is checked against this vocabulary."""
        token = _in_force.set(self)
        try:
            yield
        finally:
            _in_force.reset(token)


_in_force: ContextVar[Vocabulary] = ContextVar("vocabulary")


def fill(text: str, facts: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(facts[match[1].lower()]), text)


def _checked(text: str, allowed: Sequence[str]) -> str:
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"it has over {_LONGEST_TEXT} characters. Shorten it or split it")
    if text.count("{") != text.count("}"):
        raise ValueError("a brace has no partner. Placeholders look like {students}")
    for name in map(str.lower, PLACEHOLDER.findall(text)):
        if name in allowed:
            continue
        if not allowed:
            raise ValueError(f"it has {{{name}}}, but takes no placeholders")
        if name in _in_force.get().teacher_facts:
            raise ValueError(f"pupils will see this, and {{{name}}} is for the teacher's pages")
        raise ValueError(f"{{{name}}} is not a placeholder.{_hint(name, allowed)}")
    return text.strip()


def _plain(text: str) -> str:
    return _checked(text, ())


def _for_pupils(text: str) -> str:
    return _checked(text, _in_force.get().open_facts)


def _for_teacher(text: str) -> str:
    return _checked(text, [*_in_force.get().open_facts, *_in_force.get().teacher_facts])


def _figure(name: str) -> str:
    if tidy_key(name) not in (figures := _in_force.get().figures):
        raise ValueError(f"'{name[:60]}' is not a figure of this lesson.{_hint(name, figures)}")
    return tidy_key(name)


def _hint(name: str, known: Sequence[str]) -> str:
    return did_you_mean(name, known).rstrip("?") or f" Known: {', '.join(known)}"


Plain = Annotated[str, AfterValidator(_plain)]
ForPupils = Annotated[str, AfterValidator(_for_pupils)]
ForTeacher = Annotated[str, AfterValidator(_for_teacher)]
FigureName = Annotated[str, AfterValidator(_figure)]
