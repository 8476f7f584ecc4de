"""Builds a lesson's wording in layers: English, then the chosen language, then the user's file."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Generic

from propgen.inputs.documents import read_document
from propgen.inputs.files import find_template, locate
from propgen.inputs.lessons.parts import AnyWording, Wording
from propgen.inputs.lessons.vocabulary import Vocabulary
from propgen.inputs.models import AnyModel, Model
from propgen.language import ENGLISH
from propgen.messages import Message

_FOLDER = "lessons"
_GO_WITH_THE_SHEETS = ("hints", "support", "extension", "exit_tickets", "slides")

_read_template = cache(read_document)  # ours do not change, and are slow to parse


@dataclass(frozen=True)
class LoadedWording(Generic[AnyWording]):
    wording: AnyWording
    built_in: AnyWording  # as it would be without the user's file
    warnings: list[Message]
    # About parts that only a whole lesson prints, and a sheet of nets does not.
    lesson_warnings: list[Message]


def load_wording(
    model: type[AnyWording],
    language: str = ENGLISH,
    own: str | None = None,
    vocabulary: Vocabulary | None = None,
) -> LoadedWording[AnyWording]:
    """Load a lesson's wording. `own` names a template or a file; `english` suits every lesson."""
    if own and own.strip().lower() == "english":
        own, language = None, ENGLISH
    warnings = []
    if not find_template(_FOLDER, model.template(language)):
        warning = Message(
            "The {subject} lesson has no wording in '{language}', so its words are in English. "
            "Translate a copy of the template {template}, and give it as {--wording}.",
            subject=model.subject,
            language=language,
            template=model.template(ENGLISH),
        )
        warnings = [] if own else [warning]
        language = ENGLISH
    path = locate(_FOLDER, model.template(language))
    top = _read_template(path, model, vocabulary)
    english = _read_template(locate(_FOLDER, model.template(ENGLISH)), model, vocabulary)
    wording = usual = _overlay(english, top)
    if own:
        path = locate(_FOLDER, own)
        top = read_document(path, model, vocabulary)
        wording = _overlay(usual, top)
    return LoadedWording(wording, usual, warnings, _warn_of_borrowed_parts(top, path, language))


def _warn_of_borrowed_parts(top: Wording, path: Path, language: str) -> list[Message]:
    """Name the parts that a file with its own worksheets leaves to the template.

    Such a file may be a translation, which they would not match.
    """
    given = top.model_fields_set
    parts = [part for part in _GO_WITH_THE_SHEETS if part not in given]
    if "sheets" not in given or not parts:
        return []
    warning = Message(
        "{file} has its own sheets but no {parts}, so those are printed from the template "
        "{template}, as is anything else that it leaves out. Copy them from there to edit "
        "them, choose their language with {--language}, or drop one with a first line such as "
        "{first} = [].",
        file=path.name,
        parts=parts,
        template=top.template(language),
        first=parts[0],
    )
    return [warning]


def _overlay(below: AnyModel, above: AnyModel) -> AnyModel:
    """The wording below, with every key that the one above sets in place of its own."""
    changes = {key: getattr(above, key) for key in above.model_fields_set}
    for key, value in changes.items():
        if isinstance(value, Model):
            changes[key] = _overlay(getattr(below, key), value)
    return below.model_copy(update=changes)
