"""`kit`: the built-in recipe of that name, with the user's book, if any, in place of ours."""

from dataclasses import replace
from pathlib import Path

from propgen import resources
from propgen.errors import UsageError
from propgen.framework.options import PageOffsetOptions, PaperOptions, SetOptions, option
from propgen.framework.prop import Prop, Result
from propgen.recipes.catalogue import find
from propgen.recipes.reader import read_recipe
from propgen.recipes.recipe import Recipe, Step, StepError, make


class KitOptions(SetOptions, PaperOptions, PageOffsetOptions):
    book: Path | None = option(None, "Your book. With none, a short one is typeset for you.")
    fit: bool = option(False, "Make new dice that land on your book's best words.")


def build(options: KitOptions) -> Result:
    if (options.fit or options.page_offset is not None) and not options.book:
        flag = "--fit" if options.fit else "--page-offset"
        raise UsageError(f"{flag} needs a book. Add --book.", option="book")
    shared = {"set": options.set, "paper": options.paper}
    recipe = read_recipe(resources.templates("recipes")["kit"], shared)
    # The user never wrote this recipe, so its line numbers would mean nothing to them.
    recipe = replace(recipe, steps=[replace(step, places={}) for step in recipe.steps])
    if options.book:
        result = make(_with_book_step(recipe, "book fit" if options.fit else "book crib", options))
    else:
        result = _with_our_book(recipe, options)
    book_facts = result.facts["props"][0]
    shown = {key: book_facts[key] for key in ("dice", "entries") if key in book_facts}
    return replace(result, facts={**shown, **result.facts})


def _with_our_book(recipe: Recipe, options: KitOptions) -> Result:
    """Some sets force pages that our book cannot supply. The rest of the kit is still of use."""
    try:
        return make(recipe)
    except StepError as error:
        if error.step is not recipe.steps[0]:
            raise
        result = make(_with_book_step(recipe, "book crib", options))
        warning = f"The crib is blank, since no book could be typeset for these dice. {error}"
        return replace(result, warnings=[warning, *result.warnings])


def _with_book_step(recipe: Recipe, name: str, options: KitOptions) -> Recipe:
    listing = find(name)
    model = listing.load().options
    values = options.model_dump(include=set(model.model_fields), exclude_none=True)
    return replace(recipe, steps=[Step(listing, model(**values)), *recipe.steps[1:]])


PROP = Prop(KitOptions, build)
