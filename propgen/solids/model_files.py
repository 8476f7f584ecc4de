"""Turns a checked layout into files, loading only the engines that those files need."""

from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from propgen.errors import PropgenError
from propgen.interrupts import uninterrupted
from propgen.messages import Message
from propgen.progress import track
from propgen.solids.layout import Labels, Layout
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import MeshEngine
from propgen.solids.plate import Plate

if TYPE_CHECKING:
    from cadquery import Solid

_LONGEST_TITLE = 200
_INSTALL_ADVICE = (
    "On Debian or Ubuntu, run `sudo apt install libgl1 libx11-6`; on Fedora, "
    "`sudo dnf install mesa-libGL libX11`; elsewhere, `pip install --force-reinstall cadquery`."
)


@dataclass
class ModelFiles:
    """One job. `engine` builds the STLs and the STEP; the 3MFs and the picture need only meshes."""

    layout: Layout
    title: str
    engine: str
    warnings: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        # XML cannot hold control characters, even escaped.
        printable = "".join(letter if letter.isprintable() else " " for letter in self.title)
        self.title = " ".join(printable.split())[:_LONGEST_TITLE] or "Dice"

    def make(self, formats: Collection[str]) -> dict[str, bytes]:
        wanted = set(formats)
        if not wanted & {"stl", "step"}:
            self.engine = "mesh"
        if self.engine == "cad" and (failure := _cad_failure()):
            self._do_without_cad(failure, wanted)
            wanted.discard("step")
        makers = {"png": self._picture, "stl": self._stls, "step": self._step, "3mf": self._plates}
        files: dict[str, bytes] = {}
        for name in track([name for name in makers if name in wanted], "Making the dice"):
            files |= makers[name]()
        return files

    def _do_without_cad(self, failure: str, wanted: set[str]) -> None:
        cause = f"CadQuery cannot load ({failure})"
        if wanted == {"step"}:
            raise PropgenError(
                "{cause}, and STEP needs it. {install_advice}",
                cause=cause,
                install_advice=_INSTALL_ADVICE,
                option="format",
            )
        self.engine = "mesh"
        self.warnings.append(
            Message(
                "{cause}, so the mesh engine made the dice. They print the same, but a STEP file "
                "needs CadQuery. {install_advice}",
                cause=cause,
                install_advice=_INSTALL_ADVICE,
            )
        )

    def _stls(self) -> dict[str, bytes]:
        bodies = self._cad_bodies() if self.engine == "cad" else self._bodies
        return {f"{name}.stl": body.to_stl() for name, body in bodies.items()}

    def _step(self) -> dict[str, bytes]:
        from propgen.solids.cad.step import assembly

        return {"dice.step": assembly(self._solids, self._plate.places, self.title)}

    def _plates(self) -> dict[str, bytes]:
        from propgen.solids.three_mf import InlaidDie, for_bambu, for_prusa

        plate, inlay = self._plate, self._mesh_engine.inlay
        if not plate.fits_any_bed:
            self.warnings.append(
                Message(
                    "The dice in the 3MF files cover {width:.0f} × {depth:.0f} mm. If that "
                    "overhangs your bed, use the slicer's Arrange, or print a few at a time.",
                    width=plate.width,
                    depth=plate.depth,
                )
            )
        dice = [
            InlaidDie(name, self._bodies[name].moved(place), inlay(die).moved(place))
            for (name, die), place in zip(self._dice.items(), plate.places, strict=True)
        ]
        return {
            "dice-prusa.3mf": for_prusa(dice, self.title),
            "dice-bambu.3mf": for_bambu(dice, self.title),
        }

    def _picture(self) -> dict[str, bytes]:
        from propgen.solids.picture.preview import preview

        return {"dice.png": preview(list(self._bodies.values()), self.layout.cube)}

    @property
    def _dice(self) -> dict[str, Labels]:
        return {f"die-{number}": die for number, die in enumerate(self.layout.dice, 1)}

    @property
    def _plate(self) -> Plate:
        return Plate(len(self.layout.dice), self.layout.size)

    @cached_property
    def _mesh_engine(self) -> MeshEngine:
        return MeshEngine(self.layout)

    @cached_property
    def _bodies(self) -> dict[str, Mesh]:
        return {name: self._mesh_engine.body(die) for name, die in self._dice.items()}

    @cached_property
    def _solids(self) -> "dict[str, Solid]":
        from propgen.solids.cad.engine import CadEngine

        engine = CadEngine(self.layout)
        return {name: engine.solid(die) for name, die in self._dice.items()}

    def _cad_bodies(self) -> dict[str, Mesh]:
        from propgen.solids.cad.engine import to_mesh

        return {name: to_mesh(solid, self.layout.cube) for name, solid in self._solids.items()}


def _cad_failure() -> str | None:
    """Why CadQuery will not load, if it will not. A missing system library is the usual cause."""
    try:
        # Stopped in mid-load, OpenCASCADE crashes or reports a failure of its own.
        with uninterrupted(then_stop=True):
            import_module("propgen.solids.cad.engine")
    except (ImportError, OSError) as error:
        return str(error).strip().partition("\n")[0] or type(error).__name__
    return None
