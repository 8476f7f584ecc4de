"""Builds what a form asks for, and gathers what the page shows of it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from propgen.errors import PropgenError
from propgen.framework.fields import options_from
from propgen.framework.options import Options
from propgen.framework.prop import Result
from propgen.props.book.insert.report import RowNote
from propgen.web.advice import Advice, advice_from, advice_on
from propgen.web.equivalents import as_command, as_recipe
from propgen.web.journeys import listed, next_steps, passed_on
from propgen.web.previews import preview_of
from propgen.web.submission import Submission
from propgen.web.vocabulary import purpose_of_file
from propgen.web.words import TypedWord, box_at_fault, view_of, with_a_place, with_words, word_boxes


@dataclass(frozen=True)
class Outcome:
    submission: Submission
    options: Options  # as asked for, even if only a draft was built
    result: Result
    is_complete: bool
    typed: Sequence[TypedWord]
    # A typed word was refused. The result is then made without it, to give it a box for mending.
    error: PropgenError | None = None


def make(submission: Submission, typed: Sequence[TypedWord], draft: bool = False) -> Outcome:
    """Only a build shows which typed words have a place, so a wrong guess costs a second one."""
    # With no book, the length of a long word would follow the words that are typed. It must stay
    # what their boxes asked for, which is the length in a build without them.
    by_eye = "book" not in submission.values()
    likely = [word for word in typed if word.is_shown and not (by_eye and word.place.letters)]
    guess = _make(submission, with_words(submission, likely), likely, draft)
    if (placed := with_a_place(typed, guess.result)) == likely:
        return guess
    values = with_words(submission, placed)
    if by_eye and (letters := guess.result.facts.get("letters")):
        values["letters"] = letters
    try:
        return _make(submission, values, placed, draft)
    except PropgenError as error:
        return replace(guess, error=error)


def _make(
    submission: Submission, values: dict[str, Any], typed: Sequence[TypedWord], draft: bool
) -> Outcome:
    prop = submission.form.prop
    options = options_from(prop.options, values)
    shortcuts = dict(prop.draft) if draft else {}
    result = prop.make(options_from(prop.options, values | shortcuts))
    return Outcome(submission, options, result, not shortcuts, typed)


def errors(error: PropgenError, submission: Submission, typed: Sequence[TypedWord]) -> list[Advice]:
    if box := box_at_fault(error, typed):
        return [replace(advice_from(error.message, submission), box=box)]
    return advice_on(error, submission)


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
    notes = [note for note in result.notes if not isinstance(note, RowNote)]  # boxes show those
    previews = (preview_of(file) for file in result.files if not file.regions)
    return {
        "files": [
            (file.name, advice_from(purpose_of_file(file), submission).text) for file in files
        ],
        "previews": [preview for preview in previews if preview],
        "warnings": [advice_from(warning, submission) for warning in result.warnings],
        "notes": [advice_from(note, submission) for note in notes],
        "words": word_boxes(submission, result, outcome.typed),
        "view": view_of(submission),
        "books": [Path(book["file"]).name for book in result.facts.get("also", ())],
        "ranking": _ranking(submission, result),
        "dice": result.dice,
        "carries": passed_on(form.prop, outcome.options, result),
        "steps": next_steps(form.listing),
        "command": as_command(form.listing.name, outcome.options),
        "recipe": as_recipe(form.listing.name, outcome.options) if form.makes_files else None,
    }


def _ranking(submission: Submission, result: Result) -> list[dict[str, Any]]:
    """The books that `book rank` scored, each with what it takes to carry it onward."""
    return [
        {
            "title": book["title"],
            "file": Path(book["file"]).name,
            "score": book["score"],
            "why": [advice_from(reason, submission) for reason in book["why"]],
            "uploads": [each.as_json() for each in submission.uploads_at.get(book["file"], ())],
            "steps": listed("book crib", "book fit"),
        }
        for book in result.facts.get("books", ())
    ]
