"""Builds what a form asks for, and gathers what the page shows of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from propgen.framework.fields import options_from
from propgen.framework.options import Options
from propgen.framework.prop import Result
from propgen.props.book.crib_data import Crib
from propgen.props.book.rank import Ranking
from propgen.web import words
from propgen.web.advice import Advice, advice_from
from propgen.web.equivalents import as_command, as_recipe
from propgen.web.journeys import listed, next_steps, passed_on
from propgen.web.previews import preview_of
from propgen.web.submission import Submission
from propgen.web.vocabulary import purpose_of_file


@dataclass(frozen=True)
class Outcome:
    submission: Submission
    options: Options  # as asked for, even if only a draft was built
    result: Result
    is_complete: bool
    # Of typed words. The result is made without them, so that each has a box for mending.
    refusals: Sequence[Advice] = ()


def make(submission: Submission, typed: Sequence[words.TypedWord], draft: bool = False) -> Outcome:
    """Build the prop that the form asks for."""
    prop, values = submission.form.prop, words.add_plain_boxes(submission)
    options = options_from(prop.options, values)
    shortcuts = dict(prop.draft) if draft else {}
    result = prop.make(words.add_corrections(options_from(prop.options, values | shortcuts), typed))
    if not isinstance(crib := result.subject, Crib):
        return Outcome(submission, options, result, not shortcuts)
    spelt, refusals = words.spell_corrections(options, crib), words.list_refusals(submission, crib)
    return Outcome(submission, spelt, result, not shortcuts, refusals)


def cautions(outcome: Outcome) -> list[Advice]:
    """The warnings that are about one field, and so stand by it."""
    return [
        advice_from(warning, outcome.submission, next(warning.settings()).option)
        for warning in outcome.options.warnings()
    ]


def describe(outcome: Outcome) -> dict[str, Any]:
    """The values that result.html shows."""
    submission, result, form = outcome.submission, outcome.result, outcome.submission.form
    files = result.files if outcome.is_complete else ()
    crib = result.subject if isinstance(result.subject, Crib) else None
    previews = (preview_of(file) for file in result.files if not file.regions)
    return {
        "files": [
            (file.name, advice_from(purpose_of_file(file), submission).text) for file in files
        ],
        "previews": [preview for preview in previews if preview],
        "warnings": [advice_from(warning, submission) for warning in result.warnings],
        "notes": [advice_from(note, submission) for note in result.notes],
        "words": words.list_word_boxes(submission, crib, result.files) if crib else [],
        "view": words.name_view(submission),
        "crib": crib,
        "ranking": _describe_ranking(submission, result),
        "dice": result.dice,
        "carries": passed_on(outcome.options, result),
        "steps": next_steps(form.listing),
        "command": as_command(form.listing.name, outcome.options),
        "recipe": as_recipe(form.listing.name, outcome.options) if form.makes_files else None,
    }


def _describe_ranking(submission: Submission, result: Result) -> list[dict[str, Any]]:
    """The books that `book rank` scored, each with what it takes to carry it onward."""
    return [
        {
            "title": book.title,
            "file": book.file.name,
            "score": book.score.on_target,
            "why": [advice_from(reason, submission) for reason in book.reasons],
            "uploads": [each.as_json() for each in submission.uploads_at.get(str(book.file), ())],
            "steps": listed("book crib", "book fit"),
        }
        for book in (result.subject if isinstance(result.subject, Ranking) else ())
    ]
