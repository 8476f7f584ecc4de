"""What `dice model` says of its files: whom each is for, and the dice's measurements."""

from dataclasses import replace

from propgen.framework.prop import Artefact
from propgen.messages import Message, Setting
from propgen.solids.layout import TILE_BODY, Layout
from propgen.solids.printers import DEPTH, INLAY_DEPTH, PRINTERS
from propgen.tricks.dice_design import reads_upside_down

_LEAST_SOUND_INLAY = 1.0  # mm
_TURNED = str.maketrans("69", "96")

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
    "tiles.stl": "every face: start in the dice's colour, and change once to the digits'",
    "cores.stl": "the cores that the tiles are glued to, in any colour",
    "tiles.3mf": "the same tiles, with the change of colour: in PrusaSlicer, File > Open Project",
    "cores.3mf": "the same cores",
    "tiles.pdf": "print, to sort the tiles: a mix-up breaks the trick",
}


def describe_file(name: str, data: bytes, layout: Layout) -> Artefact:
    """Give a file its purpose, and name the files that are out of date if it has changed."""
    purposes = _TILED if layout.is_tiled else _FINNED if layout.finned else _WHOLE
    goes_with = [pattern for pattern in _WHOLE | _TILED if pattern not in purposes]
    goes_with += {"die-1.stl": ["die-*.stl"], "tiles.stl": ["tiles.3mf", "cores.3mf"]}.get(name, [])
    purpose = purposes["die-*.stl" if name.startswith("die-") else name]
    return Artefact(name, data, purpose, goes_with=goes_with)


def warn_of_surprises(layout: Layout) -> list[str]:
    return [*_warn_of_small_digits(layout), *_warn_of_two_way_faces(layout)]


def _warn_of_small_digits(layout: Layout) -> list[str]:
    option = layout.deepest_option
    usual_depth = {"depth": DEPTH, "inlay_depth": INLAY_DEPTH}[option]
    height = layout.lettering.height
    usual = replace(layout, **{option: usual_depth}).lettering.height  # type: ignore[arg-type]
    if height > 0.95 * usual:
        return []
    cause = (
        "To let them stand {depth:g} mm out of a die of this size,"
        if layout.is_tiled
        else "To keep pockets {depth:g} mm deep from meeting under the edges,"
    )
    warning = Message(
        "{cause} the digits are only {height:.1f} mm high. With {usual_depth} they would be "
        "{usual:.1f} mm.",
        cause=Message(cause, depth=getattr(layout, option)),
        height=height,
        usual_depth=Setting(option, usual_depth),
        usual=usual,
    )
    return [warning]


def _warn_of_two_way_faces(layout: Layout) -> list[str]:
    misreadings = [
        f"{label} as {turned}"
        for die in layout.dice
        for label in die
        if reads_upside_down(int(label)) and (turned := label[::-1].translate(_TURNED)) != label
    ]
    warning = Message(
        "With no mark, a spectator may read a face upside down, and the trick then fails: "
        "{misreadings}. Use {--mark dot}, or dice from {propgen dice design} with {--upright}.",
        misreadings=misreadings,
    )
    return [warning] if layout.mark == "none" and misreadings else []


def report_measurements(layout: Layout, volume: float) -> tuple[dict[str, object], list[str]]:
    """Return the facts and the notes, for dice that take `volume` mm³ in all."""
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
        f"{lettering.height:.1f} mm high and {layout.depth:g} mm "
        f"{'proud' if layout.is_tiled else 'deep'}.",
        f"The thinnest stroke is {lettering.stroke:.2f} mm; {printer.description} needs "
        f"{printer.finest:g} mm.",
        f"Material, printed solid: {cubic_cm:.1f} cm³, or {grams:.0f} g of {printer.material}.",
    ]
    if layout.clearance is not None:
        figures |= {
            "swap_height_mm": TILE_BODY,
            "tile_thickness_mm": layout.tile_thickness,
            "clearance_mm": layout.clearance,
        }
        notes += [
            f"The tiles are {layout.tile_thickness:g} mm thick. In layers of up to 0.2 mm, they "
            f"lie at least {layout.clearance:g} mm apart on a die.",
            f"Change filament once they are {TILE_BODY:g} mm high, before the first layer that "
            f"shows digits. With 0.2 mm layers, that is the one at {TILE_BODY + 0.2:g} mm.",
        ]
    elif not layout.finned:
        figures["inlay_depth_mm"] = layout.inlay
        notes.append(f"With two filaments, the digits go {layout.inlay:g} mm deep.")
        if layout.inlay < _LEAST_SOUND_INLAY:
            notes.append(
                Message("On the sides, that slices into dashes. {--inlay-depth 1} is better.")
            )
    if layout.finned and layout.printer == "fdm":
        notes.append(
            Message("These fins suit a nozzle. For resin, {--printer resin} makes them finer.")
        )
    facts = {name: round(value, 2) for name, value in figures.items()}
    return {"edges": layout.edges, **facts}, notes
