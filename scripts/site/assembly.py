"""Puts the site's parts together in one folder, with the service worker's list of them."""

import gzip
import hashlib
import json
import mimetypes
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib.metadata import distribution
from pathlib import Path, PurePath

from propgen.books.scans.runtime import read_model
from propgen.paper.stock import _LETTER_COUNTRIES
from scripts import notices
from scripts.shipping import MODELS
from scripts.site import libraries, pages, registries
from scripts.site.libraries import Files
from scripts.site.registries import BUILT, CACHE, ROOT, SOURCE

_LOCALES = {"a4": "en_GB", "letter": "en_US"}
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip")
_ORT = "onnxruntime-web/dist/ort-wasm-simd-threaded"
# A browser asks for these before there is a service worker, or without it.
_PLAIN = ("start.js", "manifest.json", "icon-192.png", "icon-512.png", "NOTICES.txt")
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


def write_site(folder: Path = BUILT) -> None:
    wheels = libraries.find_wheels(libraries.list_requirements())
    archives = {name: libraries.read_wheel(wheel) for name, wheel in wheels.items()}
    archives |= {"propgen": libraries.read_propgen(), "ocr": libraries.make_ocr_stand_ins()}
    archive_of = {
        module: f"python/{name}.tar"
        for name, files in archives.items()
        for module in sorted(libraries.list_top_modules(files))
    }
    screens = {paper: pages.render_for(locale) for paper, locale in _LOCALES.items()}

    files = _read_shell() | _read_runtimes() | pages.read_static_files()
    files |= {f"python/{name}.tar": libraries.pack(each) for name, each in archives.items()}
    for paper, each in screens.items():
        files |= {f"pages/{paper}/{path}": html.encode() for path, html in each.html.items()}
    files["NOTICES.txt"] = notices.format_notices(_gather_notices(wheels, files)).encode()

    shutil.rmtree(folder, ignore_errors=True)
    (folder / "files").mkdir(parents=True)
    usual = screens["a4"]
    first = [archive_of[name] for name in _list_first_modules() if name in archive_of]
    build = {
        "files": {path: _store(folder, path, data) for path, data in files.items()},
        "first": [*(path for path in files if path.startswith("pyodide/")), *sorted(set(first))],
        "offline": [path for path in files if _is_kept_for_offline(path)],
        "libraries": archive_of,
        "pages": [*usual.html],
        "pageHeaders": usual.headers,
        "routes": usual.routes,
        "placeholder": pages.PLACEHOLDER,
        "letterCountries": _LETTER_COUNTRIES,
    }
    script = (SOURCE / "service-worker.js").read_text("utf-8")
    (folder / "service-worker.js").write_text(f"const BUILD = {json.dumps(build)};\n{script}")
    for name in _PLAIN:
        (folder / name).write_bytes(files[name])
    for path in usual.html:  # so that a link straight to a form works on a first visit
        to_root = "../" * len(PurePath(path).parts)
        (folder / path).mkdir(parents=True, exist_ok=True)
        shell = files["index.html"].replace(f"{pages.PLACEHOLDER}/".encode(), to_root.encode())
        (folder / path / "index.html").write_bytes(shell)
    size = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())
    print(f"The site is in {folder}, and is {size / 1e6:.0f} MB.")


def _is_kept_for_offline(path: str) -> bool:
    """The screens and the fonts are fetched unasked, so that most paper props then work offline."""
    return "fontpkg" in path or not path.startswith(("python/", "ocr/", "NOTICES"))


def _read_shell() -> Files:
    scripts = sorted(path.name for path in SOURCE.glob("*.js") if path.stem != "service-worker")
    names = [*scripts, "index.html", "manifest.json", "python/browser.py"]
    icons = {f"icon-{pixels}.png": pages.draw_icon(pixels) for pixels in (192, 512)}
    return {name: (SOURCE / name).read_bytes() for name in names} | icons


def _read_runtimes() -> Files:
    npm = registries.fetch_node_modules()
    paths = {f"pyodide/{name}": npm / "pyodide" / name for name in _PYODIDE}
    paths |= {f"ocr/runtime{suffix}": npm / f"{_ORT}{suffix}" for suffix in (".mjs", ".wasm")}
    # Pyodide's own list of packages is emptied, so that it has none to look for elsewhere.
    lock = json.loads((npm / "pyodide" / "pyodide-lock.json").read_text()) | {"packages": {}}
    files = {name: path.read_bytes() for name, path in paths.items()}
    files |= {f"ocr/{name}": read_model(name) for name in MODELS}
    return files | {"pyodide/pyodide-lock.json": json.dumps(lock).encode()}


def _gather_notices(wheels: dict[str, Path], files: Files) -> list[notices.Notice]:
    def paths(prefix: str) -> list[str]:
        return [path for path in files if path.startswith(prefix)]

    licence = (ROOT / "LICENSE").read_text("utf-8")
    own = notices.Notice("propgen", ["python/propgen.tar", "python/ocr.tar"], [licence])
    pyodide = notices.make_notice(
        "Pyodide and Python",
        paths("pyodide/"),
        *("MPL-2.0", "Python", "Emscripten", "musl", "LLVM", "mimalloc"),
        *("bzip2", "liblzma", "Zstandard"),
        remark="Pyodide and its hiwire are under the MPL. They are unchanged, and their source is "
        "at https://github.com/pyodide. SQLite, which it holds, is in the public domain.",
    )
    return [
        own,
        pyodide,
        # npm's onnxruntime-web comes with no licence, and PyPI's build of the same source does.
        replace(
            notices.read_notice(distribution("onnxruntime"), paths("ocr/runtime")),
            name="onnxruntime-web",
        ),
        notices.read_notice(distribution("rapidocr"), [f"ocr/{name}" for name in MODELS]),
        *(
            notices.read_notice(libraries.open_distribution(wheel), [f"python/{name}.tar"])
            for name, wheel in wheels.items()
        ),
    ]


def _list_first_modules() -> list[str]:
    """What the app imports as it starts."""
    code = "import sys, propgen.web.app; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()


def _store(folder: Path, path: str, data: bytes) -> dict[str, object]:
    """Write a file as the service worker fetches it, and return its entry in the list.

    It is gzipped here, since many hosts compress only text. Its name ends in .bin, since some
    hosts have the browser unpack a .gz.
    """
    name = f"{hashlib.sha256(data).hexdigest()[:16]}-{PurePath(path).name}.bin"
    if not (zipped := CACHE / "gzipped" / name).exists():
        zipped.parent.mkdir(exist_ok=True)
        zipped.with_suffix(".part").write_bytes(gzip.compress(data, mtime=0))
        zipped.with_suffix(".part").replace(zipped)
    shutil.copyfile(zipped, folder / "files" / name)
    kind = _TYPES.get(PurePath(path).suffix) or mimetypes.guess_type(path)[0]
    return {
        "name": f"files/{name}",
        "size": zipped.stat().st_size,
        "type": kind or "application/octet-stream",
    }
