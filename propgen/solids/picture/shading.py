"""Paints one die as the camera sees it: glossy plastic, with matt paint in its pockets."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageColor

from propgen.solids.mesh import BODY_COLOUR, DIGIT_COLOUR
from propgen.solids.picture.camera import Camera
from propgen.solids.picture.exhibits import Exhibit, Surface
from propgen.solids.picture.raster import NOTHING, Floats, Integers, find_nearest_triangles

KEY_LIGHT = np.array([-0.50, -0.36, 0.79])  # towards the lamp
_FILL_LIGHT = np.array([0.80, -0.55, 0.24])
_GAMMA = 2.2
_BAND = 50_000  # pixels painted at once: a die that fills the picture would take 200 MB


class _Finish(NamedTuple):
    colour: str
    glow: float  # its brightness in full shade
    response: float  # how much the lamps add
    gloss: float


_FINISHES = {
    Surface.BODY: _Finish(BODY_COLOUR, glow=0, response=1, gloss=0.25),
    Surface.ROUND_EDGE: _Finish(BODY_COLOUR, glow=0, response=1, gloss=1),
    Surface.BEVEL: _Finish("#D63E48", glow=0, response=1, gloss=0.25),  # paler, so that it shows
    Surface.DIGIT: _Finish(DIGIT_COLOUR, glow=0.5, response=0.55, gloss=0),
    Surface.POCKET_WALL: _Finish("#EBD3CB", glow=0.2, response=0.5, gloss=0),  # tinged by the body
    Surface.SUPPORT: _Finish("#B4BCC6", glow=0, response=1.1, gloss=0),
    Surface.SEAM: _Finish("#5A1218", glow=0.3, response=0.3, gloss=0),
    Surface.CASE: _Finish("#35587F", glow=0, response=1.1, gloss=0.3),
    Surface.CASE_RECESS: _Finish("#1B2F47", glow=0.1, response=0.7, gloss=0),
}


@dataclass(frozen=True)
class Pose:
    """Where a die stands on the table, and how far it is turned about the vertical."""

    place: Floats
    turn: float

    @property
    def rotation(self) -> Floats:
        cos, sin = np.cos(self.turn), np.sin(self.turn)
        return np.array([(cos, -sin, 0), (sin, cos, 0), (0, 0, 1)])

    def move_to_table(self, points: Floats) -> Floats:
        return points @ self.rotation.T + self.place


def paint_exhibit(picture: Image.Image, exhibit: Exhibit, pose: Pose, camera: Camera) -> None:
    """Paint an exhibit over whatever is there, so the farthest must go first."""
    mesh = exhibit.mesh
    screen = camera.project(pose.move_to_table(mesh.vertices))
    left, top = map(int, np.floor(screen[:, :2].min(axis=0)))
    right, bottom = map(int, np.ceil(screen[:, :2].max(axis=0)))

    # From here on, everything is in the die's own axes.
    eye, all_normals = (camera.eye - pose.place) @ pose.rotation, mesh.normals
    ahead = _dot(mesh.vertices[mesh.triangles[:, 0]] - eye, all_normals)
    facing = np.flatnonzero(ahead < 0)
    corners = screen[mesh.triangles[facing]]
    rows = _BAND // (right - left) + 1
    for band in range(top, bottom, rows):
        nearest = find_nearest_triangles(corners - (left, band, 0), right - left, rows)
        covered = nearest != NOTHING
        seen = facing[nearest[covered]]
        centres = np.add(np.argwhere(covered)[:, ::-1], (left + 0.5, band + 0.5))
        rays = camera.cast_rays(centres) @ pose.rotation
        normals, surfaces = all_normals[seen], exhibit.surfaces[seen]
        points = eye + rays * (ahead[seen] / _dot(rays, normals))[:, None]
        if exhibit.outward:
            curved = surfaces == Surface.ROUND_EDGE
            normals[curved] = _normalise(exhibit.outward(points[curved]))
        lift = points[:, 2] / mesh.vertices[:, 2].max()
        light = _shade(normals @ pose.rotation.T, lift, surfaces, camera.forward)
        pixels = np.zeros((*covered.shape, 4), np.uint8)
        pixels[covered, :3] = 255 * light.clip(0, 1) ** (1 / _GAMMA) + 0.5
        pixels[covered, 3] = 255
        sprite = Image.fromarray(pixels)
        picture.paste(sprite, (left, band), sprite)


def _shade(
    normals: Floats, lift: Floats, surfaces: Integers, forward: Floats
) -> NDArray[np.float32]:
    """Return linear red, green and blue. `lift` is 0 at the table and 1 at the die's top."""
    sky = (0.26 + 0.10 * normals[:, 2]) * (0.55 + 0.45 * np.sqrt(lift.clip(0)))
    diffuse = sky + 0.78 * (normals @ KEY_LIGHT).clip(0) + 0.14 * (normals @ _FILL_LIGHT).clip(0)
    key, fill = KEY_LIGHT - forward, _FILL_LIGHT - forward
    glints = 0.55 * _glint(normals, key, 60) + 0.10 * _glint(normals, fill, 30)
    glints += 0.02 * _glint(normals, key, 4)
    finishes = [_FINISHES[surface] for surface in Surface]
    colours = np.array([ImageColor.getrgb(finish.colour) for finish in finishes], np.float32)
    glow, response, gloss = np.array([finish[1:] for finish in finishes]).T[:, surfaces]
    light: NDArray[np.float32] = np.power(colours / 255, _GAMMA, dtype=np.float32)[surfaces]
    light *= (glow + response * diffuse)[:, None]
    light += (gloss * glints)[:, None]
    return light


def _glint(normals: Floats, halfway: Floats, sharpness: int) -> Floats:
    return np.asarray((normals @ _normalise(halfway)).clip(0.1).astype(np.float32) ** sharpness)


def _dot(one: Floats, other: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->i", one, other))


def _normalise(vectors: ArrayLike) -> Floats:
    return np.asarray(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))
