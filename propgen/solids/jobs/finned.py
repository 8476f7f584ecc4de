"""Dice that print standing on a corner."""

from functools import cached_property

import numpy as np

from propgen.solids.fins import FinStand
from propgen.solids.jobs.job import Files
from propgen.solids.jobs.whole import WholeDice
from propgen.solids.mesh import Mesh
from propgen.solids.plate import Plate


class FinnedDice(WholeDice):
    """The STEP is for editing, so its dice are bare."""

    @property
    def volume(self) -> float:
        return super().volume + len(self._dice) * float(self._stand.supports.volume())

    def _picture(self) -> Files:
        from propgen.solids.picture.exhibits import on_fins
        from propgen.solids.picture.preview import FROM_THE_SIDE, preview

        dice = [on_fins(body, self._stand) for body in self._bodies.values()]
        return {"dice.png": preview(dice, FROM_THE_SIDE)}

    def _ready_to_print(self, body: Mesh) -> Mesh:
        return self._stand.holding(body)

    def _plates(self) -> Files:
        from propgen.solids.three_mf import for_any_slicer

        dice = {name: self._ready_to_print(body) for name, body in self._bodies.items()}
        width, depth, _ = 2 * np.abs(dice["die-1"].vertices).max(axis=0)
        plate = Plate(len(dice), (width, depth), self.printer.bed)
        self.warnings += plate.warn_if_large("The dice in the 3MF file")
        return {"dice-plain.3mf": for_any_slicer(plate.holding(dice), self.title)}

    @cached_property
    def _stand(self) -> FinStand:
        return FinStand(self.layout.cube, self.printer.fin_contact)
