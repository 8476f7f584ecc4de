"""Two-colour 3MF. Slicers disagree on how a part gets its filament, so each has its own file."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from propgen.solids.mesh import BODY_COLOUR, DIGIT_COLOUR, Mesh

_PROLOGUE = '<?xml version="1.0" encoding="UTF-8"?>\n'
_OPC = "http://schemas.openxmlformats.org/package/2006"
_MICROSOFT = "http://schemas.microsoft.com/3dmanufacturing"
_MODEL = "3D/3dmodel.model"
_CONTENT_TYPES = f"""<Types xmlns="{_OPC}/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="model" ContentType="application/vnd.ms-package.3dmanufacturing-3dmodel+xml"/>
<Default Extension="config" ContentType="application/xml"/>
</Types>"""
_RELATIONSHIPS = f"""<Relationships xmlns="{_OPC}/relationships">
<Relationship Id="model" Target="/{_MODEL}" Type="{_MICROSOFT}/2013/01/3dmodel"/>
</Relationships>"""

_BODY, _DIGITS = 1, 2  # each is both an extruder's number and the id of its colour
_FIRST_OBJECT = 3


@dataclass(frozen=True)
class InlaidDie:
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


def for_prusa(dice: Sequence[InlaidDie], title: str) -> bytes:
    """One mesh a die, and a config that names ranges of its triangles as parts."""
    objects, config, ids = [], [], range(_FIRST_OBJECT, _FIRST_OBJECT + len(dice))
    for number, die in zip(ids, dice, strict=True):
        objects.append(_object(number, die.name, _mesh(die.body.joined(die.digits))))
        config.append(f'<object id="{number}" instances_count="1">')
        config.append(_settings('type="object" ', name=die.name))
        first = 0
        for name, extruder, mesh in die.parts:
            last = first + len(mesh.triangles) - 1
            settings = _settings('type="volume" ', name=name, extruder=extruder)
            config.append(f'<volume firstid="{first}" lastid="{last}">{settings}</volume>')
            first = last + 1
        config.append("</object>")
    return _package(_model(title, objects, ids), "Slic3r_PE_model.config", config)


def for_bambu(dice: Sequence[InlaidDie], title: str) -> bytes:
    """Each die is two components, which have both a colour and, in the config, an extruder."""
    # One colour a group, since Orca reads a group as one filament.
    resources = [
        f'<m:colorgroup id="{group}"><m:color color="{colour}FF"/></m:colorgroup>'
        for group, colour in ((_BODY, BODY_COLOUR), (_DIGITS, DIGIT_COLOUR))
    ]
    config, ids = [], range(_FIRST_OBJECT + 2, _FIRST_OBJECT + 3 * len(dice), 3)
    for number, die in zip(ids, dice, strict=True):
        components = ""
        config.append(f'<object id="{number}">{_settings(name=die.name, extruder=_BODY)}')
        for part, (name, extruder, mesh) in enumerate(die.parts, number - 2):
            resources.append(_object(part, name, _mesh(mesh), f' pid="{extruder}" pindex="0"'))
            components += f'<component objectid="{part}"/>'
            settings = _settings(name=name, extruder=extruder)
            config.append(f'<part id="{part}" subtype="normal_part">{settings}</part>')
        resources.append(_object(number, die.name, f"<components>{components}</components>"))
        config.append("</object>")
    return _package(_model(title, resources, ids), "model_settings.config", config)


def _escaped(text: str) -> str:
    """Escapes text with named entities only, since lib3mf rejects a numeric one for quotes."""
    return escape(text, quote=False).replace('"', "&quot;")


def _settings(kind: str = "", **values: str | int) -> str:
    entry = '<metadata {}key="{}" value="{}"/>'
    return "".join(entry.format(kind, key, _escaped(str(value))) for key, value in values.items())


def _object(number: int, name: str, content: str, colour: str = "") -> str:
    return f'<object id="{number}" type="model" name="{_escaped(name)}"{colour}>{content}</object>'


def _mesh(mesh: Mesh) -> str:
    vertices = _rows('<vertex x="%.6f" y="%.6f" z="%.6f"/>\n', mesh.vertices)
    triangles = _rows('<triangle v1="%d" v2="%d" v3="%d"/>\n', mesh.triangles)
    return f"<mesh><vertices>\n{vertices}</vertices><triangles>\n{triangles}</triangles></mesh>"


def _rows(template: str, table: np.ndarray) -> str:
    return template * len(table) % tuple(table.ravel().tolist())


def _model(title: str, resources: list[str], on_plate: Sequence[int]) -> str:
    lines = [
        f'<model unit="millimeter" xml:lang="en-GB" xmlns="{_MICROSOFT}/core/2015/02" '
        f'xmlns:m="{_MICROSOFT}/material/2015/02">',
        f'<metadata name="Title">{_escaped(title)}</metadata>',
        '<metadata name="Application">propgen</metadata>',
        "<resources>",
        *resources,
        "</resources><build>",
        *(f'<item objectid="{number}"/>' for number in on_plate),
        "</build></model>",
    ]
    return "\n".join(lines)


def _package(model: str, config_name: str, config: list[str]) -> bytes:
    parts = {
        "[Content_Types].xml": _CONTENT_TYPES,
        "_rels/.rels": _RELATIONSHIPS,
        _MODEL: model,
        f"Metadata/{config_name}": "\n".join(["<config>", *config, "</config>"]),
    }
    archive = BytesIO()
    with ZipFile(archive, "w") as package:
        for name, xml in parts.items():
            # A bare ZipInfo is dated 1980, so the bytes never change.
            package.writestr(ZipInfo(name), _PROLOGUE + xml, ZIP_DEFLATED, compresslevel=3)
    return archive.getvalue()
