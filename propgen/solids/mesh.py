"""Triangle meshes, and binary STL."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

BODY_COLOUR, DIGIT_COLOUR = "#C21F2B", "#FFFAF0"  # in the picture and the two-colour plates

_STL_HEADER = b"propgen, millimetres".ljust(80)
_STL_FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
_WELD = 1e-5  # mm


@dataclass(frozen=True)
class Mesh:
    vertices: NDArray[np.float64]
    triangles: NDArray[np.int64]  # anticlockwise seen from outside

    @classmethod
    def from_stl(cls, stl: bytes) -> Self:
        """Weld a binary STL's corners, and drop the triangles that collapse to a line."""
        corners = np.frombuffer(stl, _STL_FACET, offset=84)["corners"].reshape(-1, 3)
        cells = np.rint(corners.astype(np.float64) / _WELD).astype(np.int64)
        order = np.lexsort(cells.T)
        is_new = np.r_[True, np.diff(cells[order], axis=0).any(axis=1)]
        numbers = np.empty(len(order), np.int64)
        numbers[order] = np.cumsum(is_new) - 1
        triangles = numbers.reshape(-1, 3)
        distinct = (triangles != np.roll(triangles, 1, axis=1)).all(axis=1)
        return cls(corners[order[is_new]].astype(np.float64), triangles[distinct])

    @classmethod
    def from_parts(cls, parts: Sequence["Mesh"]) -> Self:
        """Put meshes together, with their triangles in order, and sharing no vertex."""
        firsts = np.cumsum([0, *(len(part.vertices) for part in parts[:-1])])
        triangles = [part.triangles + first for part, first in zip(parts, firsts, strict=True)]
        return cls(np.vstack([part.vertices for part in parts]), np.vstack(triangles))

    @property
    def volume(self) -> float:
        return float(np.linalg.det(self.corners).sum() / 6)

    @property
    def corners(self) -> NDArray[np.float64]:
        return self.vertices[self.triangles]

    @property
    def normals(self) -> NDArray[np.float64]:
        a, b, c = self.corners.transpose(1, 0, 2)
        across = np.cross(b - a, c - a)
        return np.asarray(across / np.linalg.norm(across, axis=1, keepdims=True))

    def translate(self, offset: ArrayLike) -> "Mesh":
        return Mesh(self.vertices + np.asarray(offset), self.triangles)

    def rotate(self, rotation: NDArray[np.float64]) -> "Mesh":
        return Mesh(self.vertices @ rotation.T, self.triangles)

    def to_stl(self) -> bytes:
        facets = np.zeros(len(self.triangles), _STL_FACET)
        facets["normal"], facets["corners"] = self.normals, self.corners
        return _STL_HEADER + len(facets).to_bytes(4, "little") + facets.tobytes()
