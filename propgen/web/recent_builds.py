"""The latest builds, kept in memory for the browser to fetch."""

import io
import secrets
import threading
import zipfile
from collections.abc import Sequence

from propgen.framework.prop import Artefact, Result
from propgen.limits import MEGABYTE

_MOST_BUILDS = 40
_MOST_BYTES = 300 * MEGABYTE


class RecentBuilds:
    def __init__(self) -> None:
        self._builds: dict[str, Sequence[Artefact]] = {}
        self._lock = threading.Lock()
        self.parts: dict[bytes, Result] = {}  # those that a later build may reuse

    def keep(self, files: Sequence[Artefact]) -> str:
        """Returns the unguessable ticket by which to fetch them."""
        ticket = secrets.token_urlsafe(16)
        with self._lock:
            self._builds[ticket] = files
            while len(self._builds) > 1 and self._is_overfull():
                del self._builds[next(iter(self._builds))]
        return ticket

    def fetch(self, ticket: str) -> Sequence[Artefact]:
        return self._builds.get(ticket, ())

    def clear(self) -> None:
        with self._lock:
            self._builds.clear()
            self.parts.clear()

    def _is_overfull(self) -> bool:
        size = sum(len(file.data) for files in self._builds.values() for file in files)
        return len(self._builds) > _MOST_BUILDS or size > _MOST_BYTES


def as_one_file(files: Sequence[Artefact], zip_name: str) -> Artefact:
    if len(files) == 1:
        return files[0]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(file.name)  # undated, so the same files give the same zip
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
    return Artefact(f"{zip_name}.zip", packed.getvalue(), "all the files")
