"""Finds the Python libraries that the site needs, and packs each as an archive of its own."""

import io
import json
import tarfile
import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import Distribution
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from propgen import resources
from propgen.books.scans import runtime
from scripts.shipping import MODELS, is_needed
from scripts.site import compiling, registries
from scripts.site.registries import PYTHON, ROOT, SOURCE

Files = dict[str, bytes]  # by path

_LEFT_OUT = {"cadquery", "fontpkg"}  # one has no build for browsers; the fonts do without the other
_IN_PYODIDE = {
    "extra": "",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_system": "Emscripten",
    "python_full_version": f"{PYTHON}.0",
    "python_version": PYTHON,
    "sys_platform": "emscripten",
}


def find_wheels(requirements: Iterable[str]) -> dict[str, Path]:
    """The unpacked wheel of each of these, and of all that they require, by name."""
    wheels: dict[str, Path] = {}
    waiting = [*requirements]
    while waiting:
        wanted = Requirement(waiting.pop())
        name = canonicalize_name(wanted.name)
        is_for_elsewhere = wanted.marker and not wanted.marker.evaluate(_IN_PYODIDE)
        if name in wheels or name in _LEFT_OUT or is_for_elsewhere:
            continue
        is_ours_to_build = name in compiling.FROM_SOURCE
        wheels[name] = (compiling.build_wheel if is_ours_to_build else registries.fetch_wheel)(name)
        waiting += open_distribution(wheels[name]).requires or ()
    return dict(sorted(wheels.items()))


def list_requirements() -> list[str]:
    """propgen's own, but for rich, which is for the terminal."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [each for each in project["dependencies"] if Requirement(each).name != "rich"]


def open_distribution(wheel: Path) -> Distribution:
    return Distribution.at(next(wheel.glob("*.dist-info")))


def read_wheel(wheel: Path) -> Files:
    """Without its metadata, whose licences go into the notices."""
    return {
        path: data
        for path, data in read_folder(wheel)
        if not PurePath(path).parts[0].endswith((".dist-info", ".data"))
        and is_needed(PurePath(path))
    }


def read_propgen() -> Files:
    """As in its wheel. The page's pictures are served apart, so Python needs only their names."""
    files = dict(read_folder(ROOT / "propgen", "propgen/"))
    files |= read_folder(resources.TEMPLATES, "propgen/templates/")
    return {path: b"" if "/web/static/" in path else data for path, data in files.items()}


def make_ocr_stand_ins() -> Files:
    """Our onnxruntime, and in place of each model the facts that it needs about it."""
    import onnxruntime

    files = {"onnxruntime.py": (SOURCE / "python" / "onnxruntime.py").read_bytes()}
    for name in MODELS:
        session = onnxruntime.InferenceSession(runtime.find_model(name))
        facts = {
            "input": session.get_inputs()[0].name,
            "output": session.get_outputs()[0].name,
            "metadata": session.get_modelmeta().custom_metadata_map,
        }
        files[f"rapidocr/models/{name}"] = json.dumps(facts, sort_keys=True).encode()
    return files


def read_folder(folder: Path, prefix: str = "") -> Iterator[tuple[str, bytes]]:
    for path in sorted(folder.rglob("[!.]*")):
        if path.is_file() and "__pycache__" not in path.parts:
            yield prefix + path.relative_to(folder).as_posix(), path.read_bytes()


def list_top_modules(files: Files) -> set[str]:
    return {PurePath(path).parts[0].partition(".")[0] for path in files}


def pack(files: Files) -> bytes:
    """An undated tar, so that a library which has not changed keeps its name."""
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as archive:
        for path, data in files.items():
            entry = tarfile.TarInfo(path)
            entry.size = len(data)
            archive.addfile(entry, io.BytesIO(data))
    return packed.getvalue()
