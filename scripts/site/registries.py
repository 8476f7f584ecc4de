"""Fetches the site's pinned parts from PyPI, npm, Debian and conda-forge, once each."""

import hashlib
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "site"
BUILT = ROOT / "dist" / "site"
CACHE = (ROOT / "build" / "site").resolve()

PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"  # those of the Pyodide in package.json
# NumPy's first wheel for Pyodide is newer than the locked one. nanobind only compiles manifold3d.
_OWN_PINS = {"numpy": "2.6.0rc1", "nanobind": "3.1.0"}
# conda-forge has no Emscripten 5, with which Pyodide is built, so the checks test what this makes.
_COMPILER = ("emscripten=4.0.9", "clang=21.1.8", "lld=21.1.8", "python=3.14.8", "zlib=1.3.2")
JPEG_VERSION = "2.1.5"
_SOURCE_ARCHIVE = "deb-src [trusted=yes] $(REPO_URI) $(RELEASE) main"  # apt fills it in
_JPEG_SHA256 = "254f3642b04e309fee775123133c6464181addc150499561020312ec61c1bf7c"


def run(*command: object, cwd: Path | None = None) -> str:
    """Run a program and return its output, or stop with what it printed if it fails."""
    words = [str(word) for word in command]
    if not shutil.which(words[0]):
        sys.exit(f"Building the site needs {words[0]}: see docs/install.md.")
    done = subprocess.run(words, cwd=cwd, capture_output=True, text=True, check=False)
    if done.returncode:
        sys.exit(f"{' '.join(words)}\n{done.stdout}{done.stderr}")
    return done.stdout


def digest(*inputs: object) -> str:
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]


def fill_cache(name: str, fill: Callable[[Path], object]) -> Path:
    """The folder of this name in the cache, which `fill` fills unless it has finished before."""
    folder, finished = CACHE / name, CACHE / f"{name}.done"
    if not finished.exists():
        print(f"Preparing {name}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        fill(folder)
        finished.touch()
    return folder


def find_pinned_version(name: str) -> str:
    """Of a library that the lock lists for several Pythons, this is the newest."""
    lock = (ROOT / "requirements.lock").read_text()
    return _OWN_PINS.get(name) or re.findall(rf"(?m)^{re.escape(name)}==(\S+)", lock)[-1]


def fetch_wheel(name: str) -> Path:
    """The folder of a library's unpacked wheel, pure or built for Pyodide by its makers."""
    for_pyodide = ("--only-binary=:all:", f"--platform={PLATFORM}", f"--python-version={PYTHON}")
    return _fetch_from_pypi(name, "wheel", *for_pyodide)


def fetch_source(name: str) -> Path:
    """The folder of a library's unpacked source."""
    return next(_fetch_from_pypi(name, "source", f"--no-binary={name}").iterdir())


def _fetch_from_pypi(name: str, kind: str, *flags: str) -> Path:
    version = find_pinned_version(name)

    def fill(folder: Path) -> None:
        download = (sys.executable, "-m", "pip", "download", "--no-deps")
        run(*download, *flags, f"{name}=={version}", cwd=folder)
        (archive,) = folder.iterdir()
        shutil.unpack_archive(archive, folder, "zip" if kind == "wheel" else "gztar")
        archive.unlink()

    return fill_cache(f"{kind}s/{name}-{version}", fill)


def fetch_node_modules() -> Path:
    def fill(folder: Path) -> None:
        for name in ("package.json", "package-lock.json"):
            shutil.copy(SOURCE / name, folder)
        run("npm", "ci", "--ignore-scripts", "--no-audit", cwd=folder)

    lock = (SOURCE / "package-lock.json").read_text()
    return fill_cache(f"npm-{digest(lock)}", fill) / "node_modules"


def fetch_compiler() -> Path:
    """A conda environment with Clang, and the headers of Emscripten, Python and zlib."""
    create = ("micromamba", "create", "--yes", "--override-channels", "--channel=conda-forge")
    folder = fill_cache(
        f"compiler-{digest(_COMPILER)}", lambda to: run(*create, "-p", to / "env", *_COMPILER)
    )
    return folder / "env"


def fetch_jpeg_source() -> Path:
    """libjpeg-turbo, from the system's own archive, by an apt that needs no root."""

    def fill(folder: Path) -> None:
        (folder / "lists" / "partial").mkdir(parents=True)
        query = ("indextargets", "--no-release-info", f"--format={_SOURCE_ARCHIVE}")
        archives = run("apt-get", *query, "Created-By: Packages", "Component: main").splitlines()
        (folder / "sources.list").write_text("\n".join(sorted(set(archives))))
        settings = {
            "Etc::sourcelist": folder / "sources.list",
            "Etc::sourceparts": "/dev/null",
            "State::lists": folder / "lists",
            "Cache": folder,
        }
        apt = ["apt-get", *(f"-oDir::{key}={value}" for key, value in settings.items())]
        run(*apt, "update")
        run(*apt, "source", "--download-only", "libjpeg-turbo", cwd=folder)
        archive = folder / f"libjpeg-turbo_{JPEG_VERSION}.orig.tar.gz"
        # These sources name no keys, so the checksum stands in for the signature.
        if hashlib.sha256(archive.read_bytes()).hexdigest() != _JPEG_SHA256:
            sys.exit(f"{archive} does not have its pinned checksum.")
        shutil.unpack_archive(archive, folder)

    name = f"libjpeg-turbo-{JPEG_VERSION}"
    return fill_cache(f"sources/{name}", fill) / name


def compiler_pins() -> tuple[str, ...]:
    """Everything but a library's own source that decides what compiling it gives."""
    lock = (SOURCE / "package-lock.json").read_text()
    return (*_COMPILER, JPEG_VERSION, find_pinned_version("nanobind"), lock)
