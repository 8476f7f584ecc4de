"""A shaded picture of the dice on a table, drawn from the very meshes that are printed."""

from collections.abc import Sequence
from io import BytesIO
from math import ceil, radians, sqrt
from typing import NamedTuple

import numpy as np
from manifold3d import CrossSection, Manifold
from PIL import Image, ImageDraw, ImageFilter

from propgen.progress import checkpoint
from propgen.solids.mesh_engine import to_mesh
from propgen.solids.picture.camera import Camera
from propgen.solids.picture.exhibits import Exhibit
from propgen.solids.picture.raster import Floats
from propgen.solids.picture.shading import KEY_LIGHT, Pose, paint_exhibit

_WIDTH, _HEIGHT = 1024, 576  # any larger, and the web page's live preview would lag
_OVERSAMPLING = 2  # smooths the edges
_SHADOW_SHRINK = 8  # shadows are soft, so they are drawn small

_TABLE, _SHADOW = "#f4f1ea", "#2e2224"
_TURNS = (24, -20, -27, 17, -31, 29, -15)  # degrees: as if rolled, but with every number upright
# How much of a die's height casts each shadow, how blurred it is in dice, and how dark.
_SHADOWS = ((1.0, 0.16, 0.17), (0.55, 0.08, 0.17), (0.2, 0.04, 0.22), (0.0, 0.015, 0.6))


class Viewpoint(NamedTuple):
    elevation: float  # degrees
    column_pitch: float  # in widths of a die
    row_pitch: float


FROM_ABOVE = Viewpoint(42, column_pitch=1.8, row_pitch=2.3)
FROM_THE_SIDE = Viewpoint(17, column_pitch=1.9, row_pitch=3.6)  # shows what is under the dice


def render_preview(exhibits: Sequence[Exhibit], view: Viewpoint = FROM_ABOVE) -> bytes:
    """Return a PNG of the dice, in reading order."""
    width, height = _WIDTH * _OVERSAMPLING, _HEIGHT * _OVERSAMPLING
    size = float(np.ptp(exhibits[0].mesh.vertices[:, 0]))
    placed = list(zip(exhibits, _pose_dice(len(exhibits), size, view), strict=True))
    hulls = [pose.move_to_table(_find_hull(exhibit.mesh.vertices)) for exhibit, pose in placed]
    camera = Camera.frame(np.vstack(hulls), view.elevation, width, height)

    picture = _draw_table(hulls, size, camera, width, height)
    for exhibit, pose in placed:
        checkpoint()
        paint_exhibit(picture, exhibit, pose, camera)
    png = BytesIO()
    picture.reduce(_OVERSAMPLING).save(png, "PNG")
    return png.getvalue()


def _find_hull(points: Floats) -> Floats:
    return to_mesh(Manifold.hull_points(points)).vertices


def _pose_dice(count: int, size: float, view: Viewpoint) -> list[Pose]:
    """Stand the dice in rows from the back, each showing through the gaps of the next."""
    rows = np.array_split(np.arange(count), ceil(sqrt(count / 3)))[::-1]
    places: list[tuple[float, float, float]] = []
    for depth, row in enumerate(rows):
        first = (len(row) % 2 + depth) % 2 / 2 - (len(row) - 1) / 2
        places += [
            ((first + column) * view.column_pitch, -depth * view.row_pitch, 0)
            for column in range(len(row))
        ]
    return [
        Pose(size * np.array(place), radians(_TURNS[number % len(_TURNS)]))
        for number, place in enumerate(places)
    ]


def _draw_table(
    hulls: Sequence[Floats], size: float, camera: Camera, width: int, height: int
) -> Image.Image:
    """Draw the empty table with the dice's shadows, which soften away from their feet."""
    small = (width // _SHADOW_SHRINK, height // _SHADOW_SHRINK)
    table = Image.new("RGB", small, _TABLE)
    die_in_pixels = size * camera.focal_length * camera.project(hulls[0])[0, 2] / _SHADOW_SHRINK
    for reach, blur, darkness in _SHADOWS:
        mask = Image.new("L", (width // 2, height // 2))
        for hull in hulls:
            cast = camera.project(_cast_shadow(hull, reach))[:, :2] / 2
            for outline in CrossSection.hull_points(cast).to_polygons():
                ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), fill=round(255 * darkness))
        soft = mask.reduce(_SHADOW_SHRINK // 2).crop((0, 0, *small))
        blurred = soft.filter(ImageFilter.GaussianBlur(blur * float(die_in_pixels)))
        table.paste(_SHADOW, mask=blurred)
    return table.resize((width, height), Image.Resampling.BILINEAR)


def _cast_shadow(hull: Floats, reach: float) -> Floats:
    """Return points on the table, in the shadow of this share of a die's height."""
    heights = hull[:, 2:]
    cast = hull * (1, 1, 0) - reach * heights * KEY_LIGHT * (1, 1, 0) / KEY_LIGHT[2]
    is_foot = heights[:, 0] < 0.05 * heights.max()
    return np.asarray(cast if reach else cast[is_foot])
