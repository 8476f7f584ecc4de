"""The blank of a die: a cube with rounded edges, centred on the z axis and resting on z = 0."""

from dataclasses import dataclass
from math import pi

import numpy as np
from numpy.typing import NDArray

Direction = tuple[int, int, int]


@dataclass(frozen=True)
class Side:
    """Which ways are right and up for someone reading this side from outside."""

    right: Direction
    up: Direction

    @property
    def outward(self) -> NDArray[np.float64]:
        return np.cross(self.right, self.up).astype(np.float64)


TOP = Side(right=(1, 0, 0), up=(0, 1, 0))
FRONT = Side(right=(1, 0, 0), up=(0, 0, 1))
RIGHT = Side(right=(0, 1, 0), up=(0, 0, 1))
BACK = Side(right=(-1, 0, 0), up=(0, 0, 1))
LEFT = Side(right=(0, -1, 0), up=(0, 0, 1))
BOTTOM = Side(right=(1, 0, 0), up=(0, -1, 0))
SIDES = (TOP, FRONT, RIGHT, BACK, LEFT, BOTTOM)


@dataclass(frozen=True)
class Cube:
    size: float
    fillet: float

    @property
    def flat(self) -> float:
        """The width of a side between its fillets."""
        return self.size - 2 * self.fillet

    @property
    def centre(self) -> NDArray[np.float64]:
        return np.array([0, 0, self.size / 2])

    @property
    def volume(self) -> float:
        flat, radius = self.flat, self.fillet
        return flat**3 + 6 * flat**2 * radius + 3 * pi * flat * radius**2 + 4 / 3 * pi * radius**3

    @property
    def chord_error(self) -> float:
        """How far a facet may lie from a fillet. This much costs under 0.05% of the volume."""
        return self.size / 5000

    def middle_of(self, side: Side) -> NDArray[np.float64]:
        return self.centre + side.outward * self.size / 2

    def depth_of(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """How far each point lies below the nearest flat side."""
        return np.asarray(self.size / 2 - np.abs(points - self.centre).max(axis=1))

    def beyond_core(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """The way to each point from the sharp inner cube that the fillets are centred on."""
        from_centre = points - self.centre
        return np.asarray(from_centre - from_centre.clip(-self.flat / 2, self.flat / 2))

    def on_fillet(self, points: NDArray[np.float64]) -> NDArray[np.bool_]:
        return np.asarray((np.abs(self.beyond_core(points)) > 1e-6).sum(axis=1) > 1)
