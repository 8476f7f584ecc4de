"""Turns a pocket of flat facets into the exact faces that line it, with arcs for its curves."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import Any, NamedTuple

import cadquery as cq
import numpy as np
from manifold3d import Manifold
from numpy.typing import NDArray
from OCP.BRepBuilderAPI import (
    BRepBuilderAPI_MakeEdge,
    BRepBuilderAPI_MakeFace,
    BRepBuilderAPI_MakeWire,
    BRepBuilderAPI_Sewing,
)
from OCP.BRepPrimAPI import BRepPrimAPI_MakePrism
from OCP.GC import GC_MakeArcOfCircle
from OCP.gp import gp_Dir, gp_Pln, gp_Pnt, gp_Vec

from propgen.solids.cad.arcs import find_arcs
from propgen.solids.mesh_engine import to_mesh

Loop = list[int]  # the numbers of some corners, with their face on the left
Points = NDArray[np.float64]

_EXACT = 1e-7  # mm: OpenCASCADE's own tolerance


@dataclass(frozen=True)
class Lining:
    """A pocket sunk below z = 0."""

    mouths: list[cq.Wire]  # wound as holes
    faces: list[cq.Face]  # the walls, roofs and floor, and the tops of the counters


class _Curve(NamedTuple):
    """A row of facets that one curved face replaces: its corners at the mouth and on the floor."""

    top: Loop
    bottom: Loop


def line_pocket(pocket: Manifold, error: float) -> Lining:
    """Return the faces that line a pocket, with curves that keep within `error` of it."""
    # The pocket is cut from a slab, whose top then has the mouths.
    low, high = np.reshape(pocket.bounding_box(), (2, 3))
    slab = Manifold.cube((*(high - low + 2)[:2], 1 - low[2])).translate(low - 1)
    points, facets = _find_facets(slab - pocket)
    facets = [facet for facet in facets if points[facet[0], 2].min() > low[2] - 0.5]
    facets.sort(key=lambda facet: points[facet[0], 0].min())  # the slab's top comes first
    faces = _sew(points, facets, list(_find_curves(points, facets, error)))
    if not all(face.isValid() for face in faces):  # two arcs may cross on a very narrow floor
        faces = _sew(points, facets, [])
    top, *lining = faces
    return Lining(top.innerWires(), lining)


def _find_facets(solid: Manifold) -> tuple[Points, list[list[Loop]]]:
    """Return the solid's corners, and for each flat face its outline, followed by any holes."""
    mesh = to_mesh(solid)
    points, normals = mesh.vertices, mesh.normals
    sides = [[(a, b), (b, c), (c, a)] for a, b, c in mesh.triangles.tolist()]
    unclaimed = {edge: number for number, edges in enumerate(sides) for edge in edges}
    sizes = np.linalg.norm(np.cross(*np.diff(mesh.corners, axis=1).swapaxes(0, 1)), axis=1)
    xs, facets = points[:, 0].tolist(), []
    for seed in np.argsort(-sizes, kind="stable"):  # a large triangle gives its plane best
        first = sides[seed][0]
        if first not in unclaimed:
            continue
        in_plane = (np.abs((points - points[first[0]]) @ normals[seed]) < _EXACT / 2).tolist()
        edges, frontier = set(), [first]
        while frontier:
            number = unclaimed.get(frontier.pop())
            if number is not None and all(in_plane[corner] for corner, _ in sides[number]):
                for a, b in sides[number]:
                    del unclaimed[a, b]
                    edges.add((a, b))
                    frontier.append((b, a))
        loops = _join_up({a: b for a, b in sorted(edges) if (b, a) not in edges})
        facets.append(sorted(loops, key=lambda loop: min(xs[corner] for corner in loop)))
    return points, facets


def _join_up(next_corner: dict[int, int]) -> Iterator[Loop]:
    while next_corner:
        loop = [next(iter(next_corner))]
        while (corner := next_corner.pop(loop[-1])) != loop[0]:
            loop.append(corner)
        yield loop


def _find_curves(points: Points, facets: list[list[Loop]], error: float) -> Iterator[_Curve]:
    """Yield the arcs along which plain walls, or plain roofs, run from the mouth to the floor."""
    loops = [loop for facet in facets for loop in facet]
    faces_at = Counter(corner for loop in loops for corner in loop)
    feet = {}  # for an edge of the mouth, the corners under its two ends
    for loop in (loop for loop in loops if len(loop) == 4):
        is_parallelogram = np.abs((1, -1, 1, -1) @ points[loop]).max() < _EXACT
        if is_parallelogram and all(faces_at[corner] == 3 for corner in loop):
            for a, b, c, d in (loop[turn:] + loop[:turn] for turn in range(4)):
                feet[b, a] = c, d
    for mouth in (loop for loop in loops if np.abs(points[loop, 2]).max() < _EXACT):
        for is_plain, stretch in groupby(pairwise([*mouth, mouth[0]]), feet.__contains__):
            if is_plain:
                edges = list(stretch)
                top = [edges[0][0], *(end for _, end in edges)]
                bottom = [feet[edges[0]][0], *(feet[edge][1] for edge in edges)]
                for arc in find_arcs(points[top, 0] + 1j * points[top, 1], error):
                    yield _Curve(top[arc], bottom[arc])


def _sew(points: Points, facets: list[list[Loop]], curves: list[_Curve]) -> list[cq.Face]:
    """Make the faces, and sew their edges together. The first facet's face comes first."""
    corners = [gp_Pnt(*point) for point in points.tolist()]
    arcs = [arc for curve in curves for arc in curve]
    middles = {frozenset((arc[0], arc[-1])): arc[len(arc) // 2] for arc in arcs}
    passed_by = {corner for arc in arcs for corner in arc[1:-1]}

    def make_edge(start: int, end: int) -> Any:
        if (middle := middles.get(frozenset((start, end)))) is None:
            return BRepBuilderAPI_MakeEdge(corners[start], corners[end]).Edge()
        arc = GC_MakeArcOfCircle(corners[start], corners[middle], corners[end])
        return BRepBuilderAPI_MakeEdge(arc.Value()).Edge()

    faces = []
    for facet in facets:
        if len(facet[0]) == 4 and passed_by.intersection(facet[0]):
            continue
        outline = points[facet[0]] - points[facet[0][0]]
        normal = np.cross(outline[:-1], outline[1:]).sum(axis=0)
        face = BRepBuilderAPI_MakeFace(gp_Pln(corners[facet[0][0]], gp_Dir(*normal)))
        for loop in facet:
            kept, wire = [each for each in loop if each not in passed_by], BRepBuilderAPI_MakeWire()
            for start, end in pairwise([*kept, kept[0]]):
                wire.Add(make_edge(start, end))
            face.Add(wire.Wire())
        faces.append(face.Face())
    for top, bottom in curves:
        down = gp_Vec(corners[top[0]], corners[bottom[0]])
        faces.append(BRepPrimAPI_MakePrism(make_edge(top[0], top[-1]), down).Shape())

    sewing = BRepBuilderAPI_Sewing(10 * _EXACT)
    for face in faces:
        sewing.Add(face)
    sewing.Perform()
    return [cq.Face(sewing.Modified(face)) for face in faces]
