"""The one place that writes files: all of them or none, and never over a user's own work."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from propgen.errors import PropgenError
from propgen.framework import stamps
from propgen.framework.leftovers import copy_replaced_sets
from propgen.framework.prop import Artefact, Result
from propgen.interrupts import uninterrupted
from propgen.messages import Message

_STAGING_PREFIX = ".propgen-"
_LOCK = "lock"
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
        if files := [*copy_replaced_sets(result, folder), *result.files]:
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
    if not file.is_unedited or (old := target.read_bytes()) == file.data or file.is_unedited(old):
        return False
    # A table has no room for a checksum, so the PDFs that were written with it hold one.
    stamp = stamps.identify_content(old)
    return not any(stamp in stamps.find_in_file(path) for path in target.parent.glob("*.pdf"))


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
    """Move each file into place. If one is locked, as an open PDF is on Windows, undo the rest."""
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
    """Replace the target, keeping a copy as `earlier`. False if it is locked but already right."""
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


@contextmanager
def staging_in(folder: Path) -> Iterator[Path]:
    """Yield a new hidden folder, in which files are written whole before any takes its place.

    Any such folder that a killed run left behind is cleared away first.
    """
    for earlier in folder.glob(f"{_STAGING_PREFIX}*"):
        with suppress(OSError):
            if not earlier.is_symlink():
                _clear_if_abandoned(earlier)
    # Not mkdtemp: on Windows, the files would keep its owner-only permissions.
    staging = folder / f"{_STAGING_PREFIX}{secrets.token_hex(4)}"
    staging.mkdir()
    try:
        with (staging / _LOCK).open("wb") as lock:
            with suppress(OSError):  # not every file system has locks
                _take_lock(lock)
            yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _clear_if_abandoned(staging: Path) -> None:
    """Remove a staging folder, or raise OSError if its run is still writing."""
    with (staging / _LOCK).open("ab") as lock:
        _take_lock(lock)
    (staging / _LOCK).unlink()  # Windows refuses this while another run has it open
    shutil.rmtree(staging)


def _take_lock(lock: BinaryIO) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
