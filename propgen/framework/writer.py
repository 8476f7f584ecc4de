"""The one place that writes files: all of them or none, and never over a user's own work."""

import errno
import os
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from propgen.errors import PropgenError
from propgen.framework.prop import Artefact, Result
from propgen.interrupts import uninterrupted

_ADVICE = {
    errno.ENOSPC: "Free some space, or choose another folder with --out.",
    errno.EEXIST: "A file is in the way. Name a folder with --out.",
    errno.ENOTDIR: "A file is in the way. Name a folder with --out.",
}
_USUAL_ADVICE = "Choose a folder that you can write to with --out, and close any open copies."


def write(result: Result, folder: str | Path = "output") -> list[Path]:
    """Write a result's files into a folder, and return their paths."""
    files, folder = result.files, Path(folder)
    targets = [folder / file.name for file in files]
    try:
        for file, target in zip(files, targets, strict=True):
            _check_replaceable(file, target, result.inputs)
        if files:
            _write_all(files, targets, folder)
    except OSError as error:
        raise PropgenError(
            f"Cannot write to {folder}: {error.strerror}. Earlier files are unchanged. "
            + _ADVICE.get(error.errno or 0, _USUAL_ADVICE)
        ) from None
    return targets


def leftovers(result: Result, folder: Path) -> list[str]:
    """Warnings of earlier files that will no longer match, once this result is written."""
    current = {(folder / file.name).resolve() for file in result.files}
    current.update(path.resolve() for path in result.inputs)
    warnings = []
    for file in result.files:
        target = folder / file.name
        if file.goes_with and os.access(target, os.R_OK) and target.is_file():
            beside = (path for pattern in file.goes_with for path in target.parent.glob(pattern))
            stale = sorted(path.name for path in beside if path.resolve() not in current)
            if stale and target.read_bytes() != file.data:
                warnings.append(
                    f"{target.parent} still holds {', '.join(stale)} from an earlier run. Do not "
                    f"use with the new {target.name}: delete, or give each run its own --out."
                )
    return warnings


def _check_replaceable(file: Artefact, target: Path, inputs: Sequence[Path]) -> None:
    if not target.exists():
        return
    if target.is_dir():
        reason = "is a folder"
    elif any(source.exists() and target.samefile(source) for source in inputs):
        reason = "is an input of this command"
    elif (
        file.is_unedited and (old := target.read_bytes()) != file.data and not file.is_unedited(old)
    ):
        reason = "has been edited"
    else:
        return
    raise PropgenError(
        f"{target} {reason}, so it will not be overwritten, and nothing was written. "
        "Move it, or choose another folder with --out."
    )


def _write_all(files: Sequence[Artefact], targets: Sequence[Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    staging = Path(tempfile.mkdtemp(prefix=".propgen-", dir=folder))
    try:
        staged = [staging / str(number) for number in range(len(files))]
        for file, path in zip(files, staged, strict=True):
            with path.open("wb") as stream:
                stream.write(file.data)
                stream.flush()
                os.fsync(stream.fileno())
        with uninterrupted(then_stop=False):  # or old and new files would be left mixed
            _swap_in(staged, targets)
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _swap_in(staged: Sequence[Path], targets: Sequence[Path]) -> None:
    """If one file is locked, as an open PDF is on Windows, put back those already replaced."""
    replaced: list[tuple[Path, Path]] = []
    try:
        for new, target in zip(staged, targets, strict=True):
            target.parent.mkdir(parents=True, exist_ok=True)
            earlier = new.with_suffix(".earlier")
            if target.exists():
                shutil.copy2(target, earlier)
            new.replace(target)
            replaced.append((earlier, target))
    except OSError:
        for earlier, target in replaced:
            if earlier.exists():
                earlier.replace(target)
            else:
                target.unlink()
        raise
