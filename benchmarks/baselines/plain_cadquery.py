"""The five Heath dice as a CadQuery user would first write them: the speed baseline.

Usage: python plain_cadquery.py FONT.ttf OUT_DIR
Same work as the product's default: 20 mm, 1.5 mm fillet, digits 0.6 mm deep, STL per die.
"""

import sys
from pathlib import Path

import cadquery as cq

DICE = [
    [483, 285, 780, 186, 384, 681],
    [642, 147, 840, 741, 543, 345],
    [558, 855, 657, 459, 954, 756],
    [168, 663, 960, 366, 564, 267],
    [971, 377, 179, 872, 773, 278],
]
SIZE, FILLET, DEPTH, FONT_SIZE = 20.0, 1.5, 0.6, 11.5
NORMALS = [(0, 0, 1), (0, 0, -1), (1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]

font, out = sys.argv[1], Path(sys.argv[2])
out.mkdir(parents=True, exist_ok=True)
for number, faces in enumerate(DICE, 1):
    die = cq.Workplane().box(SIZE, SIZE, SIZE).edges().fillet(FILLET)
    for normal, face in zip(NORMALS, faces, strict=True):
        plane = cq.Plane(origin=cq.Vector(normal) * (SIZE / 2), normal=normal)
        digits = cq.Workplane(plane).text(
            str(face), FONT_SIZE, -DEPTH, fontPath=font, combine=False
        )
        die = die.cut(digits)
    cq.exporters.export(die, str(out / f"die-{number}.stl"), tolerance=0.02, angularTolerance=0.3)
