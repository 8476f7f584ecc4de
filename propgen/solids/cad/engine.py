"""Builds dice as exact solids, with CadQuery.

Cutting text out of a cube is slow, so nothing is cut. Each shape's pocket is lined once; copies
of the lining are set into holes in the cube's flat faces, and all the faces make one shell.
That is sound only for a layout that passed `check_layout`.
"""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import cadquery as cq
from OCP.BRep import BRep_Builder
from OCP.BRepBuilderAPI import BRepBuilderAPI_MakeFace
from OCP.BRepMesh import BRepMesh_IncrementalMesh
from OCP.StlAPI import StlAPI_Writer
from OCP.TopoDS import TopoDS_Shape, TopoDS_Shell, TopoDS_Solid

from propgen.progress import checkpoint
from propgen.solids.cad.lining import line_pocket
from propgen.solids.cube import SIDES, Cube, Side
from propgen.solids.fonts.outlines import CHORD_ERROR
from propgen.solids.layout import Labels, Layout
from propgen.solids.lettering import PlacedShape
from propgen.solids.mesh import Mesh
from propgen.solids.mesh_engine import Punches

_FACET_ANGLE = 0.7  # radians; the chord error is what decides


class CadEngine:
    def __init__(self, layout: Layout, punches: Punches) -> None:
        """`punches` give the pockets their shape, so that both engines engrave alike."""
        self._layout = layout
        self._flats, self._edges = _sort_blank_faces(layout.cube)
        error = 2 * CHORD_ERROR * layout.lettering.height
        self._line_pocket = cache(lambda shape: line_pocket(punches.make(shape), error))

    def make_solid(self, die: Labels) -> cq.Solid:
        checkpoint()
        faces = [face.wrapped for face in self._edges]
        for side, marks in self._layout.place_marks(die):
            faces += self._engrave(side, marks)
        return _enclose(faces)

    def _engrave(self, side: Side, marks: list[PlacedShape]) -> list[TopoDS_Shape]:
        middle = self._layout.cube.middle_of(side)
        plane = cq.Plane(tuple(middle), side.right, tuple(side.outward))
        flat = BRepBuilderAPI_MakeFace(plane.toPln(), self._flats[side].outerWire().wrapped)
        faces = []
        for mark in marks:
            place = (cq.Location(plane) * cq.Location((mark.x, mark.y, 0))).wrapped
            lining = self._line_pocket(mark.shape)
            for mouth in lining.mouths:
                flat.Add(cq.Wire(mouth.wrapped.Moved(place)).wrapped)
            faces += [face.wrapped.Moved(place) for face in lining.faces]
        return [flat.Face(), *faces]


def to_meshes(solids: list[cq.Solid], cube: Cube) -> list[Mesh]:
    """Mesh the dice together, so that the pockets that they share are meshed only once."""
    together = cq.Compound.makeCompound(solids)
    BRepMesh_IncrementalMesh(together.wrapped, cube.chord_error, False, _FACET_ANGLE, False)
    writer, meshes = StlAPI_Writer(), []
    writer.ASCIIMode = False
    # Through a file, because fetching the vertices one by one takes ten times as long.
    with TemporaryDirectory() as folder:
        path = Path(folder, "die.stl")
        for solid in solids:
            writer.Write(solid.wrapped, str(path))
            meshes.append(Mesh.from_stl(path.read_bytes()))
    return meshes


def _make_blank(cube: Cube) -> cq.Shape:
    if cube.bevelled:
        # OpenCASCADE's own chamfer would cut a facet at each corner.
        outlines = (
            cq.Wire.makePolygon(map(tuple, face), close=True) for face in cube.list_bevelled_faces()
        )
        return cq.Solid.makeSolid(cq.Shell.makeShell(map(cq.Face.makeFromWires, outlines)))
    box = cq.Workplane().box(cube.size, cube.size, cube.size, centered=(True, True, False))
    return (box.edges().fillet(cube.edge) if cube.is_rounded else box).val()


def _sort_blank_faces(cube: Cube) -> tuple[dict[Side, cq.Face], list[cq.Face]]:
    """Return the six flat faces of the blank, and all the others."""
    faces = _make_blank(cube).Faces()
    flats = {
        side: min(faces, key=lambda face: (face.Center() - middle).Length)
        for side in SIDES
        for middle in [cq.Vector(*cube.middle_of(side))]
    }
    return flats, [face for face in faces if face not in flats.values()]


def _enclose(faces: list[TopoDS_Shape]) -> cq.Solid:
    """Make a solid of faces that share their edges already, and so need no sewing."""
    builder, shell, solid = BRep_Builder(), TopoDS_Shell(), TopoDS_Solid()
    builder.MakeShell(shell)
    for face in faces:
        builder.Add(shell, face)
    shell.Closed(True)
    builder.MakeSolid(solid)
    builder.Add(solid, shell)
    return cq.Solid(solid)
