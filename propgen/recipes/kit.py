"""`kit`: the built-in recipe of that name, with the user's book, if any, in place of ours."""

from collections.abc import Callable
from dataclasses import replace

from propgen import resources
from propgen.errors import PropgenError, UsageError
from propgen.framework.options import PaperOptions, SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.messages import Message, Setting
from propgen.progress import track
from propgen.props.book.own_book import BookChoice, FittedBookOptions, OwnBook
from propgen.props.book.rule import RuleOptions
from propgen.recipes.catalogue import find_listing
from propgen.recipes.reader import read_recipe
from propgen.recipes.recipe import Step, merge_results
from propgen.tricks.dice import DiceSet

_REPEATED = ("dice", "entries", "letters", "chance_of_a_strong_word")  # at the top of the JSON


class KitOptions(SetOptions, RuleOptions, PaperOptions, FittedBookOptions):
    book: BookChoice | None = option(None, "Your book. With none, a short one is typeset for you.")
    fit: bool = option(False, "Make new dice that land on your book's best words.")
    convention: str = option(
        "standard", "The rules on the Cheney cards.", templates="conventions", rare=True
    )


def build(
    options: KitOptions, make_step: Callable[[Step, DiceSet | None], Result] = Step.make
) -> Result:
    """`make_step` makes all but the book test. The web page's own remembers what it has made."""
    (own,) = options.gather_books()
    _check_book(own, options)
    shared = {name: getattr(options, name) for name in (*PaperOptions.model_fields, "convention")}
    recipe = read_recipe(resources.templates("recipes")["kit"], shared)
    book_step, book = _make_book_test(own, options)
    steps = track(recipe.steps[1:], "Making props")
    others = [(step, make_step(step, book.dice)) for step in steps]
    result = merge_results(recipe, [(book_step, replace(book, rows=())), *others])
    repeated = {key: book.facts[key] for key in _REPEATED if key in book.facts}
    return replace(
        result,
        facts={**repeated, **result.facts},
        entries=book.entries,
        subject=book.subject,
        rows=book.rows,
        has_new_dice=book.has_new_dice,
    )


def _check_book(own: OwnBook, options: KitOptions) -> None:
    options.list_rules()  # refuses a number of letters with the plain rule
    if not own.file and (options.fit or own.page_offset is not None):
        what = Setting("fit" if options.fit else "page_offset")
        raise UsageError("{what} needs a book. Add {--book}.", what=what, option="book")


def _make_book_test(own: OwnBook, options: KitOptions) -> tuple[Step, Result]:
    has_book = own.file or own.word_list or own.written or isinstance(options.book, OwnBook)
    if has_book or options.rule == "entry":  # our story has no entries
        return _make_named_prop("book fit" if options.fit else "book crib", options)
    try:
        return _make_named_prop("book typeset", options)
    except PropgenError as error:
        # Some sets force pages that our book cannot supply. The rest of the kit is still of use.
        step, blank = _make_named_prop("book crib", options)
        warning = Message(
            "The crib is blank, since no book could be typeset for these dice. {cause}",
            cause=error.message,
        )
        return step, replace(blank, warnings=[warning, *blank.warnings])


def _make_named_prop(name: str, options: KitOptions) -> tuple[Step, Result]:
    """Make a prop with those of the kit's options that it has."""
    listing = find_listing(name)
    model = listing.load().options
    values = {key: value for key, value in options if key in model.model_fields}
    step = Step(listing, model(**values))
    return step, step.make()


PROP = Prop(KitOptions, build)
