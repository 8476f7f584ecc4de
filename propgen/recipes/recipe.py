"""A recipe in memory, and making it."""

import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from propgen.errors import MistakesError, PropgenError
from propgen.framework.prop import Artefact, Result
from propgen.inputs.models import Model
from propgen.progress import track
from propgen.props.registry import Listing

SET_FILE = "set.toml"


@dataclass(frozen=True)
class Step:
    listing: Listing
    options: Model
    folder: str = ""  # inside the output folder
    # Where each option stands in the user's recipe, and under "" the prop itself.
    places: Mapping[str, str] = field(default_factory=dict)
    names_own_set: bool = False


@dataclass(frozen=True)
class Recipe:
    steps: Sequence[Step]
    join: str = ""  # the name of one PDF to hold all the sheets
    warnings: Sequence[str] = ()


class StepError(PropgenError):
    """Ends a recipe that the user did not write. In their own, every prop is still tried."""

    def __init__(self, step: Step, error: PropgenError) -> None:
        super().__init__(str(error), option=error.option)
        self.step = step


def make(recipe: Recipe) -> Result:
    """Builds everything before anything is written, so one failure spoils nothing."""
    made: list[tuple[Step, Result]] = []
    failures = []
    taken = {recipe.join.lower()}
    with tempfile.TemporaryDirectory() as scratch:
        new_set = Path(scratch, SET_FILE)
        for number, step in enumerate(track(recipe.steps, "Making props"), 1):
            try:
                made.append((step, _in_free_folder(_make_step(step, new_set), step, number, taken)))
            except PropgenError as error:
                if not step.places:
                    raise StepError(step, error) from None
                failures.append(_placed(error, step))
    if failures:
        raise MistakesError("The recipe needs mending, and nothing was written:", failures)
    files = [file for _, result in made for file in result.files]
    return Result(
        files=[*files, *_joined(recipe.join, files)],
        warnings=[*recipe.warnings, *(each for _, result in made for each in result.warnings)],
        # A blank line parts one prop's notes from the next.
        notes=[note for _, result in made if result.notes for note in ("", *result.notes)][1:],
        inputs=[path for _, result in made for path in result.inputs],
        facts={
            "props": [
                {"make": step.listing.name, "files": [f.name for f in result.files], **result.facts}
                for step, result in made
            ]
        },
    )


def _make_step(step: Step, new_set: Path) -> Result:
    """Dice that one step designs or fits become the set of the steps after it."""
    options = step.options
    if new_set.exists() and "set" in type(options).model_fields and not step.names_own_set:
        options = options.model_copy(update={"set": str(new_set)})
    result = step.listing.load().make(options)
    if any(file.name == SET_FILE for file in result.files):
        new_set.write_bytes(result[SET_FILE])
    return result


def _placed(error: PropgenError, step: Step) -> PropgenError:
    place = step.places.get(error.option or "", step.places[""])
    return PropgenError(f"{place} ({step.listing.name}): {error}")


def _in_free_folder(result: Result, step: Step, number: int, taken: set[str]) -> Result:
    """Files whose names an earlier step has taken go into a folder of their own."""
    folder = f"{step.folder}/" if step.folder else ""
    while any(f"{folder}{file.name}".lower() in taken for file in result.files):
        folder += f"{number}-{step.listing.slug}/"
    files = [replace(file, name=folder + file.name) for file in result.files]
    taken.update(file.name.lower() for file in files)
    return replace(result, files=files)


def _joined(name: str, files: Sequence[Artefact]) -> list[Artefact]:
    if not name:
        return []
    from propgen.paper.binder import bind  # pypdf is slow to load

    binder = bind("All the sheets", {f.name: f.data for f in files if f.name.endswith(".pdf")})
    if not binder:
        return []
    purpose = "all the sheets above in one bookmarked file"
    if binder.first_two_sided_page:
        purpose += f"; two-sided from page {binder.first_two_sided_page}"
    return [Artefact(name, binder.data, purpose)]
