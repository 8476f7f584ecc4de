"""The latest builds, kept in memory for the browser to fetch and for the next kit to reuse."""

import io
import pickle
import secrets
import threading
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from propgen.framework.prop import Artefact, Prop, Result
from propgen.limits import MEGABYTE
from propgen.recipes import kit
from propgen.recipes.recipe import Step
from propgen.tricks.dice import DiceSet

_MOST_BUILDS = 40
_MOST_STEPS = 10
_MOST_BYTES = 300 * MEGABYTE


class RecentBuilds:
    def __init__(self) -> None:
        self._builds: dict[str, Sequence[Artefact]] = {}
        self._lock = threading.Lock()
        self._steps: dict[bytes, Result] = {}  # of kits, the longest unused first

    def keep(self, files: Sequence[Artefact]) -> str:
        """Keep a build's files, and return the unguessable ticket by which to fetch them."""
        ticket = secrets.token_urlsafe(16)
        with self._lock:
            self._builds[ticket] = files
            while len(self._builds) > 1 and self._is_overfull():
                del self._builds[next(iter(self._builds))]
        return ticket

    def fetch(self, ticket: str) -> Sequence[Artefact]:
        return self._builds.get(ticket, ())

    def add_memory(self, prop: Prop[Any]) -> Prop[Any]:
        """Let a kit reuse its earlier steps, so that correcting a word remakes only its crib."""
        if prop is not kit.PROP:
            return prop
        return replace(prop, build=partial(kit.build, make_step=self.make_step))

    def make_step(self, step: Step, dice: DiceSet | None) -> Result:
        """Make a recipe's step, unless the same one was made lately.

        A user's file is known by its path, which is new for each request, so none goes stale.
        """
        key = pickle.dumps((step, dice))  # tells apart even what `==` passes over
        earlier = self._steps.pop(key, None)  # so that it goes back in as the latest
        result = self._steps[key] = earlier or step.make(dice)
        for oldest in [*self._steps][:-_MOST_STEPS]:
            self._steps.pop(oldest, None)
        return result

    def clear(self) -> None:
        with self._lock:
            self._builds.clear()
            self._steps.clear()

    def _is_overfull(self) -> bool:
        size = sum(len(file.data) for files in self._builds.values() for file in files)
        return len(self._builds) > _MOST_BUILDS or size > _MOST_BYTES


def zip_if_several(files: Sequence[Artefact], zip_name: str) -> Artefact:
    if len(files) == 1:
        return files[0]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(file.name)  # undated, so the same files give the same zip
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
    return Artefact(f"{zip_name}.zip", packed.getvalue(), "all the files")
