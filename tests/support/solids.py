"""Reads dice back from their files, with none of the code that made them.

It also runs in a browser's Python, so it uses nothing compiled but NumPy and manifold3d.
"""

from functools import cache
from io import BytesIO
from itertools import product
from string import digits

import numpy as np
import trimesh
from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont
from manifold3d import CrossSection, Manifold, Mesh64, OpType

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
    parts = as_manifold(mesh).decompose()
    bodies = [mesh] if len(parts) == 1 else list(map(as_trimesh, parts))
    assert all(body.volume > 0 for body in bodies)
    return sorted(bodies, key=lambda body: (-round(body.bounds[0, 1]), body.bounds[0, 0]))


def as_manifold(mesh):
    return Manifold(Mesh64(np.array(mesh.vertices), np.array(mesh.faces, np.uint64)))


def as_trimesh(solid):
    mesh = solid.to_mesh64()
    return trimesh.Trimesh(mesh.vert_properties, mesh.tri_verts.astype(np.int64), process=False)


def hull_of(mesh):
    return as_trimesh(Manifold.hull_points(np.array(mesh.vertices)))


def layer(solid, height):
    """The islands that a slicer finds in a Manifold at this height."""
    return solid.slice(height).decompose()


def merge(pieces):
    return CrossSection.batch_boolean(list(pieces), OpType.Add)


def middle_of(piece):
    return np.reshape(piece.bounds(), (2, 2)).mean(axis=0)


def extents_of(piece):
    return np.ptp(np.reshape(piece.bounds(), (2, 2)), axis=0)


def shut(case, lid):
    """Two Manifolds as they print, with the lid turned over and laid level with the case's top."""
    return case, lid.rotate((180, 0, 0)).translate(UP * case.bounding_box()[5])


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
    return CrossSection(list(flat @ np.column_stack([right, up]))).decompose()


def mouths(mesh, outward, level):
    """The openings in the flat face at this level."""
    face = merge(floors(mesh, outward, level))
    return [piece for piece in (face.hull() - face).decompose() if piece.area() > 0.01]


def read_die(mesh, depth, font=BARLOW):
    """The number on each of the six sides, turned so that its mark is at the bottom."""
    return [read_side(mesh, sign * axis, depth, font) for axis, sign in product(np.eye(3), (1, -1))]


def read_side(mesh, outward, depth, font=BARLOW):
    """Digits that are sunk this deep, or with a depth of 0, digits that are the surface."""
    surface = (mesh.vertices @ outward).max()
    pieces = floors(mesh, outward, surface - depth)
    assert pieces
    return read_digits(without_mark(mouths(mesh, outward, surface) if depth else pieces), font)


def read_digits(pieces, font=BARLOW):
    """From left to right, with a question mark for a piece that looks like no digit."""
    text = ""
    for ink in map(_pixels, sorted(pieces, key=CrossSection.bounds)):
        overlap, digit = max(
            ((ink & known).sum() / (ink | known).sum(), digit)
            for digit, known in _digit_pixels(font).items()
        )
        text += digit if overlap > 0.8 else "?"
    return text


def without_mark(pieces):
    """An underline or a dot is convex, and no digit is."""
    (mark,) = [piece for piece in pieces if piece.area() > 0.99 * piece.hull().area()]
    others = merge(piece for piece in pieces if piece is not mark)
    quarter_turns = round(np.degrees(np.arctan2(*middle_of(others) - middle_of(mark))) / 90)
    return others.rotate(90 * quarter_turns).decompose()


def _pixels(piece):
    steps = (np.arange(_GRID) + 0.5) / _GRID - 0.5
    points = middle_of(piece) + extents_of(piece) * list(product(steps, steps))
    return np.array(piece.winding_number(points), bool)


class _RoughPen(BasePen):
    """Each curve as two straight lines."""

    def __init__(self, glyphs):
        super().__init__(glyphs)
        self.contours = []

    def _moveTo(self, point):  # noqa: N802
        self.contours.append([point])

    def _lineTo(self, point):  # noqa: N802
        self.contours[-1].append(point)

    def _curveToOne(self, *points):  # noqa: N802
        middle = np.average([self._getCurrentPoint(), *points], axis=0, weights=(1, 3, 3, 1))
        self.contours[-1] += [middle, points[-1]]


@cache
def _digit_pixels(path):
    font, pictures = TTFont(BytesIO(path.read_bytes())), {}
    for digit in digits:
        pen = _RoughPen(font.getGlyphSet())
        font.getGlyphSet()[font.getBestCmap()[ord(digit)]].draw(pen)
        rings = [np.array(ring, float) for ring in pen.contours]
        pictures[digit] = _pixels(CrossSection.non_zero(rings))
    return pictures
