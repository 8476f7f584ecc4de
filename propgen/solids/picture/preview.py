"""A shaded picture of the dice on a table, drawn from the very meshes that are printed."""

from collections.abc import Sequence
from io import BytesIO
from itertools import product
from math import ceil, radians, sqrt

import numpy as np
import shapely
from PIL import Image, ImageDraw, ImageFilter

from propgen.solids.cube import Cube
from propgen.solids.mesh import Mesh
from propgen.solids.picture.camera import Camera
from propgen.solids.picture.raster import Floats
from propgen.solids.picture.shading import KEY_LIGHT, Pose, paint

WIDTH, HEIGHT = 1024, 576  # any larger, and the web page's live preview would lag
_OVERSAMPLING = 2  # smooths the edges
_SHADOW_SHRINK = 8  # shadows are soft, so they are drawn small

_TABLE, _SHADOW = "#f4f1ea", "#2e2224"
_TURNS = (24, -20, -27, 17, -31, 29, -15)  # degrees: as if rolled, but with every number upright
_COLUMN_PITCH, _ROW_PITCH = 1.8, 2.3  # in dice
# How much of a die's height casts each shadow, how blurred it is in dice, and how dark.
_SHADOWS = ((1.0, 0.16, 0.17), (0.55, 0.08, 0.17), (0.2, 0.04, 0.22), (0.0, 0.015, 0.6))


def preview(meshes: Sequence[Mesh], cube: Cube) -> bytes:
    """A PNG of the dice, in reading order."""
    width, height = WIDTH * _OVERSAMPLING, HEIGHT * _OVERSAMPLING
    poses = _poses(len(meshes), cube.size)
    square = np.array(list(product((-1, 1), (-1, 1), [0]))) * (cube.size - 1.2 * cube.fillet) / 2
    feet = np.array([pose.onto_table(square) for pose in poses])
    corners = np.vstack([*feet, *(feet + np.array([0, 0, cube.size]))])
    camera = Camera.framing(corners, width, height)

    picture = _table(feet, cube.size, camera, width, height)
    for mesh, pose in zip(meshes, poses, strict=True):
        paint(picture, mesh, cube, pose, camera)
    png = BytesIO()
    picture.reduce(_OVERSAMPLING).save(png, "PNG")
    return png.getvalue()


def _poses(count: int, size: float) -> list[Pose]:
    """Rows from the back to the front, each showing through the gaps of the next."""
    rows = np.array_split(np.arange(count), ceil(sqrt(count / 3)))[::-1]
    places: list[tuple[float, float, float]] = []
    for depth, row in enumerate(rows):
        stagger = (len(row) % 2 + depth) % 2 / 2
        places += [
            ((column - (len(row) - 1) / 2 + stagger) * _COLUMN_PITCH, -depth * _ROW_PITCH, 0)
            for column in range(len(row))
        ]
    return [
        Pose(size * np.array(place), radians(_TURNS[number % len(_TURNS)]))
        for number, place in enumerate(places)
    ]


def _table(feet: Floats, size: float, camera: Camera, width: int, height: int) -> Image.Image:
    """The empty table with the dice's shadows, which soften away from their feet."""
    small = (width // _SHADOW_SHRINK, height // _SHADOW_SHRINK)
    table = Image.new("RGB", small, _TABLE)
    die_in_pixels = size * camera.focal_length * camera.project(feet[0])[0, 2] / _SHADOW_SHRINK
    fall = -size * KEY_LIGHT * (1, 1, 0) / KEY_LIGHT[2]
    for reach, blur, darkness in _SHADOWS:
        mask = Image.new("L", (width // 2, height // 2))
        for foot in feet:
            cast = camera.project(np.vstack([foot, foot + reach * fall]))[:, :2] / 2
            outline = shapely.get_coordinates(shapely.MultiPoint(cast).convex_hull)
            ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), fill=round(255 * darkness))
        soft = mask.reduce(_SHADOW_SHRINK // 2).crop((0, 0, *small))
        table.paste(
            _SHADOW, mask=soft.filter(ImageFilter.GaussianBlur(blur * float(die_in_pixels)))
        )
    return table.resize((width, height), Image.Resampling.BILINEAR)
