"""`kit`: the built-in recipe of that name, with the user's book, if any, in place of ours."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from propgen import resources
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import PaperOptions, SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.framework.reuse import reused
from propgen.inputs.models import Model
from propgen.messages import Message, Setting
from propgen.progress import track
from propgen.props.book.corrections import CorrectionOptions
from propgen.props.book.rule import RuleOptions
from propgen.recipes.catalogue import find
from propgen.recipes.reader import read_recipe
from propgen.recipes.recipe import Step, gathered

_SHOWN = ("dice", "entries", "letters", "chance_of_a_strong_word")  # of the book test's facts


class KitOptions(SetOptions, RuleOptions, PaperOptions, CorrectionOptions):
    book: Path | None = option(None, "Your book. With none, a short one is typeset for you.")
    fit: bool = option(False, "Make new dice that land on your book's best words.")


def build(options: KitOptions) -> Result:
    _check_book(options)
    shared = {name: getattr(options, name) for name in PaperOptions.model_fields}
    recipe = read_recipe(resources.templates("recipes")["kit"], shared)
    book_step, book = _book_test(options)
    others = [
        (step, reused(step.make, book.dice)) for step in track(recipe.steps[1:], "Making props")
    ]
    result = gathered(recipe, [(book_step, book), *others])
    shown = {key: book.facts[key] for key in _SHOWN if key in book.facts}
    return replace(result, facts={**shown, **result.facts}, entries=book.entries)


def _check_book(options: KitOptions) -> None:
    options.letter_choices()  # refuses a number of letters with the plain rule
    needs_book = {
        "fit": options.fit,
        "page_offset": options.page_offset is not None,
        "word": options.word and not options.words,
    }
    for name, is_given in needs_book.items():
        if is_given and not options.book:
            raise UsageError(
                "{what} needs a book. Add {--book}.", what=Setting(name), option="book"
            )


def _book_test(options: KitOptions) -> tuple[Step, Result]:
    if options.book or options.words:
        return _made("book fit" if options.fit else "book crib", options)
    try:
        step, typeset = _made("book typeset", options)
    except PropgenError as error:
        # Some sets force pages that our book cannot supply. The rest of the kit is still of use.
        step, blank = _made("book crib", options)
        warning = Message(
            "The crib is blank, since no book could be typeset for these dice. {cause}",
            cause=error.message,
        )
        return step, replace(blank, warnings=[warning, *blank.warnings])
    return step, typeset if options.rule == "word" else _read_again(typeset, options)


def _read_again(typeset: Result, options: KitOptions) -> Result:
    """Our book is set for the plain rule. Under the other, its crib is read from it afresh."""
    from propgen.props.book.crib import BookCribOptions, crib_of_our_book
    from propgen.props.book.typeset import ForcedWords

    crib_options = BookCribOptions(**_values_for(BookCribOptions, options))
    crib = crib_of_our_book(typeset["book.pdf"], crib_options)
    insert = crib.files[0]
    return replace(
        typeset,
        files=[
            insert.stamped(file.made_for) if file.name == insert.name else file
            for file in typeset.files
        ],
        warnings=crib.warnings,
        facts={**typeset.facts, **crib.facts},
        notes=[*(note for note in typeset.notes if not isinstance(note, ForcedWords)), *crib.notes],
        entries=[replace(entry, may_be_corrected=False) for entry in crib.entries],
    )


def _made(name: str, options: KitOptions) -> tuple[Step, Result]:
    listing = find(name)
    model = listing.load().options
    step = Step(listing, model(**_values_for(model, options)))
    return step, step.make()


def _values_for(model: type[Model], options: KitOptions) -> dict[str, Any]:
    return {key: value for key, value in options if key in model.model_fields}


PROP = Prop(KitOptions, build)
