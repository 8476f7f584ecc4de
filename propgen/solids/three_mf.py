"""Writes 3MF plates. Slicers disagree on how to mark two filaments, so each gets its own file."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from io import BytesIO
from itertools import chain
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

import numpy as np

from propgen.solids.mesh import DIGIT_COLOUR, Mesh

_PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>'
_OPC = "http://schemas.openxmlformats.org/package/2006"
_MICROSOFT = "http://schemas.microsoft.com/3dmanufacturing"
_MODEL = "3D/3dmodel.model"
_CONTENT_TYPES = f"""<Types xmlns="{_OPC}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
<Default Extension="config" ContentType="application/xml"/>
<Default Extension="xml" ContentType="application/xml"/>
</Types>"""
_RELATIONSHIPS = f"""<Relationships xmlns="{_OPC}/relationships">
<Relationship Id="model" Target="/{_MODEL}" Type="{_MICROSOFT}/2013/01/3dmodel"/>
</Relationships>"""

_BODY, _DIGITS = 1, 2  # the extruders
_THICKEST_LAYER = 0.32  # mm, from a 0.4 mm nozzle


class InlaidDie(NamedTuple):
    """An engraved body and the digits that fill it, both already in their place on the plate."""

    name: str
    body: Mesh
    digits: Mesh

    @property
    def parts(self) -> list[tuple[str, int, Mesh]]:
        """Each part's name, extruder and mesh."""
        return [
            (f"{self.name} body", _BODY, self.body),
            (f"{self.name} digits", _DIGITS, self.digits),
        ]


def write_plain_3mf(parts: Mapping[str, Mesh], title: str, swap_at: float | None = None) -> bytes:
    """Write named meshes in one colour. PrusaSlicer will pause for new filament at `swap_at`."""
    ids = range(1, len(parts) + 1)
    objects = map(_write_object, ids, parts, map(_write_mesh, parts.values()))
    metadata = {} if swap_at is None else _write_colour_change(swap_at)
    return _zip_package(_write_model(title, objects, ids), metadata)


def write_prusa_3mf(dice: Sequence[InlaidDie], title: str) -> bytes:
    """Write one mesh a die, and a config that names ranges of its triangles as parts."""
    config, ids = [], range(1, len(dice) + 1)
    for number, die in zip(ids, dice, strict=True):
        config.append(f'<object id="{number}" instances_count="1">')
        config.append(_write_settings('type="object" ', name=die.name))
        first = 0
        for name, extruder, mesh in die.parts:
            last = first + len(mesh.triangles) - 1
            settings = _write_settings('type="volume" ', name=name, extruder=extruder)
            config.append(f'<volume firstid="{first}" lastid="{last}">{settings}</volume>')
            first = last + 1
        config.append("</object>")
    objects = (
        _write_object(number, die.name, _write_mesh(Mesh.from_parts([die.body, die.digits])))
        for number, die in zip(ids, dice, strict=True)
    )
    metadata = {"Slic3r_PE_model.config": ["<config>", *config, "</config>"]}
    return _zip_package(_write_model(title, objects, ids), metadata)


def write_bambu_3mf(dice: Sequence[InlaidDie], title: str) -> bytes:
    """Write each die as two components, and a config that gives each its extruder.

    They have no colours: Bambu Studio would turn those into painting, which fixes the filaments.
    """
    config, ids = [], range(3, 3 * len(dice) + 1, 3)  # a die's parts take the two ids before it
    for number, die in zip(ids, dice, strict=True):
        config.append(f'<object id="{number}">{_write_settings(name=die.name, extruder=_BODY)}')
        for part, (name, extruder, _) in enumerate(die.parts, number - 2):
            settings = _write_settings(name=name, extruder=extruder)
            config.append(f'<part id="{part}" subtype="normal_part">{settings}</part>')
        config.append("</object>")
    objects = chain.from_iterable(map(_write_components, ids, dice))
    metadata = {"model_settings.config": ["<config>", *config, "</config>"]}
    return _zip_package(_write_model(title, objects, ids), metadata)


def _write_components(number: int, die: InlaidDie) -> Iterator[str]:
    components = ""
    for part, (name, _, mesh) in enumerate(die.parts, number - 2):
        yield _write_object(part, name, _write_mesh(mesh))
        components += f'<component objectid="{part}"/>'
    yield _write_object(number, die.name, f"<components>{components}</components>")


def _write_colour_change(height: float) -> dict[str, list[str]]:
    """Return the file that has PrusaSlicer change filament at this height.

    It changes before the first layer whose top reaches `print_z`. A layer has the shape of its
    middle, so one that ends just above `height` may still be tile. Changing a layer late does no
    harm, but a layer early would colour the whole face.
    """
    print_z = height + _THICKEST_LAYER / 2
    code = f'print_z="{print_z:.2f}" type="0" extruder="1" color="{DIGIT_COLOUR}" extra=""'
    lines = [
        "<custom_gcodes_per_print_z>",
        f'<code {code} gcode="M600"/><mode value="SingleExtruder"/>',
        "</custom_gcodes_per_print_z>",
    ]
    return {"Prusa_Slicer_custom_gcode_per_print_z.xml": lines}


def _escape(text: str) -> str:
    """Escape text with named entities only, since lib3mf rejects a numeric one for quotes."""
    return escape(text, quote=False).replace('"', "&quot;")


def _write_settings(kind: str = "", **values: str | int) -> str:
    entry = '<metadata {}key="{}" value="{}"/>'
    return "".join(entry.format(kind, key, _escape(str(value))) for key, value in values.items())


def _write_object(number: int, name: str, content: str) -> str:
    return f'<object id="{number}" type="model" name="{_escape(name)}">{content}</object>'


def _write_mesh(mesh: Mesh) -> str:
    vertices = _write_rows('<vertex x="%.6f" y="%.6f" z="%.6f"/>\n', mesh.vertices)
    triangles = _write_rows('<triangle v1="%d" v2="%d" v3="%d"/>\n', mesh.triangles)
    return f"<mesh><vertices>\n{vertices}</vertices><triangles>\n{triangles}</triangles></mesh>"


def _write_rows(template: str, table: np.ndarray) -> str:
    return template * len(table) % tuple(table.ravel().tolist())


def _write_model(title: str, objects: Iterable[str], on_plate: Sequence[int]) -> Iterator[str]:
    """Yield the model's lines. Objects are made as they are written, since their text is large."""
    yield f'<model unit="millimeter" xml:lang="en-GB" xmlns="{_MICROSOFT}/core/2015/02">'
    yield f'<metadata name="Title">{_escape(title)}</metadata>'
    yield '<metadata name="Application">propgen</metadata>'
    yield "<resources>"
    yield from objects
    yield "</resources><build>"
    yield from (f'<item objectid="{number}"/>' for number in on_plate)
    yield "</build></model>"


def _zip_package(model: Iterable[str], metadata: Mapping[str, list[str]]) -> bytes:
    parts = {
        "[Content_Types].xml": [_CONTENT_TYPES],
        "_rels/.rels": [_RELATIONSHIPS],
        _MODEL: model,
        **{f"Metadata/{name}": lines for name, lines in metadata.items()},
    }
    archive = BytesIO()
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=3) as package:
        for name, lines in parts.items():
            # A part that is opened by name is dated 1980, so the bytes never change.
            with package.open(name, "w") as part:
                part.writelines(f"{line}\n".encode() for line in chain([_PROLOGUE], lines))
    return archive.getvalue()
