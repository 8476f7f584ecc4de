"""Contours of everyday shapes, for a pen to draw or clip by."""

import math
from collections.abc import Callable, Sequence

from propgen.paper.stock import Box

# A contour starts at a point. Each later step is a point, or a curve's three points.
Contour = Sequence[tuple[float, ...]]

_BULGE = 0.5523  # how far a Bézier handle reaches to make a quarter circle


def map_points(contour: Contour, move: Callable[[float, float], tuple[float, float]]) -> Contour:
    """Return the contour with each of its points moved."""
    return [
        tuple(value for point in map(move, step[::2], step[1::2]) for value in point)
        for step in contour
    ]


def rectangle(box: Box, radius: float = 0) -> Contour:
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if not radius:
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
    handle = radius * (1 - _BULGE)
    return [
        (left + radius, top),
        (right - radius, top),
        (right - handle, top, right, top + handle, right, top + radius),
        (right, bottom - radius),
        (right, bottom - handle, right - handle, bottom, right - radius, bottom),
        (left + radius, bottom),
        (left + handle, bottom, left, bottom - handle, left, bottom - radius),
        (left, top + radius),
        (left, top + handle, left + handle, top, left + radius, top),
    ]


def ellipse(x: float, y: float, across: float, down: float) -> Contour:
    dx, dy = across * _BULGE, down * _BULGE
    return [
        (x + across, y),
        (x + across, y + dy, x + dx, y + down, x, y + down),
        (x - dx, y + down, x - across, y + dy, x - across, y),
        (x - across, y - dy, x - dx, y - down, x, y - down),
        (x + dx, y - down, x + across, y - dy, x + across, y),
    ]


def arrowhead(x: float, y: float, degrees: float, length: float) -> Contour:
    """A triangle with its tip at a point. It points right at 0 degrees, and down at 90."""
    barbs = (math.radians(degrees + spread) for spread in (-24, 24))
    return [(x, y), *((x - length * math.cos(barb), y - length * math.sin(barb)) for barb in barbs)]


def mirror_half(right_half: Contour) -> Contour:
    """A whole contour from the half of it that lies right of x = 0."""
    left_half = []
    for before, step in zip(right_half[-2::-1], right_half[:0:-1], strict=True):
        points = [step[2:4], step[0:2], before[-2:]] if len(step) == 6 else [before[-2:]]
        left_half.append(tuple(value for x, y in points for value in (-x, y)))
    return [*right_half, *left_half]
