"""A hidden folder in which files are written whole before any takes its place."""

import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_PREFIX = ".propgen-"
_LOCK = "lock"


@contextmanager
def staging_in(folder: Path) -> Iterator[Path]:
    """Yields a new staging folder, having cleared away any that a killed run left behind."""
    for earlier in folder.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if not earlier.is_symlink():
                _clear_if_abandoned(earlier)
    # Not mkdtemp: on Windows, the files would keep its owner-only permissions.
    staging = folder / f"{_PREFIX}{secrets.token_hex(4)}"
    staging.mkdir()
    try:
        with (staging / _LOCK).open("wb") as lock:
            with suppress(OSError):  # not every file system has locks
                _hold(lock)
            yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _clear_if_abandoned(staging: Path) -> None:
    """Raises OSError if its run is still writing."""
    with (staging / _LOCK).open("ab") as lock:
        _hold(lock)
    (staging / _LOCK).unlink()  # Windows refuses this while another run has it open
    shutil.rmtree(staging)


def _hold(lock: BinaryIO) -> None:
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
