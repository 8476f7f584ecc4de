"""Builds what a form asks for, and gathers what the page shows of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from propgen.framework.fields import parse_options
from propgen.framework.options import Options
from propgen.framework.prop import Prop, Result
from propgen.messages import AboutEntry, Message, Setting, find_records
from propgen.props.book.crib_data import Crib
from propgen.props.book.rank import Ranking
from propgen.web import own_books, words
from propgen.web.advice import Advice, make_advice
from propgen.web.equivalents import format_command, format_recipe
from propgen.web.journeys import LISTINGS_BY_NAME, find_presets, find_things_made, list_next_steps
from propgen.web.previews import plan_preview
from propgen.web.submission import Submission
from propgen.web.vocabulary import FILE_PURPOSES, HINTS


@dataclass(frozen=True)
class Outcome:
    submission: Submission
    options: Options  # as asked for, even if only a draft was built
    result: Result
    is_complete: bool  # and not a draft
    # Why typed words were refused. The result is made without them, so that each still has a box.
    refusals: Sequence[Advice] = ()


def make_outcome(submission: Submission, prop: Prop[Any], *, is_draft: bool = False) -> Outcome:
    """Build the prop with the options that the form asks for."""
    options = parse_options(prop.options, submission.values())
    shortcuts = prop.draft if is_draft else {}
    result = prop.make(submission.read_options(shortcuts))
    if not isinstance(crib := result.subject, Crib):
        return Outcome(submission, options, result, not shortcuts)
    spelt = own_books.spell_corrections(options, crib)
    return Outcome(submission, spelt, result, not shortcuts, words.list_refusals(submission, crib))


def list_cautions(outcome: Outcome) -> list[Advice]:
    """The warnings and hints that are about one field, and so stand by it."""
    submission, form = outcome.submission, outcome.submission.form
    hints = [
        Message(hint["text"])
        for hint in HINTS.get(form.listing.name, ())
        if all(
            submission.get_items(form.by_name[name]) == [held]
            for name, held in hint["when"].items()
        )
    ]
    return [
        make_advice(warning, submission, find_records(warning, Setting)[0].option)
        for warning in [*outcome.options.warnings(), *hints]
    ]


def describe_outcome(outcome: Outcome) -> dict[str, Any]:
    """The values that result.html shows."""
    submission, result, form = outcome.submission, outcome.result, outcome.submission.form
    files = result.files if outcome.is_complete else ()
    purposes = {file.name: FILE_PURPOSES.get(file.name, file.purpose) for file in files}
    crib = result.subject if isinstance(result.subject, Crib) else None
    previews = (plan_preview(file) for file in result.files if not file.regions)
    boxes = words.list_word_boxes(submission, crib) if crib else []
    warnings = result.warnings
    if any(box.has_proof for box in boxes):  # what is said of an entry then stands by its box
        warnings = [each for each in warnings if not find_records(each, AboutEntry)]
    return {
        "files": [(name, make_advice(text, submission).text) for name, text in purposes.items()],
        "previews": [preview for preview in previews if preview],
        "warnings": [make_advice(warning, submission) for warning in warnings],
        "notes": [make_advice(note, submission) for note in result.notes],
        "words": boxes,
        "view": words.hash_view(submission),
        "crib": crib,
        "ranking": _describe_ranking(submission, result),
        "dice": result.dice,
        "has_seed": "seed" in form.by_name,
        "made": find_things_made(outcome.options, result),
        "presets": find_presets(form.listing, outcome.options, result),
        "unspelt": _list_unspelt(submission),
        # An any-page crib needs no other prop.
        "steps": [] if crib and not crib.dice else list_next_steps(form.listing),
        "command": format_command(form.listing.name, outcome.options),
        "recipe": format_recipe(form.listing.name, outcome.options) if form.makes_files else None,
    }


def _list_unspelt(submission: Submission) -> list[str]:
    """What shaped the files, but has no option on the command line."""
    named = ["the name that you gave the dice"] if submission.dice_name else []
    return [*named, *own_books.list_unspelt(submission.list_books(), submission.form)]


def _describe_ranking(submission: Submission, result: Result) -> list[dict[str, Any]]:
    """The books that `book rank` scored, each with its number in the form's list."""
    numbers = {book.file: number for number, book in submission.list_books().items()}
    return [
        {
            "title": book.title,
            "file": submission.fields.get(f"{numbers.get(book.file)}.book-name", book.file.name),
            "score": book.score.on_target,
            "why": [make_advice(reason, submission) for reason in book.reasons],
            "number": numbers.get(book.file),
            "steps": [LISTINGS_BY_NAME["book crib"], LISTINGS_BY_NAME["book fit"]],
        }
        for book in (result.subject if isinstance(result.subject, Ranking) else ())
    ]
