"""Makes unpacked wheels for the libraries whose makers publish none for Pyodide.

pyodide-build would do this, but it fetches its compiler from outside the package registries.
Take a library off FROM_SOURCE as soon as PyPI has its wheel.
"""

import os
import re
import runpy
import shutil
import sys
import zipfile
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from scripts.site import registries
from scripts.site.registries import CACHE, PYTHON, digest, fill_cache, run

_SUFFIX = f".cpython-{PYTHON.replace('.', '')}-wasm32-emscripten.so"
# Pyodide's ABI: position-independent code, with C++ exceptions and longjmp both as WebAssembly's
# older kind of exception.
_COMPILE = """--target=wasm32-unknown-emscripten -fPIC -fwasm-exceptions -mllvm -wasm-enable-sjlj
    -mllvm -wasm-use-legacy-eh -Xclang -iwithsysroot/include/compat -fvisibility=hidden
    -fno-strict-aliasing -O2 -DNDEBUG -w"""
_VECTORISE = ("-O3", "-msimd128")  # for photos. OCR needs the same instructions anyway.
# Python, the C and C++ libraries and zlib are found in Pyodide itself as the module loads.
_LINK = """-shared --experimental-pic --import-memory --unresolved-symbols=import-dynamic -Bsymbolic
    --gc-sections --strip-debug --export-if-defined=__wasm_call_ctors
    --export-if-defined=__wasm_apply_data_relocs"""


def build_wheel(name: str) -> Path:
    version = registries.find_pinned_version(name)

    def fill(wheel: Path) -> None:
        source = registries.fetch_source(name)
        metadata = wheel / f"{name}-{version}.dist-info"
        metadata.mkdir()
        shutil.copy(source / "PKG-INFO", metadata / "METADATA")
        shutil.copy(next(source.glob("LICENSE*")), metadata)
        FROM_SOURCE[name](source, wheel)
        record = [f"{path.relative_to(wheel)},,\n" for path in sorted(metadata.iterdir())]
        (metadata / "RECORD").write_text("".join(record))

    recipe = digest(Path(__file__).read_text(), registries.compiler_pins())
    return fill_cache(f"built/{name}-{version}-{recipe}", fill)


def _build_markupsafe(source: Path, wheel: Path) -> None:
    """It works without its C."""
    shutil.copytree(source / "src" / "markupsafe", wheel / "markupsafe")


def _build_pillow(source: Path, wheel: Path) -> None:
    """With JPEG and PNG, and no other optional library."""
    jpeg = registries.fetch_jpeg_source()
    jpeg_headers = fill_cache(f"headers/{jpeg.name}", _write_jpeg_headers)
    jpeg_flags = [*_VECTORISE, f"-I{jpeg}", f"-I{jpeg_headers}"]
    listed = re.findall(r"set\(JPEG_SOURCES (j[^)]*)\)", (jpeg / "CMakeLists.txt").read_text())[0]
    objects = _compile([jpeg / name for name in (*listed.split(), "jsimd_none.c")], jpeg_flags)

    code = source / "src"
    names = ("_imaging", "decode", "encode", "map", "display", "outline", "path")
    files = [*(code / f"{name}.c" for name in names), *sorted(code.glob("libImaging/*.c"))]
    version = registries.find_pinned_version("pillow")
    flags = [*jpeg_flags, "-DHAVE_LIBJPEG", "-DHAVE_LIBZ", f'-DPILLOW_VERSION="{version}"']
    shutil.copytree(code / "PIL", wheel / "PIL")
    _link([*objects, *_compile(files, flags)], wheel / "PIL" / "_imaging")
    _link(_compile([code / "_imagingmath.c"], flags), wheel / "PIL" / "_imagingmath")
    for licence in ("LICENSE.md", "README.ijg"):
        shutil.copy(jpeg / licence, next(wheel.glob("*.dist-info")) / f"LICENSE-jpeg-{licence}")


def _write_jpeg_headers(folder: Path) -> None:
    version = registries.JPEG_VERSION
    major, minor, patch = map(int, version.split("."))
    values = {
        "BITS_IN_JSAMPLE": 8,
        "CMAKE_PROJECT_NAME": "libjpeg-turbo",
        "HAVE_BUILTIN_CTZL": 1,
        "INLINE": "inline",
        "JPEG_LIB_VERSION": 62,
        "LIBJPEG_TURBO_VERSION_NUMBER": f"{major}{minor:03}{patch:03}",
        "MEM_SRCDST_SUPPORTED": 1,
        "SIZE_T": 4,
        "VERSION": version,
    }
    for name in ("jconfig.h", "jconfigint.h", "jversion.h"):
        _fill_template(registries.fetch_jpeg_source() / f"{name}.in", folder / name, values)


def _build_manifold(source: Path, wheel: Path) -> None:
    nanobind, bindings = registries.fetch_wheel("nanobind"), source / "bindings" / "python"
    version = registries.find_pinned_version("manifold3d")
    names = (f"MANIFOLD_VERSION_{part}" for part in ("MAJOR", "MINOR", "PATCH"))
    values = dict(zip(names, version.split("."), strict=True), MANIFOLD_VERSION=version)
    _fill_template(source / "cmake/version.h.in", source / "include/manifold/version.h", values)
    run(sys.executable, bindings / "gen_docs.py", cwd=bindings)

    files = [bindings / "manifold3d.cpp", nanobind / "nanobind/src/nb_combined.cpp"]
    flags = ["-std=c++17", "-Wno-c++11-narrowing", "-DMANIFOLD_PAR=-1", "-DMODULE_NAME=manifold3d"]
    flags += [f"-I{source}/include", f"-I{nanobind}/nanobind/include"]
    flags += [f"-I{nanobind}/nanobind/ext/robin_map/include"]
    _link(_compile([*files, *sorted(source.glob("src/*.cpp"))], flags), wheel / "manifold3d")


def _fill_template(template: Path, header: Path, values: dict[str, object]) -> None:
    """As CMake's configure_file. CMake itself would first compile the whole C library."""
    text = re.sub(
        r"#cmakedefine (\w+).*",
        lambda found: f"#define {found[1]} 1" if found[1] in values else "",
        template.read_text(),
    )
    header.write_text(re.sub(r"@(\w+)@", lambda found: str(values.get(found[1], "")), text))


def _write_python_headers(folder: Path) -> None:
    """Python's and zlib's headers, with pyconfig.h changed to the values that Pyodide recorded."""
    include = registries.fetch_compiler() / "include"
    shutil.copytree(include / f"python{PYTHON}", folder, dirs_exist_ok=True)
    for name in ("zlib.h", "zconf.h"):
        shutil.copy(include / name, folder)
    with zipfile.ZipFile(registries.fetch_node_modules() / "pyodide/python_stdlib.zip") as library:
        recorded = library.extract("_sysconfigdata__emscripten_wasm32-emscripten.py", folder)
    values = runpy.run_path(recorded)["build_time_vars"]

    def define(line: re.Match[str]) -> str:
        if (name := line[1]) not in values:
            return line[0]
        return f"#define {name} {values[name]}" if values[name] else ""

    config = folder / "pyconfig.h"
    config.write_text(re.sub(r"(?m)^(?:#define|/\* #undef) (\w+) .*$", define, config.read_text()))


def _compile(files: Iterable[Path], flags: list[str]) -> list[Path]:
    """Each file's object, which is kept under the digest of its command."""
    compiler = registries.fetch_compiler()
    headers = fill_cache(
        f"headers/python-{digest(registries.compiler_pins())}", _write_python_headers
    )
    sysroot = next(compiler.glob("lib/emscripten-*/cache/sysroot"))
    command = [compiler / "bin" / "clang", *_COMPILE.split(), *flags, f"-I{headers}"]
    command += [f"--sysroot={sysroot}", f"-ffile-prefix-map={CACHE}=."]
    (CACHE / "objects").mkdir(exist_ok=True)

    def compile_one(file: Path) -> Path:
        result = CACHE / "objects" / f"{file.stem}-{digest(*map(str, command), str(file))}.o"
        if not result.exists():
            run(*command, "-c", file, "-o", result)
        return result

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_one, files))


def _link(objects: list[Path], module: Path) -> None:
    linker = registries.fetch_compiler() / "bin" / "wasm-ld"
    run(linker, *_LINK.split(), f"--export=PyInit_{module.name}", *objects, f"-o{module}{_SUFFIX}")


FROM_SOURCE: dict[str, Callable[[Path, Path], None]] = {
    "manifold3d": _build_manifold,
    "markupsafe": _build_markupsafe,
    "pillow": _build_pillow,
}
