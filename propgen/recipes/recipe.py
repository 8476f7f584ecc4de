"""A recipe in memory, and making it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from propgen.errors import MistakesError, PropgenError
from propgen.framework.prop import Artefact, Result
from propgen.inputs.models import Model
from propgen.language import ENGLISH, _, printing_in
from propgen.progress import track
from propgen.props.registry import Listing
from propgen.tricks.dice import DiceSet


@dataclass(frozen=True)
class Step:
    listing: Listing
    options: Model
    folder: str = ""  # inside the output folder
    # Where each option stands in the user's recipe, and under "" the prop itself.
    places: Mapping[str, str] = field(default_factory=dict)
    names_own_set: bool = False

    def make(self, dice: DiceSet | None = None) -> Result:
        """Makes the prop, with these dice if it takes a set and names none of its own."""
        options = self.options
        if dice and "set" in type(options).model_fields and not self.names_own_set:
            options = options.model_copy(update={"set": dice})
        return self.listing.load().make(options)


@dataclass(frozen=True)
class Recipe:
    steps: Sequence[Step]
    join: str = ""  # the name of one PDF to hold all the sheets
    warnings: Sequence[str] = ()


def make_recipe(recipe: Recipe) -> Result:
    """Make every step, and report all their failures at once."""
    made, failures = [], []
    new_dice = None  # those that one step designs or fits become the set of the steps after it
    for step in track(recipe.steps, "Making props"):
        try:
            result = step.make(new_dice)
        except PropgenError as error:
            failures.append(_locate_error(error, step))
            continue
        made.append((step, result))
        if step.listing.load().designs_dice:
            new_dice = result.dice
    if failures:
        raise MistakesError("The recipe needs mending, and nothing was written:", failures)
    return merge_results(recipe, made)


def merge_results(recipe: Recipe, made: Sequence[tuple[Step, Result]]) -> Result:
    """The steps' results as one, in which no two files share a name."""
    taken = {recipe.join.lower()}
    results = [
        _move_to_free_folder(result, step, number, taken)
        for number, (step, result) in enumerate(made, 1)
    ]
    files = [file for result in results for file in result.files]
    steps = [step for step, _result in made]
    languages = (getattr(step.options, "language", None) for step in steps)
    with printing_in(next(filter(None, languages), ENGLISH)):
        joined = _bind_sheets(recipe.join, files)
    return Result(
        files=[*files, *joined],
        warnings=[*recipe.warnings, *(each for result in results for each in result.warnings)],
        # A blank line parts one prop's notes from the next.
        notes=[note for result in results if result.lines for note in ("", *result.lines)][1:],
        inputs=[path for result in results for path in result.inputs],
        facts={
            "props": [
                {"make": step.listing.name, "files": [f.name for f in result.files], **result.facts}
                for step, result in zip(steps, results, strict=True)
            ]
        },
        dice=next((result.dice for result in reversed(results) if result.dice), None),
    )


def _locate_error(error: PropgenError, step: Step) -> PropgenError:
    place = step.places.get(error.option or "", step.places[""])
    return PropgenError(
        "{place} ({prop}): {cause}", place=place, prop=step.listing.name, cause=error.message
    )


def _move_to_free_folder(result: Result, step: Step, number: int, taken: set[str]) -> Result:
    """Put the step's files in its folder, or in one of their own if a name there is taken."""
    folder = f"{step.folder}/" if step.folder else ""
    while any(f"{folder}{file.name}".lower() in taken for file in result.files):
        folder += f"{number}-{step.listing.slug}/"
    files = [replace(file, name=folder + file.name) for file in result.files]
    taken.update(file.name.lower() for file in files)
    return replace(result, files=files)


def _bind_sheets(name: str, files: Sequence[Artefact]) -> list[Artefact]:
    if not name:
        return []
    from propgen.paper.binder import bind  # pypdf is slow to load

    sheets = [file for file in files if file.name.endswith(".pdf") and not file.binds_others]
    binder = bind(_("All the sheets"), {file.name: file.data for file in sheets})
    if not binder:
        return []
    purpose = "all the sheets above in one bookmarked file"
    if binder.first_two_sided_page:
        purpose += f"; two-sided from page {binder.first_two_sided_page}"
    sets = list(dict.fromkeys(dice for file in sheets for dice in file.made_for))
    return [Artefact(name, binder.data, purpose, binds_others=True).stamped(sets)]
