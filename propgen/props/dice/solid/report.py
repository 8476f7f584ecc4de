"""What `dice model` says of its files: whom each is for, and the dice's measurements."""

from dataclasses import replace

from propgen.framework.prop import Artefact
from propgen.messages import Message, Setting
from propgen.solids.layout import TILE_FLOOR, Layout
from propgen.solids.printers import DEPTH, PRINTERS

_WHOLE = {
    "dice.png": "a picture of the dice",
    "die-*.stl": "one die, to slice in one colour and paint",
    "dice.step": "the whole set, to edit in a CAD program",
    "dice-plain.3mf": "one colour, any slicer: the whole set, to print and paint",
    "dice-prusa.3mf": "two filaments only, in PrusaSlicer; with one, the dice come out blank",
    "dice-bambu.3mf": "two filaments only, in Bambu Studio or Orca",
}
_FINNED = {
    "dice.png": "a picture of the dice on their fins",
    "die-*.stl": "one die on its fins; slice it as it stands, with no supports or pad",
    "dice.step": "the whole set without fins, to edit in a CAD program",
    "dice-plain.3mf": "any slicer: the whole set on its fins",
}
_TILED = {
    "dice.png": "a picture of the dice, one with its tiles lifted off",
    "tiles.stl": "every face: start in the digits' colour, and change once to the dice's",
    "cores.stl": "the cores that the tiles are glued to, in any colour",
    "tiles.3mf": "the same tiles, each named, with the change of colour set for PrusaSlicer",
    "cores.3mf": "the same cores",
    "tiles.pdf": "print, to sort the tiles: a mix-up breaks the trick",
}


def described(name: str, data: bytes, layout: Layout) -> Artefact:
    """A file with its purpose. If it has changed, files of other styles are out of date."""
    purposes = _TILED if layout.is_tiled else _FINNED if layout.finned else _WHOLE
    goes_with = [pattern for pattern in _WHOLE | _TILED if pattern not in purposes]
    goes_with += {"die-1.stl": ["die-*.stl"], "tiles.stl": ["tiles.3mf", "cores.3mf"]}.get(name, [])
    purpose = purposes["die-*.stl" if name.startswith("die-") else name]
    return Artefact(name, data, purpose, goes_with=goes_with)


def squeezed_digits(layout: Layout) -> list[str]:
    height, usual = layout.lettering.height, replace(layout, depth=DEPTH).lettering.height
    if height > 0.95 * usual:
        return []
    return [
        Message(
            "To keep pockets {depth:g} mm deep from meeting under the edges, the digits are only "
            "{height:.1f} mm high. With {usual_depth} they would be {usual:.1f} mm.",
            depth=layout.depth,
            height=height,
            usual_depth=Setting("depth", DEPTH),
            usual=usual,
        )
    ]


def measurements(layout: Layout, volume: float) -> tuple[dict[str, object], list[str]]:
    """The facts and the notes, for dice that take `volume` mm³ in all."""
    lettering, printer, count = layout.lettering, PRINTERS[layout.printer], len(layout.dice)
    cubic_cm = volume / 1000
    grams = cubic_cm * printer.density
    figures = {
        "size_mm": layout.size,
        "depth_mm": layout.depth,
        "digit_height_mm": lettering.height,
        "thinnest_stroke_mm": lettering.stroke,
        "volume_cm3": cubic_cm,
        "weight_g": grams,
    }
    notes = [
        f"{count} {'die' if count == 1 else 'dice'} of {layout.size:g} mm, with digits "
        f"{lettering.height:.1f} mm high and {layout.depth:g} mm deep.",
        f"The thinnest stroke is {lettering.stroke:.2f} mm; {printer.description} needs "
        f"{printer.finest:g} mm.",
        f"Material, printed solid: {cubic_cm:.1f} cm³, or {grams:.0f} g of {printer.material}.",
    ]
    if layout.clearance is not None:
        figures |= {
            "swap_height_mm": TILE_FLOOR,
            "tile_thickness_mm": layout.tile_thickness,
            "clearance_mm": layout.clearance,
        }
        notes += [
            f"The tiles are {layout.tile_thickness:g} mm thick, and {layout.clearance:g} mm apart "
            "on a die.",
            f"Change filament once they are {TILE_FLOOR:g} mm high, before the first layer that "
            f"shows digits. With 0.2 mm layers, that is the one at {TILE_FLOOR + 0.2:g} mm.",
        ]
    if layout.finned and layout.printer == "fdm":
        notes.append(
            Message("These fins suit a nozzle. For resin, {--printer resin} makes them finer.")
        )
    facts = {name: round(value, 2) for name, value in figures.items()}
    return {"edges": layout.edges, **facts}, notes
