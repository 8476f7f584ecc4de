"""Reads dice back from their files, with none of the code that made them."""

from functools import cache
from io import BytesIO
from itertools import product
from string import digits

import numpy as np
import shapely
import trimesh
from manifold3d import Manifold, Mesh64
from PIL import Image, ImageDraw, ImageFont

from propgen.resources import font_path
from propgen.solids.fonts.typeface import read_typeface
from propgen.solids.layout import Layout

BARLOW = font_path("narrow-bold")
EVERY_DIGIT = ("123", "456", "789", "906", "181", "275")
UP = np.array([0, 0, 1])
_GRID = 32


def layout_of(*dice, font=None, **choices):
    typeface = read_typeface(font or BARLOW.read_bytes(), "the font")
    defaults = {"size": 20, "fillet": 1.5, "depth": 0.6, "printer": "fdm"}
    return Layout(dice or (EVERY_DIGIT,), typeface, **(defaults | choices))


def load_stl(stl):
    return trimesh.load(BytesIO(stl), "stl")


def closed_solid(stl):
    """The STL's mesh, having checked that it is one solid with no degenerate triangle."""
    (mesh,) = closed_solids(stl)
    return mesh


def closed_solids(stl):
    """The same for a plate of them, in reading order from above."""
    mesh = load_stl(stl)
    assert mesh.is_watertight
    assert mesh.is_winding_consistent
    assert mesh.nondegenerate_faces().all()
    assert mesh.area_faces.min() > 1e-9
    bodies = [mesh] if mesh.body_count == 1 else mesh.split(repair=False)
    assert all(body.volume > 0 for body in bodies)
    return sorted(bodies, key=lambda body: (-round(body.bounds[0, 1]), body.bounds[0, 0]))


def as_manifold(mesh):
    return Manifold(Mesh64(np.array(mesh.vertices), np.array(mesh.faces, np.uint64)))


def layer(solid, height):
    """The islands that a slicer finds in a Manifold at this height."""
    islands = []
    for island in solid.slice(height).decompose():
        outer, *holes = sorted(island.to_polygons(), key=lambda ring: -shapely.Polygon(ring).area)
        islands.append(shapely.Polygon(outer, holes))
    return islands


def steepest_overhang(mesh):
    """In degrees from the vertical, among the faces that are not on the bed."""
    off_the_bed = mesh.triangles[:, :, 2].max(axis=1) > mesh.bounds[0, 2] + 1e-4
    return np.degrees(np.arcsin(-mesh.face_normals[off_the_bed, 2].min()))


def floors(mesh, outward, level):
    """The flat pieces that face `outward` at this level, as someone outside sees them."""
    right = np.roll(np.abs(outward), 1)
    up = np.cross(outward, right)
    on_level = np.abs(mesh.triangles @ outward - level).max(axis=1) < 1e-3
    flat = mesh.triangles[on_level & (mesh.face_normals @ outward > 0.999)]
    triangles = shapely.polygons(flat @ np.column_stack([right, up]))
    return list(shapely.get_parts(shapely.union_all(triangles)))


def read_die(mesh, depth, font=BARLOW):
    """The number on each of the six sides, turned so that its underline is at the bottom."""
    return [read_side(mesh, sign * axis, depth, font) for axis, sign in product(np.eye(3), (1, -1))]


def read_side(mesh, outward, depth, font=BARLOW):
    pieces = floors(mesh, outward, (mesh.vertices @ outward).max() - depth)
    return read_digits(without_underline(pieces), font)


def read_digits(pieces, font=BARLOW):
    """From left to right, with a question mark for a piece that looks like no digit."""
    text = ""
    for piece in sorted(pieces, key=lambda piece: piece.bounds[0]):
        left, bottom, right, top = piece.bounds
        steps = (np.arange(_GRID) + 0.5) / _GRID
        x, y = np.meshgrid(left + steps * (right - left), top - steps * (top - bottom))
        ink = shapely.contains_xy(piece, x, y)
        overlap, digit = max(
            ((ink & known).sum() / (ink | known).sum(), digit)
            for digit, known in _as_freetype_draws_them(font).items()
        )
        text += digit if overlap > 0.8 else "?"
    return text


def without_underline(pieces):
    (underline,) = [piece for piece in pieces if piece.area > 0.99 * piece.envelope.area]
    others = shapely.MultiPolygon([piece for piece in pieces if piece is not underline])
    away = np.subtract(others.envelope.centroid.coords[0], underline.centroid.coords[0])
    quarter_turns = round(np.degrees(np.arctan2(*away)) / 90)
    return shapely.affinity.rotate(others, 90 * quarter_turns).geoms


@cache
def _as_freetype_draws_them(font):
    pictures = {}
    for digit in digits:
        picture = Image.new("L", (400, 400))
        ImageDraw.Draw(picture).text((50, 20), digit, 255, ImageFont.truetype(font, 250))
        pictures[digit] = np.array(picture.crop(picture.getbbox()).resize((_GRID, _GRID))) > 127
    return pictures
