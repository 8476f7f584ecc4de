"""Five STLs from each engine, against plain CadQuery and OpenSCAD, and each style's memory."""

import shlex
import shutil
import sys
import tempfile
from pathlib import Path

from benchmarks.measure import Cost, claim, propgen, side_by_side
from propgen.inputs.dice_sets import load_set, set_as_toml
from propgen.resources import font_path
from propgen.tricks.dice import DiceSet

BASELINES = Path(__file__).resolve().parent / "baselines"
FONT = font_path("narrow-bold")
STYLES = ("--edges printable", "--edges round", "--tiles", "--printer resin --supports fins")


def stls(engine: str, dice: object = "heath", style: str = "") -> list[str]:
    options = ("--format", "stl", "--engine", engine, "--set", dice, *style.split())
    return propgen("dice", "model", *options)


def measure_styles(plain: Cost) -> None:
    speeds = side_by_side({f"mesh, {style}": stls("mesh", style=style) for style in STYLES})
    whole = side_by_side(
        {
            f"mesh, all files, {style}": propgen("dice", "model", "--engine=mesh", *style.split())
            for style in STYLES
        }
    )
    slowest = max(cost.seconds for cost in speeds.values())
    claim("mesh, slowest style: times as fast as plain", plain.seconds / slowest, at_least=20)
    claim("mesh, any style: memory in MB", max(c.megabytes for c in whole.values()), at_most=150)


def plain_cadquery() -> list[str]:
    return [sys.executable, str(BASELINES / "plain_cadquery.py"), str(FONT), "."]


def plain_openscad() -> list[str]:
    model = shlex.quote(str(BASELINES / "plain_openscad.scad"))
    runs = " && ".join(f"openscad -D die={die} -o die-{die}.stl {model}" for die in range(5))
    return ["env", f"OPENSCAD_FONT_PATH={FONT.parent}", "sh", "-c", runs]


def write_ten_dice(path: Path) -> None:
    """Heath's five, and five more with each face's digits reversed where they can be."""
    heath = load_set("heath").dice
    reversals = [[int(str(face)[::-1]) if face % 10 else face for face in die] for die in heath]
    path.write_bytes(set_as_toml(DiceSet.of([*heath, *reversals])))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        ten = Path(folder, "ten.toml")
        write_ten_dice(ten)
        costs = side_by_side(
            {
                "plain CadQuery": plain_cadquery(),
                "--engine cad": stls("cad"),
                "--engine mesh": stls("mesh"),
                "--engine cad, ten dice": stls("cad", ten),
                "--engine mesh, ten dice": stls("mesh", ten),
                "all the formats": propgen("dice", "model"),
                "--format png": propgen("dice", "model", "--format", "png"),
            }
        )
    plain, cad, mesh, ten_cad, ten_mesh, *_ = costs.values()
    claim("cad: times as fast as plain CadQuery", plain.seconds / cad.seconds, at_least=5)
    claim("cad: memory, against plain CadQuery", cad.megabytes / plain.megabytes, at_most=1.1)
    claim("mesh: times as fast as plain CadQuery", plain.seconds / mesh.seconds, at_least=30)
    claim("mesh: memory in MB", mesh.megabytes, at_most=150)
    claim("cad: ten dice against five", ten_cad.seconds / cad.seconds, at_most=2)
    claim("mesh: ten dice against five", ten_mesh.seconds / mesh.seconds, at_most=2)
    measure_styles(plain)

    if not shutil.which("openscad"):
        print("OpenSCAD is not installed, so that comparison is left out.")
        return
    (openscad,) = side_by_side({"plain OpenSCAD": plain_openscad()}, rounds=1).values()
    claim("mesh: times as fast as OpenSCAD", openscad.seconds / mesh.seconds, at_least=50)


if __name__ == "__main__":
    main()
