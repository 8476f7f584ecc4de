"""The pictures on the maker's page, each drawn from the files that it shows."""

import io
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
from manifold3d import Manifold
from PIL import Image, ImageDraw, ImageOps
from playwright.sync_api import sync_playwright

from propgen.inputs.dice_sets import load_set
from propgen.props.dice.solid.options import DieOptions, lay_out_dice
from propgen.solids.case import DiceCase
from propgen.solids.cube import SIDES
from propgen.solids.layout import TILE_BODY
from propgen.solids.mesh import BODY_COLOUR, DIGIT_COLOUR, Mesh
from propgen.solids.mesh_engine import MeshEngine, from_mesh, to_mesh
from propgen.solids.picture.camera import Camera
from propgen.solids.picture.exhibits import Exhibit, Surface, show_engraved
from propgen.solids.picture.shading import Pose, paint_exhibit
from propgen.solids.printers import CLEARANCE, DEPTH, LID_GAP
from propgen.solids.tiles import Tiling
from propgen.tricks.dice import DiceSet
from scripts.figures import build_once, cut_out, lay_in_a_row, render_page

TABLE = "#f4f1ea"


def draw(folder: Path) -> None:
    tiles, trials = build_once("dice model", tiles=True), build_once("calibrate")
    pictures = {
        "edges": lay_in_a_row(
            one_die(), one_die(edges="round", mark="dot"), one_die(mark="none"), height=330
        ),
        "sections": lay_in_a_row(*cut_open(), height=330),
        "case": lay_in_a_row(open_case(), height=520),
        "case-parts": lay_in_a_row(case_parts(), height=400),
        "tiles": render_page("dice model", "dice.png", tiles=True),
        "tile-plate": lay_in_a_row(
            draw_on_the_bed(tiles["tiles.stl"], swap_at=TILE_BODY),
            cut_out(render_page("dice model", "tiles.pdf", tiles=True), 0.8),
            height=500,
        ),
        "fins": render_page(
            "dice model", "dice.png", format="png", printer="resin", supports="fins"
        ),
        "trials": lay_in_a_row(
            *(draw_on_the_bed(trials[name]) for name in ("test-tile.stl", "test-fit.stl")),
            height=280,
        ),
        "cut-file": lay_in_a_row(
            *(
                render_in_browser(build_once("dice net", svg=True, style=style)["nets-1.svg"])
                for style in ("glue", "strips")
            ),
            height=760,
        ),
    }
    for name, picture in pictures.items():
        picture.quantize(128).save(folder / f"maker-{name}.png", optimize=True)


def one_die(**style: str) -> Image.Image:
    die = DiceSet.of([[107, 206, 305, 404, 503, 602]])
    picture = render_page("dice model", "dice.png", format="png", set=die, **style)
    return picture.crop((240, 0, 784, picture.height))


def draw_on_the_bed(stl: bytes, swap_at: float | None = None) -> Image.Image:
    mesh = Mesh.from_stl(stl)
    # All but the broadest planes are darker, so that the digits show.
    planes = np.c_[mesh.normals, (mesh.normals * mesh.corners[:, 0]).sum(axis=1)].round(2) + 0
    _, plane = np.unique(planes, axis=0, return_inverse=True)
    areas = np.linalg.norm(np.cross(*np.diff(mesh.corners, axis=1).swapaxes(0, 1)), axis=1)
    is_broad = np.bincount(plane, areas)[plane] > 0.04 * areas.sum()
    surfaces = np.where(is_broad, Surface.SUPPORT, Surface.CASE)
    if swap_at:
        is_body = mesh.corners[:, :, 2].max(axis=1) < swap_at + 0.01
        surfaces = np.where(is_body, Surface.BODY, Surface.DIGIT)
    size, elevation = ((1500, 1200), 62) if swap_at else ((1500, 700), 45)
    return photograph([Exhibit(mesh, surfaces)], size, turn=0.12, elevation=elevation)


def cut_open() -> list[Image.Image]:
    """Upright sections through an engraved die, an inlaid one, and one of tiles."""
    dice = load_set("heath")
    layout = lay_out_dice(dice, DieOptions(), DEPTH)
    engine, die = MeshEngine(layout), layout.dice[0]
    tiling = Tiling(replace(layout, clearance=CLEARANCE))
    tiles = [(tiling.core.translate((0, 0, -tiling.core.bounding_box()[5] / 2)), "#8F9AA8")]
    for side, label in zip(SIDES, die, strict=True):
        parts = tiling.make_tile(label).split_by_plane((0, 0, 1), TILE_BODY + 1e-3)
        for part, colour in zip(parts, (DIGIT_COLOUR, BODY_COLOUR), strict=True):
            tiles.append((from_mesh(tiling.seat(to_mesh(part), side)), colour))
    plain, body, digits = (
        from_mesh(mesh.translate(-layout.cube.centre))
        for mesh in (engine.make_body(die), *engine.make_inlaid(die))
    )
    inlaid = [(body, BODY_COLOUR), (digits, DIGIT_COLOUR)]
    return [draw_section(parts) for parts in ([(plain, BODY_COLOUR)], inlaid, tiles)]


def draw_section(parts: list[tuple[Manifold, str]]) -> Image.Image:
    picture = Image.new("RGB", (1200, 1200), "#22303A")
    for solid, colour in parts:
        for ring in solid.rotate((-90, 0, 0)).rotate((0, 90, 0)).slice(0.01).to_polygons():
            ImageDraw.Draw(picture).polygon((600 + ring * (50, -50)).ravel().tolist(), colour)
    return picture


def open_case() -> Image.Image:
    """Heath's dice in their case, with the lid drawn back."""
    layout = lay_out_dice(load_set("heath"), DieOptions(), DEPTH)
    case, engine = DiceCase(len(layout.dice), layout.size, LID_GAP), MeshEngine(layout)
    dice = [show_engraved(engine.make_body(die), layout.cube) for die in layout.dice]
    placed = zip(dice, case.places, strict=True)
    parts = [replace(die, mesh=die.mesh.translate(place)) for die, place in placed]
    shut = [as_case(case.body), as_case(case.lid, case.outside.height)]
    parts += [as_case(case.body), as_case(case.lid.translate((62, 0, 0)), case.outside.height)]
    parts += [replace(part, mesh=part.mesh.translate((34, 62, 0))) for part in shut]
    return photograph(parts, (1900, 1100), turn=0.3, elevation=38)


def case_parts() -> Image.Image:
    """The case and its lid as they print, with the card half in, and the card's print."""
    result = build_once("dice case")
    case, lid = (from_mesh(Mesh.from_stl(result[name])) for name in ("case.stl", "lid.stl"))
    length, width = result.facts["card_mm"]
    card = to_mesh(
        Manifold.cube((length, width, 0.3)).translate((-0.8 * length, -38 - width / 2, 1.7))
    )
    parts = [as_case(case), as_case(lid.translate((0, -38, 0)), 1.6 + 0.5)]
    parts.append(Exhibit(card, np.full(len(card.triangles), Surface.DIGIT)))
    plate = photograph(parts, (1500, 950), turn=-0.25, elevation=52)
    sheet = ImageOps.contain(cut_out(render_page("dice case", "case.pdf"), 0.2), (1000, 950))
    picture = ImageOps.pad(plate, (2560, 950), color=TABLE, centering=(0, 0))
    picture.paste(sheet, (1500, (950 - sheet.height) // 2))
    return picture


def as_case(solid: Manifold, top: float = 0) -> Exhibit:
    """The floors of the pattern that is engraved in its `top` lie in shade."""
    mesh = to_mesh(solid)
    depths = top - mesh.corners[:, :, 2].max(axis=1)
    is_recess = (depths > 0.1) & (depths < 0.7) & (mesh.normals[:, 2] > 0.99)
    return Exhibit(mesh, np.where(is_recess, Surface.CASE_RECESS, Surface.CASE))


def photograph(
    parts: list[Exhibit], size: tuple[int, int], turn: float, elevation: float
) -> Image.Image:
    mesh, pose = Mesh.from_parts([part.mesh for part in parts]), Pose(np.zeros(3), turn)
    camera = Camera.frame(pose.move_to_table(mesh.vertices), elevation, *size)
    picture = Image.new("RGB", size, TABLE)
    paint_exhibit(
        picture, Exhibit(mesh, np.concatenate([part.surfaces for part in parts])), pose, camera
    )
    return picture


def render_in_browser(svg: bytes) -> Image.Image:
    """With its hairlines thickened, to show at this size."""
    style = "<style>path { stroke-width: 0.45 }</style>"
    with sync_playwright() as playwright:
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        tab.set_content(style + svg.decode())
        shot = tab.locator("svg").screenshot()
    return ImageOps.expand(Image.open(io.BytesIO(shot)).convert("RGB"), 4, "white")
