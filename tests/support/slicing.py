"""Runs the real PrusaSlicer, and measures the paths that it lays down."""

import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tests.support.gcode import OUTER_WALL, read_beads, stack_layers
from tests.support.solids import UP, as_manifold, as_trimesh, closed_solids, load_stl, shut

# The least that still shows the digits, since slicing is slow.
DRAFT = ["--layer-height", "0.35", "--fill-density", "0%", "--perimeters", "1", "--skirts", "0"]
DRAFT += ["--perimeter-generator", "classic", "--top-solid-layers=1", "--bottom-solid-layers=1"]
# The default seam is placed by casting rays at each object, which takes longer than all the rest.
DRAFT += ["--seam-position=rear"]
WALLS_ONLY = ["--top-solid-layers=0", "--bottom-solid-layers=0"]
SMALL_BED = ["--bed-shape", "0x0,180x0,180x180,0x180", "--dont-arrange"]
OVERHANG = "Overhang perimeter"


@dataclass
class Slicer:
    program: str
    folder: Path  # where files are found and written

    def run(self, *arguments):
        command = [self.program, "--datadir", self.folder / "settings", *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=True)
        return done.stdout + done.stderr

    def export(self, output, *arguments):
        log = self.run("--output", output, *arguments)
        assert not re.search("repair|empty layer|error", log, re.IGNORECASE), log
        return (self.folder / output).read_bytes()

    def make_gcode(self, *arguments):
        return self.export("out.gcode", "--export-gcode", *DRAFT, *arguments).decode()

    def slice_walls(self, file, layer):
        """The walls' beads, in layers of one height, with the part's middle at the origin."""
        layers = [f"--layer-height={layer}", f"--first-layer-height={layer}"]
        place = ["--center=0,0", "--bed-shape=-90x-90,90x-90,90x90,-90x90"]
        return read_beads(self.make_gcode(file, *WALLS_ONLY, *layers, *place))

    def slice_in_two_colours(self, file):
        nozzles = ["--nozzle-diameter=0.4,0.4", "--perimeter-generator=arachne", "--perimeters=2"]
        return self.make_gcode(file, *nozzles, *WALLS_ONLY, *SMALL_BED)

    def slice_tiles(self, folder, layer):
        """The core as sliced, and a sliced tile pressed home on its top, front and right."""
        tile = closed_solids((self.folder / folder / "tiles.stl").read_bytes())[0]
        tile.export(self.folder / "one-tile.stl")
        files = "one-tile.stl", f"{folder}/cores.stl"
        tile, core = (stack_layers(self.slice_walls(file, layer)) for file in files)
        core = core.translate(-UP * core.bounding_box()[5] / 2)
        floor = core.ray_cast((0, 0, 20), (0, 0, 0))[0].position[2]
        wall = -core.ray_cast((0, -20, 0), (0, 0, 0))[0].position[1]
        front = tile.translate(UP * (wall + 0.001)).rotate((90, 0, 0))
        return core, tile.translate(UP * (floor + 0.001)), front, front.rotate((0, 0, 90))

    def slice_case(self, folder):
        """The beads of the top 3.8 mm of a case, which has the groove, and those of its lid."""
        whole = as_manifold(load_stl((self.folder / folder / "case.stl").read_bytes()))
        top = whole.trim_by_plane(UP, whole.bounding_box()[5] - 3.8)
        as_trimesh(top).export(self.folder / "groove.stl")
        return self.slice_walls("groove.stl", 0.2), self.slice_walls(f"{folder}/lid.stl", 0.2)


def measure_wall_over_air(beads):
    """In mm, above the pockets in a die's underside."""
    return sum(bead.length for bead in beads if bead.kind == OVERHANG and bead.z > 2)


def measure_side_inlays(gcode):
    """The median length of the paths of a 20 mm die's side inlays, and the share that are loops."""
    digits = (bead for bead in read_beads(gcode) if bead.tool == 1 and bead.kind in OUTER_WALL)
    paths = [bead for bead in digits if 2 < bead.z < 18]
    return np.median([bead.length for bead in paths]), np.mean([bead.is_loop for bead in paths])


def measure_lid_gap(case_beads, lid_beads):
    """The least gap between the groove and the lid, which is drawn back clear of the pins."""
    case, lid = shut(stack_layers(case_beads), stack_layers(lid_beads))
    groove = case.trim_by_plane(UP, lid.bounding_box()[2] + 0.001)
    return lid.translate((10, 0, 0)).min_gap(groove, 1)
