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


def warn_of_leftovers(result: Result, folder: Path) -> list[Message]:
    """Names the earlier files that will no longer match, once this result is written."""
    warnings = []
    with suppress(OSError):  # the writer says what is wrong with the folder
        current = {(folder / file.name).resolve() for file in result.files}
        current.update(path.resolve() for path in result.inputs)
        for place in dict.fromkeys((folder / file.name).parent for file in result.files):
            files = [file for file in result.files if (folder / file.name).parent == place]
            stale = {*_find_other_dice(files, place), *_find_other_words(files, place)}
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
            for copy in copy_replaced_sets(result, folder)
        ]
    return warnings


def copy_replaced_sets(result: Result, folder: Path) -> Iterator[Artefact]:
    """A copy of each set about to be replaced, unless it is a design that nothing uses."""
    for file in result.files:
        target = folder / file.name
        old = _read_set(target) if target.name == SET_FILE else None
        if not old or (stamp := stamps.identify_dice(old)) in _list_dice_stamps(result.files):
            continue
        is_used = any(stamp in stamps.find_in_file(path) for path in target.parent.iterdir())
        if is_used or not (file.is_disposable and file.is_disposable(old)):
            name = Path(file.name).with_stem(f"set-{stamp.removeprefix(stamps.DICE)}").as_posix()
            if not os.path.lexists(folder / name):
                yield Artefact(name, target.read_bytes(), "the earlier dice")


def _list_dice_stamps(files: Sequence[Artefact]) -> set[str]:
    return {stamps.identify_dice(dice) for file in files for dice in file.made_for}


def _find_other_dice(files: Sequence[Artefact], place: Path) -> Iterator[Path]:
    """The files already there that were made for other dice than these files were."""
    ours = _list_dice_stamps(files)
    for path in place.glob("*") if ours else ():
        if path.name == SET_FILE and (dice := _read_set(path)):
            theirs = {stamps.identify_dice(dice)}
        else:
            theirs = {each for each in stamps.find_in_file(path) if each.startswith(stamps.DICE)}
        if theirs and not theirs & ours:
            yield path


def _find_other_words(files: Sequence[Artefact], place: Path) -> Iterator[Path]:
    """The files already there that go with an earlier version of one of these."""
    for file in files:
        target = place / Path(file.name).name
        if file.goes_with and target.is_file() and target.read_bytes() != file.data:
            yield from (path for pattern in file.goes_with for path in place.glob(pattern))


def _read_set(path: Path) -> DiceSet | None:
    try:
        return load_set(str(path.absolute()))
    except PropgenError:
        return None
