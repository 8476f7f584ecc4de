"""A pinhole camera that looks down at a table from the front."""

from dataclasses import dataclass, replace
from math import cos, radians, sin
from typing import Self

import numpy as np

from propgen.solids.picture.raster import Floats

_DISTANCE = 3.2  # in widths of the scene: far enough that a cube still looks square
_FILL = np.array([0.86, 0.84])  # of the picture's width and height


@dataclass(frozen=True)
class Camera:
    eye: Floats
    forward: Floats
    focal_length: float  # in pixels
    centre: Floats  # the pixel straight ahead

    @classmethod
    def frame(cls, points: Floats, elevation: float, width: int, height: int) -> Self:
        """Return a camera that shows all the points, looking down by `elevation` degrees."""
        forward = np.array([0, cos(radians(elevation)), -sin(radians(elevation))])
        eye = points.mean(axis=0) - forward * _DISTANCE * np.ptp(points, axis=0).max()
        unit = cls(eye, forward, 1, np.zeros(2))
        seen, size = unit.project(points)[:, :2], np.array([width, height])
        zoom = (_FILL * size / np.ptp(seen, axis=0)).min()
        middle = (seen.min(axis=0) + seen.max(axis=0)) / 2
        return replace(unit, focal_length=zoom, centre=size / 2 - zoom * middle)

    def project(self, points: Floats) -> Floats:
        """Return each point's pixel, and its nearness: one over its distance ahead."""
        seen = (points - self.eye) @ self._axes.T
        nearness = 1 / seen[:, 2:]
        return np.hstack([self.centre + self.focal_length * seen[:, :2] * nearness, nearness])

    def cast_rays(self, pixels: Floats) -> Floats:
        """Return the direction from the eye through each pixel."""
        across = (pixels - self.centre) / self.focal_length @ self._axes[:2]
        return np.asarray(across + self.forward)

    @property
    def _axes(self) -> Floats:
        """Right, down and forward."""
        return np.array([(1, 0, 0), np.cross(self.forward, (1, 0, 0)), self.forward])
