from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

import numpy as np
import pytest
import trimesh

from propgen.solids.jobs import plan_job
from tests.support.solids import EVERY_DIGIT, hull_of, layout_of, read_die

TITLE = """Zoë's <b>"dice"</b> &amp; ]]> 骰子"""
DICE = (EVERY_DIGIT, ("111", "222", "333", "444", "555", "777"))


@pytest.fixture(scope="module")
def plates():
    return plan_job(layout_of(*DICE), f"{TITLE}\x00\n", "mesh").make(["3mf"])


def read_strictly(package):
    model = pytest.importorskip("lib3mf").get_wrapper().CreateModel()
    reader = model.QueryReader("3mf")
    reader.SetStrictModeActive(True)
    reader.ReadFromBuffer(package)
    assert reader.GetWarningCount() == 0
    return model


def meshes_in(model):
    meshes, found = {}, model.GetMeshObjects()
    while found.MoveNext():
        mesh = found.GetCurrentMeshObject()
        assert mesh.IsManifoldAndOriented()
        vertices = [list(vertex.Coordinates) for vertex in mesh.GetVertices()]
        triangles = [list(triangle.Indices) for triangle in mesh.GetTriangleIndices()]
        meshes[mesh.GetName()] = trimesh.Trimesh(vertices, triangles, process=False)
    return meshes


def config_of(package, name):
    return ElementTree.fromstring(ZipFile(BytesIO(package)).read(f"Metadata/{name}"))


def settings_of(element):
    return {entry.get("key"): entry.get("value") for entry in element.findall("metadata")}


def assert_flush_inlay(body, digits, die):
    assert sorted(read_die(body, 1.2)) == sorted(die)
    assert sorted(read_die(digits, 0)) == sorted(die)
    assert digits.bounds == pytest.approx(body.bounds, abs=1e-4)
    assert body.volume + digits.volume == pytest.approx(hull_of(body).volume, rel=1e-4)


@pytest.mark.parametrize("name", ["dice-plain.3mf", "dice-prusa.3mf", "dice-bambu.3mf"])
def test_the_plate_is_valid_and_its_title_stays_text(plates, name):
    model = read_strictly(plates[name])
    assert {part.date_time[0] for part in ZipFile(BytesIO(plates[name])).filelist} == {1980}
    assert model.GetBuildItems().Count() == len(DICE)
    assert model.GetMetaDataGroup().GetMetaDataByKey("", "Title").GetValue() == TITLE


def test_the_plain_plate_has_just_the_engraved_dice_apart_on_the_bed(plates):
    first, second = meshes = meshes_in(read_strictly(plates["dice-plain.3mf"])).values()
    for mesh, die in zip(meshes, DICE, strict=True):
        assert sorted(read_die(mesh, 0.6)) == sorted(die)
        assert mesh.bounds[0, 2] == 0
    assert second.bounds[0, 0] - first.bounds[1, 0] == pytest.approx(6)


def test_prusa_parts_are_ranges_of_triangles(plates):
    package = plates["dice-prusa.3mf"]
    meshes = meshes_in(read_strictly(package))
    for die, entry in zip(DICE, config_of(package, "Slic3r_PE_model.config"), strict=True):
        name, volumes = settings_of(entry)["name"], entry.findall("volume")
        assert list(map(settings_of, volumes)) == [
            {"name": f"{name} body", "extruder": "1"},
            {"name": f"{name} digits", "extruder": "2"},
        ]
        ranges = [np.arange(int(v.get("firstid")), int(v.get("lastid")) + 1) for v in volumes]
        assert np.concatenate(ranges).tolist() == list(range(len(meshes[name].faces)))
        assert_flush_inlay(*meshes[name].submesh(ranges, repair=False), die)


def test_bambu_parts_are_components_with_an_extruder_and_no_colour(plates):
    package = plates["dice-bambu.3mf"]
    meshes = meshes_in(read_strictly(package))
    model = ElementTree.fromstring(ZipFile(BytesIO(package)).read("3D/3dmodel.model"))
    assert {element.tag.partition("}")[2] for element in model.find("{*}resources")} == {"object"}
    assert not model.findall(".//*[@pid]")
    objects = {element.get("id"): element for element in model.findall(".//{*}object")}
    for die, entry in zip(DICE, config_of(package, "model_settings.config"), strict=True):
        parts = entry.findall("part")
        components = objects[entry.get("id")].findall(".//{*}component")
        assert [part.get("id") for part in parts] == [part.get("objectid") for part in components]
        assert [settings_of(part)["extruder"] for part in parts] == ["1", "2"]
        assert_flush_inlay(*(meshes[settings_of(part)["name"]] for part in parts), die)
