"""The one place that writes files: all of them or none, and never over a user's own work."""

import errno
import os
import shutil
from collections.abc import Sequence
from pathlib import Path

from propgen.errors import PropgenError
from propgen.framework import stamps
from propgen.framework.leftovers import sets_to_keep
from propgen.framework.prop import Artefact, Result
from propgen.framework.staging import staging_in
from propgen.interrupts import uninterrupted
from propgen.messages import Message

_IN_THE_WAY = Message("A file is in the way. Name a folder with {--out}.")
_ADVICE = {
    errno.ENOSPC: Message("Free some space, or choose another folder with {--out}."),
    errno.ENAMETOOLONG: Message("Choose a shorter name with {--out}."),
    errno.EEXIST: _IN_THE_WAY,
    errno.ENOTDIR: _IN_THE_WAY,
}
_USUAL_ADVICE = Message(
    "Choose a folder that you can write to with {--out}, and close any open copies."
)


def write(result: Result, folder: str | Path = "output") -> list[Path]:
    """Write a result's files into a folder, and return their paths."""
    folder = Path(folder)
    try:
        for file in result.files:
            _check_replaceable(file, folder / file.name, result.inputs)
        if files := [*sets_to_keep(result, folder), *result.files]:
            _write_all(files, folder)
    except OSError as error:
        raise PropgenError(
            "Cannot write to {folder}: {cause}. Earlier files are unchanged. {advice}",
            folder=folder,
            cause=error.strerror,
            advice=_ADVICE.get(error.errno or 0, _USUAL_ADVICE),
        ) from None
    return [folder / file.name for file in result.files]


def _check_replaceable(file: Artefact, target: Path, inputs: Sequence[Path]) -> None:
    if not target.exists():
        return
    if target.is_dir():
        reason = "is a folder"
    elif any(source.exists() and target.samefile(source) for source in inputs):
        reason = "is an input of this command"
    elif _is_edited(file, target):
        reason = "has been edited"
    else:
        return
    raise PropgenError(
        "{target} {reason}, so it will not be overwritten, and nothing was written. Move it, or "
        "choose another folder with {--out}.",
        target=target,
        reason=reason,
    )


def _is_edited(file: Artefact, target: Path) -> bool:
    """A table has no room for a checksum, so the PDFs that were written with it hold one."""
    if not file.is_unedited or (old := target.read_bytes()) == file.data or file.is_unedited(old):
        return False
    stamp = stamps.of_content(old)
    return not any(stamp in stamps.found_at(path) for path in target.parent.glob("*.pdf"))


def _write_all(files: Sequence[Artefact], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with staging_in(folder) as staging:
        staged = [staging / str(number) for number in range(len(files))]
        for file, path in zip(files, staged, strict=True):
            with path.open("wb") as stream:
                stream.write(file.data)
                stream.flush()
                os.fsync(stream.fileno())
        with uninterrupted(then_stop=False):  # or old and new files would be left mixed
            _swap_in(staged, [folder / file.name for file in files])


def _swap_in(staged: Sequence[Path], targets: Sequence[Path]) -> None:
    """If one file is locked, as an open PDF is on Windows, put back those already replaced."""
    replaced: list[tuple[Path, Path]] = []
    try:
        for new, target in zip(staged, targets, strict=True):
            target.parent.mkdir(parents=True, exist_ok=True)
            earlier = new.with_suffix(".earlier")
            if _replace(new, target, earlier):
                replaced.append((earlier, target))
    except (OSError, PropgenError):
        for earlier, target in replaced:
            if earlier.exists():
                earlier.replace(target)
            else:
                target.unlink()
        raise


def _replace(new: Path, target: Path, earlier: Path) -> bool:
    """Keeps a copy as `earlier`. False if the target is locked but holds these bytes already."""
    if not target.exists():
        new.replace(target)
        return True
    try:
        shutil.copy2(target, earlier)
        new.replace(target)
    except PermissionError:
        if earlier.exists() and earlier.read_bytes() == new.read_bytes():
            return False
        raise PropgenError(
            "{file} is open in another program, or is read-only, so nothing was written. Close it "
            "and try again, or choose another folder with {--out}.",
            file=target,
        ) from None
    return True
