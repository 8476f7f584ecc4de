"""The solid that one shape of the lettering takes out of a face, for both engines."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

from propgen.solids.fonts.outlines import Ring

SLIVER = 1e-4  # mm: an STL cannot keep corners apart that are much closer
PROUD = 0.5  # mm that a cutter stands out of the surface, so that no faces coincide


def make_pocket(shape: CrossSection, depth: float, roofed: bool, proud: float = PROUD) -> Manifold:
    """The shape from `depth` below z = 0 to `proud` above it.

    In an upright wall, a pocket's flat ceiling would leave the outer bead hanging in the air.
    A roof fills the corner under it at 45°, and leaves the mouth just as the font draws it.
    """
    prism = shape.extrude(1).scale((1, 1, depth + proud)).translate((0, 0, -depth))
    if not roofed:
        return prism
    roofs = [_roof(ceiling, depth) for ring in shape.to_polygons() for ceiling in _ceilings(ring)]
    return Manifold.batch_boolean([prism, *roofs], OpType.Subtract).simplify(SLIVER)


def _ceilings(ring: Ring) -> Iterator[Ring]:
    """Each stretch of an outline that has the ink below it, from left to right."""
    ring = np.roll(ring, -ring[:, 0].argmin(), axis=0)  # no stretch passes the leftmost point
    loop = np.vstack([ring, ring[:1]])
    leads_left = np.diff(loop[:, 0]) < -SLIVER
    for is_ceiling, stretch in groupby(range(len(ring)), leads_left.__getitem__):
        edges = list(stretch)
        if is_ceiling:
            yield loop[edges[0] : edges[-1] + 2][::-1]


def _roof(ceiling: Ring, depth: float) -> Manifold:
    """A right triangle, drawn along the ceiling from its tip at the mouth to below the floor."""
    reach, edges = depth + PROUD, len(ceiling) - 1
    straight = CrossSection([[(0, 0), (-reach, -reach), (0, -reach)]]).extrude(edges, edges - 1)

    def follow_ceiling(points: np.ndarray) -> np.ndarray:
        x, y = ceiling[np.rint(points[:, 2]).astype(np.intp)].T
        return np.column_stack([x, y + points[:, 0], points[:, 1]])

    return straight.warp_batch(follow_ceiling)
