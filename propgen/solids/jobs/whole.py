"""Dice that print in one piece, lying on a side."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from propgen.errors import PropgenError
from propgen.installation import why_no_cad
from propgen.interrupts import uninterrupted
from propgen.messages import Message
from propgen.solids.jobs.job import Files, PrintJob
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import MeshEngine
from propgen.solids.plate import Plate

if TYPE_CHECKING:
    from cadquery import Solid


class WholeDice(PrintJob):
    """`engine` builds the STLs and the STEP. The 3MFs and the picture need only meshes."""

    @property
    def volume(self) -> float:
        return sum(map(self._mesh_engine.volume_of, self.layout.dice))

    def make(self, formats: Collection[str]) -> Files:
        wanted = set(formats)
        if not wanted & {"stl", "step"}:
            self.engine = "mesh"
        if self.engine == "cad" and (reason := _why_cad_will_not_load()):
            if wanted == {"step"}:
                raise PropgenError(reason, option="format")
            self.engine = "mesh"
            self.warnings.append(
                Message("The mesh engine made the dice, which print the same. {why}", why=reason)
            )
            wanted.discard("step")
        return super().make(wanted)

    @property
    def _makers(self) -> Mapping[str, Callable[[], Files]]:
        return {"png": self._picture, "stl": self._stls, "step": self._step, "3mf": self._plates}

    def _picture(self) -> Files:
        from propgen.solids.picture.exhibits import engraved
        from propgen.solids.picture.preview import preview

        dice = [engraved(body, self.layout.cube) for body in self._bodies.values()]
        return {"dice.png": preview(dice)}

    def _stls(self) -> Files:
        bodies = self._cad_bodies() if self.engine == "cad" else self._bodies
        return {f"{name}.stl": self._ready_to_print(body).to_stl() for name, body in bodies.items()}

    def _ready_to_print(self, body: Mesh) -> Mesh:
        return body

    def _step(self) -> Files:
        from propgen.solids.cad.step import assembly

        return {"dice.step": assembly(self._solids, self._plate.places, self.title)}

    def _plates(self) -> Files:
        from propgen.solids.three_mf import InlaidDie, for_any_slicer, for_bambu, for_prusa

        self.warnings += self._plate.warn_if_large("The dice in the 3MF files")
        dice = [
            InlaidDie(name, *(part.moved(place) for part in self._mesh_engine.inlay(die)))
            for (name, die), place in zip(self._dice.items(), self._plate.places, strict=True)
        ]
        return {
            "dice-plain.3mf": for_any_slicer(self._plate.holding(self._bodies), self.title),
            "dice-prusa.3mf": for_prusa(dice, self.title),
            "dice-bambu.3mf": for_bambu(dice, self.title),
        }

    @property
    def _plate(self) -> Plate:
        return Plate(len(self._dice), (self.layout.size, self.layout.size), self.printer.bed)

    @cached_property
    def _mesh_engine(self) -> MeshEngine:
        return MeshEngine(self.layout)

    @cached_property
    def _bodies(self) -> dict[str, Mesh]:
        return {name: self._mesh_engine.body(die) for name, die in self._dice.items()}

    @cached_property
    def _solids(self) -> "dict[str, Solid]":
        from propgen.solids.cad.engine import CadEngine

        engine = CadEngine(self.layout, self._mesh_engine.engraving)
        return {name: engine.solid(die) for name, die in self._dice.items()}

    def _cad_bodies(self) -> dict[str, Mesh]:
        from propgen.solids.cad.engine import to_meshes

        meshes = to_meshes(list(self._solids.values()), self.layout.cube)
        return dict(zip(self._solids, meshes, strict=True))


def _why_cad_will_not_load() -> Message | None:
    try:
        # Stopped in mid-load, OpenCASCADE crashes or reports a failure of its own.
        with uninterrupted(then_stop=True):
            import_module("propgen.solids.cad.engine")
    except (ImportError, OSError) as error:
        return why_no_cad(error)
    return None
