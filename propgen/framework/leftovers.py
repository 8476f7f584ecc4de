"""What earlier runs left in the output folder: files that no longer match, and sets to keep."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from propgen.errors import PropgenError
from propgen.framework import stamps
from propgen.framework.prop import Artefact, Result
from propgen.inputs.dice_sets import SET_FILE, load_set
from propgen.messages import Message
from propgen.tricks.dice import DiceSet


def warnings_for(result: Result, folder: Path) -> list[Message]:
    """Names the earlier files that will no longer match, once this result is written."""
    warnings = []
    with suppress(OSError):  # the writer says what is wrong with the folder
        current = {(folder / file.name).resolve() for file in result.files}
        current.update(path.resolve() for path in result.inputs)
        for place in dict.fromkeys((folder / file.name).parent for file in result.files):
            files = [file for file in result.files if (folder / file.name).parent == place]
            stale = {*_for_other_dice(files, place), *_for_other_words(files, place)}
            if names := sorted(path.name for path in stale if path.resolve() not in current):
                warnings.append(
                    Message(
                        "{folder} still holds {names} from an earlier run, for other dice or "
                        "words. Do not mix old and new: delete, or give each run its own {--out}.",
                        folder=place,
                        names=names,
                    )
                )
        warnings += [
            Message("The dice that were in set.toml are kept as {file}.", file=folder / copy.name)
            for copy in sets_to_keep(result, folder)
        ]
    return warnings


def sets_to_keep(result: Result, folder: Path) -> Iterator[Artefact]:
    """A copy of each set about to be replaced, unless it is a design that nothing uses."""
    for file in result.files:
        target = folder / file.name
        old = _set_at(target) if target.name == SET_FILE else None
        if not old or (stamp := stamps.of_dice(old)) in _dice_of(result.files):
            continue
        is_used = any(stamp in stamps.found_at(path) for path in target.parent.iterdir())
        if is_used or not (file.is_disposable and file.is_disposable(old)):
            name = Path(file.name).with_stem(f"set-{stamp.partition(':')[2]}").as_posix()
            if not os.path.lexists(folder / name):
                yield Artefact(name, target.read_bytes(), "the earlier dice")


def _dice_of(files: Sequence[Artefact]) -> set[str]:
    return {stamps.of_dice(dice) for file in files for dice in file.made_for}


def _for_other_dice(files: Sequence[Artefact], place: Path) -> Iterator[Path]:
    ours = _dice_of(files)
    for path in place.glob("*") if ours else ():
        if path.name == SET_FILE and (dice := _set_at(path)):
            theirs = {stamps.of_dice(dice)}
        else:
            theirs = stamps.for_dice(stamps.found_at(path))
        if theirs and not theirs & ours:
            yield path


def _for_other_words(files: Sequence[Artefact], place: Path) -> Iterator[Path]:
    for file in files:
        target = place / Path(file.name).name
        if file.goes_with and target.is_file() and target.read_bytes() != file.data:
            yield from (path for pattern in file.goes_with for path in place.glob(pattern))


def _set_at(path: Path) -> DiceSet | None:
    try:
        return load_set(str(path.absolute()))
    except PropgenError:
        return None
