"""Reads back the paths that PrusaSlicer lays down."""

import re
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from manifold3d import CrossSection, Manifold, OpType

OUTER_WALL = ("External perimeter", "Overhang perimeter")


@dataclass
class Bead:
    """One unbroken run of plastic, of one kind."""

    z: float  # of its top
    kind: str
    tool: int
    width: float
    points: list

    @property
    def length(self):
        return np.linalg.norm(np.diff(self.points, axis=0), axis=1).sum()

    @property
    def is_loop(self):
        return np.linalg.norm(np.subtract(self.points[0], self.points[-1])) < 0.2 < self.length / 4


def read_beads(gcode):
    beads, said, tool, at, bead = [], {}, 0, (0, 0), None
    for line in gcode.splitlines():
        if comment := re.fullmatch(r";(Z|TYPE|WIDTH):(.*)", line):
            said[comment[1]] = comment[2]
        elif re.match(r"T\d", line):
            tool = int(line[1])
        elif move := re.match(r"G1 X([-\d.]+) Y([-\d.]+)( E[\d.]+)?", line):
            start, at = at, (float(move[1]), float(move[2]))
            if not move[3]:
                bead = None
                continue
            if bead is None or bead.kind != said["TYPE"]:
                bead = Bead(float(said["Z"]), said["TYPE"], tool, float(said["WIDTH"]), [start])
                beads.append(bead)
            bead.points.append(at)
    return beads


def stack_layers(beads):
    """The solid that the outer walls enclose, stairs and all. They must be of constant width."""
    slabs, below = [], 0
    walls = (bead for bead in beads if bead.kind in OUTER_WALL)
    for z, layer in groupby(walls, lambda bead: bead.z):
        rings, width = [], np.inf
        for bead in layer:
            width = min(width, bead.width) if bead.kind == OUTER_WALL[0] else width
            if rings and rings[-1][-1] == bead.points[0]:  # a loop that changes its kind
                rings[-1] += bead.points[1:]
            else:
                rings.append(list(bead.points))
        outline = CrossSection.even_odd([np.array(ring) for ring in rings]).offset(width / 2)
        slabs.append(outline.simplify(0.002).extrude(z - below).translate((0, 0, below)))
        below = z
    return Manifold.batch_boolean(slabs, OpType.Add)
