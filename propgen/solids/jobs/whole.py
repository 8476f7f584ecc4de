"""Dice that print in one piece, lying on a side or standing on fins."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

import numpy as np

from propgen.errors import PropgenError
from propgen.installation import why_no_cad
from propgen.interrupts import uninterrupted
from propgen.messages import Message
from propgen.solids.fins import FinStand
from propgen.solids.jobs.job import Files, PrintJob
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import MeshEngine
from propgen.solids.picture.exhibits import Exhibit, show_engraved, show_on_fins
from propgen.solids.plate import Plate
from propgen.solids.three_mf import InlaidDie, write_bambu_3mf, write_plain_3mf, write_prusa_3mf

if TYPE_CHECKING:
    from cadquery import Solid


class WholeDice(PrintJob):
    """`engine` builds the STLs and the STEP. The 3MFs and the picture need only meshes."""

    @property
    def volume(self) -> float:
        return sum(map(self._mesh_engine.measure_volume, self.layout.dice))

    def make(self, formats: Collection[str]) -> Files:
        wanted = set(formats)
        if not wanted & {"stl", "step"}:
            self.engine = "mesh"
        if self.engine == "cad" and (reason := _try_loading_cad()):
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
        return {
            "png": self._make_picture,
            "stl": self._make_stls,
            "step": self._make_step,
            "3mf": self._make_plates,
        }

    def _list_exhibits(self) -> list[Exhibit]:
        return [show_engraved(body, self.layout.cube) for body in self._bodies.values()]

    def _make_stls(self) -> Files:
        bodies = self._mesh_solids() if self.engine == "cad" else self._bodies
        return {f"{name}.stl": self._add_supports(body).to_stl() for name, body in bodies.items()}

    def _add_supports(self, body: Mesh) -> Mesh:
        """A die that lies flat needs none."""
        return body

    def _make_step(self) -> Files:
        from propgen.solids.cad.step import write_step

        return {"dice.step": write_step(self._solids, self._plate.places, self.title)}

    def _make_plates(self) -> Files:
        self.warnings += self._plate.warn_if_large("The dice in the 3MF files")
        dice = [
            InlaidDie(name, *(part.translate(place) for part in self._mesh_engine.make_inlaid(die)))
            for (name, die), place in zip(self._dice.items(), self._plate.places, strict=True)
        ]
        return {
            "dice-plain.3mf": write_plain_3mf(self._plate.arrange(self._bodies), self.title),
            "dice-prusa.3mf": write_prusa_3mf(dice, self.title),
            "dice-bambu.3mf": write_bambu_3mf(dice, self.title),
        }

    @property
    def _plate(self) -> Plate:
        return Plate(len(self._dice), (self.layout.size, self.layout.size), self.printer.bed)

    @cached_property
    def _mesh_engine(self) -> MeshEngine:
        return MeshEngine(self.layout)

    @cached_property
    def _bodies(self) -> dict[str, Mesh]:
        return {name: self._mesh_engine.make_body(die) for name, die in self._dice.items()}

    @cached_property
    def _solids(self) -> "dict[str, Solid]":
        from propgen.solids.cad.engine import CadEngine

        engine = CadEngine(self.layout, self._mesh_engine.engraving)
        return {name: engine.make_solid(die) for name, die in self._dice.items()}

    def _mesh_solids(self) -> dict[str, Mesh]:
        from propgen.solids.cad.engine import to_meshes

        meshes = to_meshes(list(self._solids.values()), self.layout.cube)
        return dict(zip(self._solids, meshes, strict=True))


class FinnedDice(WholeDice):
    """Dice that stand on a corner. The STEP is for editing, so it has no fins."""

    @property
    def volume(self) -> float:
        return super().volume + len(self._dice) * float(self._stand.supports.volume())

    def _list_exhibits(self) -> list[Exhibit]:
        return [show_on_fins(body, self._stand) for body in self._bodies.values()]

    def _add_supports(self, body: Mesh) -> Mesh:
        return self._stand.mount(body)

    def _make_plates(self) -> Files:
        dice = {name: self._add_supports(body) for name, body in self._bodies.items()}
        width, depth, _ = 2 * np.abs(dice["die-1"].vertices).max(axis=0)
        plate = Plate(len(dice), (width, depth), self.printer.bed)
        self.warnings += plate.warn_if_large("The dice in the 3MF file")
        return {"dice-plain.3mf": write_plain_3mf(plate.arrange(dice), self.title)}

    @cached_property
    def _stand(self) -> FinStand:
        return FinStand(self.layout.cube, self.printer.fin_contact)


def _try_loading_cad() -> Message | None:
    """Load the CAD engine, and return the reason if that fails."""
    try:
        # Stopped in mid-load, OpenCASCADE crashes or reports a failure of its own.
        with uninterrupted(then_stop=True):
            import_module("propgen.solids.cad.engine")
    except (ImportError, OSError) as error:
        return why_no_cad(error)
    return None
