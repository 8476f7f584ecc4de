"""Dice that print as a plate of tiles and a plate of cores."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property

from propgen.solids.cube import SIDES
from propgen.solids.jobs.job import Files, PrintJob
from propgen.solids.layout import TILE_BODY
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import to_mesh
from propgen.solids.picture.exhibits import Exhibit, show_tiled
from propgen.solids.plate import Plate
from propgen.solids.three_mf import write_plain_3mf
from propgen.solids.tiles import Tiling

_TILE_GAP = 3.0  # mm: tiles need no brim


class TiledDice(PrintJob):
    """There is no STEP, so all comes from the mesh engine."""

    @property
    def volume(self) -> float:
        return sum(part.volume for part in (*self._tiles.values(), *self._cores.values()))

    def make(self, formats: Collection[str]) -> Files:
        self.engine = "mesh"
        self.warnings += self._tile_plate.warn_if_large("The tiles")
        return super().make(formats)

    @property
    def _makers(self) -> Mapping[str, Callable[[], Files]]:
        return {"png": self._make_picture, "stl": self._make_stls, "3mf": self._make_plates}

    def _list_exhibits(self) -> list[Exhibit]:
        *whole, last = self.layout.dice
        apart = show_tiled(last, self._tiling, gap=self.layout.size / 4)
        return [*(show_tiled(die, self._tiling) for die in whole), apart]

    def _make_stls(self) -> Files:
        return {
            "tiles.stl": Mesh.from_parts([*self._tiles.values()]).to_stl(),
            "cores.stl": Mesh.from_parts([*self._cores.values()]).to_stl(),
        }

    def _make_plates(self) -> Files:
        return {
            "tiles.3mf": write_plain_3mf(self._tiles, self.title, swap_at=TILE_BODY),
            "cores.3mf": write_plain_3mf(self._cores, self.title),
        }

    @cached_property
    def _tiling(self) -> Tiling:
        return Tiling(self.layout)

    @property
    def _tile_plate(self) -> Plate:
        """A row for each die, unless there are too many for that."""
        size, bed = self.layout.size, self.printer.bed._replace(gap=_TILE_GAP)
        return Plate(len(SIDES) * len(self._dice), (size, size), bed, least_columns=len(SIDES))

    @cached_property
    def _tiles(self) -> dict[str, Mesh]:
        tiles = {
            f"{name} tile {number} ({label})": to_mesh(self._tiling.make_tile(label))
            for name, die in self._dice.items()
            for number, label in enumerate(die, 1)
        }
        return self._tile_plate.arrange(tiles)

    @cached_property
    def _cores(self) -> dict[str, Mesh]:
        core, size, count = to_mesh(self._tiling.core), self.layout.size, len(self._dice)
        cores = {f"core {number}": core for number in range(1, count + 1)}
        return Plate(count, (size, size), self.printer.bed).arrange(cores)
