"""The blank of a die: a cube with shaped edges, centred on the z axis and resting on z = 0."""

from dataclasses import dataclass
from itertools import product
from math import pi, sqrt

import numpy as np
from numpy.typing import NDArray

Direction = tuple[int, int, int]

CORNERS = np.array(list(product((-1, 1), repeat=3)))


@dataclass(frozen=True)
class Side:
    """Which ways are right and up for someone reading this side from outside."""

    right: Direction
    up: Direction

    @property
    def outward(self) -> NDArray[np.float64]:
        return np.cross(self.right, self.up).astype(np.float64)

    @property
    def axes(self) -> NDArray[np.float64]:
        """The rotation that turns what faces up to face this way."""
        return np.column_stack([self.right, self.up, self.outward])


TOP = Side(right=(1, 0, 0), up=(0, 1, 0))
FRONT = Side(right=(1, 0, 0), up=(0, 0, 1))
RIGHT = Side(right=(0, 1, 0), up=(0, 0, 1))
BACK = Side(right=(-1, 0, 0), up=(0, 0, 1))
LEFT = Side(right=(0, -1, 0), up=(0, 0, 1))
BOTTOM = Side(right=(1, 0, 0), up=(0, -1, 0))
SIDES = (TOP, FRONT, RIGHT, BACK, LEFT, BOTTOM)


@dataclass(frozen=True)
class Cube:
    """A cube whose twelve edges are all sharp, all round or all bevelled.

    A flat bevel is the only edge that overhangs by no more than 45° on whichever side it lies.
    """

    size: float
    edge: float  # how far the rounding or the bevel reaches into each side
    bevelled: bool = False

    @property
    def flat(self) -> float:
        """The width of a side between its edges."""
        return self.size - 2 * self.edge

    @property
    def is_rounded(self) -> bool:
        return self.edge > 0 and not self.bevelled

    @property
    def edge_depth(self) -> float:
        """How far the middle of an edge lies below each of its two sides."""
        return self.edge * (1 / 2 if self.bevelled else 1 - 1 / sqrt(2))

    @property
    def corner_depth(self) -> float:
        """How far a corner lies below each of its three sides."""
        return self.edge * (1 / 2 if self.bevelled else 1 - 1 / sqrt(3))

    @property
    def centre(self) -> NDArray[np.float64]:
        return np.array([0, 0, self.size / 2])

    @property
    def volume(self) -> float:
        if self.bevelled:
            return self.size**3 - 6 * self.size * self.edge**2 + 6 * self.edge**3
        flat, radius = self.flat, self.edge
        return flat**3 + 6 * flat**2 * radius + 3 * pi * flat * radius**2 + 4 / 3 * pi * radius**3

    @property
    def chord_error(self) -> float:
        """How far a facet may lie from a fillet. This much costs under 0.05% of the volume."""
        return self.size / 5000

    def middle_of(self, side: Side) -> NDArray[np.float64]:
        return self.centre + side.outward * self.size / 2

    def list_bevelled_faces(self) -> list[NDArray[np.float64]]:
        """Return each side's and bevel's corners, in order. Three bevels meet in a point."""
        half, flat, tip = self.size / 2, self.flat / 2, self.size / 2 - self.corner_depth
        side = [(flat, flat, half), (-flat, flat, half), (-flat, -flat, half), (flat, -flat, half)]
        end = [(half, flat, flat), (tip, tip, tip), (flat, flat, half)]
        bevel = [*end, *((x, -y, z) for x, y, z in reversed(end))]
        sides = [np.array(side) @ each.axes.T for each in SIDES]
        bevels = [
            np.roll(np.array(bevel) * (x, 1, z), turn, axis=1)
            for x, z, turn in product((-1, 1), (-1, 1), range(3))
        ]
        return [face + self.centre for face in (*sides, *bevels)]

    def point_outward(self, points: NDArray[np.float64]) -> NDArray[np.float64]:
        """Return the way to each point from the sharp inner cube on which round edges centre."""
        from_centre = points - self.centre
        return np.asarray(from_centre - from_centre.clip(-self.flat / 2, self.flat / 2))
