"""Builds what a form asks for, and gathers what the page shows of it."""

from dataclasses import dataclass
from typing import Any

from propgen.framework.fields import options_from
from propgen.framework.prop import Result
from propgen.inputs.models import Model
from propgen.web.equivalents import as_command, as_recipe
from propgen.web.previews import preview_of
from propgen.web.submission import Submission
from propgen.web.words import with_typed_words, word_boxes


@dataclass(frozen=True)
class Outcome:
    submission: Submission
    options: Model  # as asked for, even if only a draft was built
    result: Result
    is_complete: bool


def make(submission: Submission, draft: bool = False) -> Outcome:
    prop = submission.listing.load()
    values = with_typed_words(submission, submission.values())
    options = options_from(prop.options, values)
    shortcuts = dict(prop.draft) if draft else {}
    result = prop.make(options_from(prop.options, values | shortcuts))
    return Outcome(submission, options, result, is_complete=not shortcuts)


def describe(outcome: Outcome) -> dict[str, Any]:
    """The values that result.html shows."""
    submission, result = outcome.submission, outcome.result
    previews = (preview_of(file) for file in result.files if not file.regions)
    return {
        "files": result.files if outcome.is_complete else (),
        "previews": [preview for preview in previews if preview],
        "warnings": [submission.without_paths(warning) for warning in result.warnings],
        "notes": [submission.without_paths(note) for note in result.notes],
        "words": word_boxes(submission, result),
        "command": as_command(submission.listing.name, outcome.options),
        "recipe": as_recipe(submission.listing.name, outcome.options),
    }
