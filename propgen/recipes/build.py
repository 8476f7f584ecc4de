"""`build`: make what a recipe's file lists."""

from propgen.framework.options import Language, Options, option
from propgen.framework.prop import Prop, Result
from propgen.inputs.files import locate
from propgen.paper.stock import PaperName
from propgen.recipes.reader import read_recipe
from propgen.recipes.recipe import make_recipe


class BuildOptions(Options):
    recipe: str = option(
        ..., "A built-in recipe, or your own file.", positional=True, templates="recipes"
    )
    paper: PaperName | None = option(None, "Paper size, in place of the recipe's.")
    language: Language | None = option(None, "The language to print in, in place of the recipe's.")


def build(options: BuildOptions) -> Result:
    overrides = options.model_dump(include={"paper", "language"}, exclude_none=True)
    return make_recipe(read_recipe(locate("recipes", options.recipe), overrides))


PROP = Prop(BuildOptions, build)
