"""The placeholders and figures that a lesson's wording may name, and the check that it does."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import partial
from string import ascii_letters
from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from propgen.errors import did_you_mean
from propgen.inputs.models import tidy_key

PLACEHOLDER = re.compile(r"\{\s*([^\W\d][\w -]*?)\s*\}")
_LONGEST_TEXT = 2000
# One letter in braces is a variable, and becomes that letter in Unicode's mathematical italics.
_VARIABLES = {
    letter: unicodedata.lookup(
        "PLANCK CONSTANT"  # stands in the place of the italic h
        if letter == "h"
        else f"MATHEMATICAL ITALIC {'SMALL' if letter.islower() else 'CAPITAL'} {letter}"
    )
    for letter in ascii_letters
}


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The names that one lesson's wording may use, against which its file is checked.

    Without one, as for a sheet of nets, the names in the lesson's own parts go unchecked.
    """

    open_facts: Collection[str]  # those that pupils may see
    teacher_facts: Collection[str]
    figures: Collection[str]


def fill_placeholders(text: str, facts: Mapping[str, object]) -> str:
    return PLACEHOLDER.sub(lambda match: str(facts[match[1].lower()]), text)


def _tidy(text: str) -> str:
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"it has over {_LONGEST_TEXT} characters. Shorten it or split it")
    if text.count("{") != text.count("}"):
        raise ValueError("a brace has no partner. Placeholders look like {students}")
    return PLACEHOLDER.sub(lambda match: _VARIABLES.get(match[1], match[0]), text.strip())


def _check_plain(text: str) -> str:
    if match := PLACEHOLDER.search(text):
        raise ValueError(f"it has {match[0]}, but takes no placeholders")
    return text


def _check_placeholders(text: str, info: ValidationInfo, *, is_for_pupils: bool = False) -> str:
    if vocabulary := info.context:
        secret = vocabulary.teacher_facts
        allowed = vocabulary.open_facts if is_for_pupils else [*vocabulary.open_facts, *secret]
        for name in map(str.lower, PLACEHOLDER.findall(text)):
            if is_for_pupils and name in secret:
                raise ValueError(f"pupils will see this, and {{{name}}} is for the teacher's pages")
            if name not in allowed:
                raise ValueError(f"{{{name}}} is not a placeholder.{_suggest_name(name, allowed)}")
    return text


def _check_figure(name: str, info: ValidationInfo) -> str:
    if (vocabulary := info.context) and tidy_key(name) not in vocabulary.figures:
        hint = _suggest_name(name, vocabulary.figures)
        raise ValueError(f"'{name[:60]}' is not a figure of this lesson.{hint}")
    return tidy_key(name)


def _suggest_name(name: str, known: Collection[str]) -> str:
    return did_you_mean(name, known).rstrip("?") or f" Known: {', '.join(known)}"


_Text = Annotated[str, AfterValidator(_tidy)]
Plain = Annotated[_Text, AfterValidator(_check_plain)]
ForPupils = Annotated[_Text, AfterValidator(partial(_check_placeholders, is_for_pupils=True))]
ForTeacher = Annotated[_Text, AfterValidator(_check_placeholders)]
FigureName = Annotated[str, AfterValidator(_check_figure)]
