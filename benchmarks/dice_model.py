"""Five STLs from each engine, against plain CadQuery and OpenSCAD, and the dice as sliced."""

import shlex
import shutil
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks.measure import Cost, claim, measure_in_turn, propgen
from propgen import build
from propgen.inputs.dice_sets import format_set_file, load_set
from propgen.resources import font_path
from propgen.tricks.dice import DiceSet
from tests.support import slicing

BASELINES = Path(__file__).resolve().parent / "baselines"
FONT = font_path("narrow-bold")
STYLES = ("--edges printable", "--edges round", "--tiles", "--printer resin --supports fins")


def make_stl_command(engine: str, dice: object = "heath", style: str = "") -> list[str]:
    options = ("--format", "stl", "--engine", engine, "--set", dice, *style.split())
    return propgen("dice", "model", *options)


def measure_styles(plain: Cost) -> None:
    speeds = measure_in_turn(
        {f"mesh, {style}": make_stl_command("mesh", style=style) for style in STYLES}
    )
    whole = measure_in_turn(
        {
            f"mesh, all files, {style}": propgen("dice", "model", "--engine=mesh", *style.split())
            for style in STYLES
        }
    )
    slowest = max(cost.seconds for cost in speeds.values())
    claim("mesh, slowest style: times as fast as plain", plain.seconds / slowest, at_least=20)
    claim("mesh, any style: memory in MB", max(c.megabytes for c in whole.values()), at_most=150)


def make_cadquery_command() -> list[str]:
    return [sys.executable, str(BASELINES / "plain_cadquery.py"), str(FONT), "."]


def make_openscad_command() -> list[str]:
    model = shlex.quote(str(BASELINES / "plain_openscad.scad"))
    runs = " && ".join(f"openscad -D die={die} -o die-{die}.stl {model}" for die in range(5))
    return ["env", f"OPENSCAD_FONT_PATH={FONT.parent}", "sh", "-c", runs]


def write_ten_dice(path: Path) -> None:
    """Heath's five, and five more with each face's digits reversed where they can be."""
    heath = load_set("heath").dice
    reversals = [[int(str(face)[::-1]) if face % 10 else face for face in die] for die in heath]
    path.write_bytes(format_set_file(DiceSet.of([*heath, *reversals])))


def measure_sliced(slicer: slicing.Slicer) -> None:
    """Print what PrusaSlicer makes of one 20 mm die, its tiles and its case."""
    die = DiceSet.of([[107, 206, 305, 404, 503, 602]])

    def write(prop: str, **options: object) -> dict[str, object]:
        result = build(prop, set=die, **options)
        for file in result.files:
            (slicer.folder / file.name).write_bytes(result[file.name])
        return result.facts

    make = partial(write, "dice model", engine="mesh", format=["stl", "3mf"])
    print("As sliced by PrusaSlicer, for a 0.4 mm nozzle:")
    for printer, roofs in (("fdm", "with"), ("resin", "without")):
        make(printer=printer, edges="printable")
        length = slicing.measure_wall_over_air(slicer.slice_walls("die-1.stl", 0.2))
        print(f"  Outer wall over air, in 0.2 mm layers, {roofs} roofs: {length:.0f} mm")
    for depth in (1.2, 0.6):
        make(inlay_depth=depth)
        length, closed = slicing.measure_side_inlays(slicer.slice_in_two_colours("dice-prusa.3mf"))
        print(f"  Side inlays {depth} mm deep: median path {length:.1f} mm, {closed:.0%} closed")
    clearance = make(tiles=True)["clearance_mm"]
    for layer in (0.2, 0.12):
        _core, top, front, right = slicer.slice_tiles(".", layer)
        gap = min(top.min_gap(front, 1), front.min_gap(right, 1))
        print(f"  Gap between tiles, for {clearance} mm, in {layer} mm layers: {gap:.2f} mm")
    lid_gap = write("dice case")["lid_gap_mm"]
    gap = slicing.measure_lid_gap(*slicer.slice_case("."))
    print(f"  Gap beside the lid, for {lid_gap} mm, in 0.2 mm layers: {gap:.2f} mm")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        ten = Path(folder, "ten.toml")
        write_ten_dice(ten)
        costs = measure_in_turn(
            {
                "plain CadQuery": make_cadquery_command(),
                "--engine cad": make_stl_command("cad"),
                "--engine mesh": make_stl_command("mesh"),
                "--engine cad, ten dice": make_stl_command("cad", ten),
                "--engine mesh, ten dice": make_stl_command("mesh", ten),
            }
        )
    plain, cad, mesh, ten_cad, ten_mesh = costs.values()
    claim("cad: times as fast as plain CadQuery", plain.seconds / cad.seconds, at_least=5)
    claim("cad: memory, against plain CadQuery", cad.megabytes / plain.megabytes, at_most=1.1)
    claim("mesh: times as fast as plain CadQuery", plain.seconds / mesh.seconds, at_least=30)
    claim("mesh: memory in MB", mesh.megabytes, at_most=150)
    claim("cad: ten dice against five", ten_cad.seconds / cad.seconds, at_most=2)
    claim("mesh: ten dice against five", ten_mesh.seconds / mesh.seconds, at_most=2)
    measure_styles(plain)
    if shutil.which("openscad"):
        (openscad,) = measure_in_turn(
            {"plain OpenSCAD": make_openscad_command()}, rounds=1
        ).values()
        claim("mesh: times as fast as OpenSCAD", openscad.seconds / mesh.seconds, at_least=50)
    else:
        print("OpenSCAD is not installed, so that comparison is left out.")
    if program := shutil.which("prusa-slicer"):
        with tempfile.TemporaryDirectory() as folder:
            measure_sliced(slicing.Slicer(program, Path(folder)))
    else:
        print("PrusaSlicer is not installed, so the dice are not measured as sliced.")


if __name__ == "__main__":
    main()
