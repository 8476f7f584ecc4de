"""The pictures on the maker's page, each drawn from the files that it shows."""

import io
import shutil
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from propgen.solids.layout import TILE_FLOOR
from propgen.solids.mesh import Mesh
from propgen.solids.picture.camera import Camera
from propgen.solids.picture.exhibits import Exhibit, Surface
from propgen.solids.picture.shading import Pose, paint
from propgen.tricks.dice import DiceSet
from scripts.figures import cut_out, in_a_row, made, page


def draw(folder: Path) -> None:
    tiles, trials = made("dice model", tiles=True), made("calibrate")
    pictures = {
        "edges": in_a_row(one_die("printable"), one_die("round"), height=330),
        "tiles": page("dice model", "dice.png", tiles=True),
        "tile-plate": in_a_row(
            on_the_bed(tiles["tiles.stl"], swap_at=TILE_FLOOR),
            cut_out(page("dice model", "tiles.pdf", tiles=True), 0.8),
            height=500,
        ),
        "fins": page("dice model", "dice.png", format="png", printer="resin", supports="fins"),
        "trials": in_a_row(
            *(on_the_bed(trials[name]) for name in ("test-tile.stl", "test-fit.stl")), height=280
        ),
        "cut-file": in_a_row(
            *(
                in_a_browser(made("dice net", svg=True, style=style)["nets-1.svg"])
                for style in ("glue", "strips")
            ),
            height=760,
        ),
    }
    for name, picture in pictures.items():
        picture.quantize(128).save(folder / f"maker-{name}.png", optimize=True)


def one_die(edges: str) -> Image.Image:
    die = DiceSet.of([[107, 206, 305, 404, 503, 602]])
    picture = page("dice model", "dice.png", format="png", edges=edges, set=die)
    return picture.crop((240, 0, 784, picture.height))


def on_the_bed(stl: bytes, swap_at: float | None = None) -> Image.Image:
    mesh = Mesh.from_stl(stl)
    surfaces = np.full(len(mesh.triangles), Surface.SUPPORT)
    if swap_at:
        is_floor = mesh.corners[:, :, 2].max(axis=1) < swap_at + 0.01
        surfaces = np.where(is_floor, Surface.DIGIT, Surface.BODY)
    pose, size = Pose(np.zeros(3), turn=0.12), (1500, 1200 if swap_at else 700)
    camera = Camera.framing(pose.onto_table(mesh.vertices), 62 if swap_at else 45, *size)
    picture = Image.new("RGB", size, "#f4f1ea")
    paint(picture, Exhibit(mesh, surfaces), pose, camera)
    return picture


def in_a_browser(svg: bytes) -> Image.Image:
    """With its hairlines thickened, to show at this size."""
    style = "<style>path { stroke-width: 0.45 }</style>"
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.set_content(style + svg.decode())
        shot = tab.locator("svg").screenshot()
    return ImageOps.expand(Image.open(io.BytesIO(shot)).convert("RGB"), 4, "white")
