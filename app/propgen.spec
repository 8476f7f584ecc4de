# What `make app` gives to PyInstaller: a folder with OCR and the mesh engine, but no CadQuery.
import shutil
import sys
from importlib.metadata import distribution
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

ROOT = Path(SPECPATH).parent
sys.path.insert(0, str(ROOT))

from propgen import resources
from propgen.books.scans import runtime
from scripts import app_notices, notices, shipping

LEFT_OUT = [
    # CadQuery, and what only it, RapidOCR or the tests bring in, which others use if they find it.
    *"""cadquery OCP vtk vtkmodules casadi numba llvmlite matplotlib scipy ezdxf trimesh shapely cv2
    yaml mypy hypothesis pytest playwright cryptography cffi setuptools pkg_resources""".split(),
    # These two bring code that is under the GPL: x265, and GNU Readline.
    *("pillow_heif", "readline"),
    # Parts of Python and Pillow that propgen never uses, each with a library of its own.
    *"ssl _ssl _hashlib _uuid sqlite3 curses _curses dbm tkinter PIL._imagingtk".split(),
]
# Every Linux has the first two, and the third is a second copy, for programs written in C.
LEFT_OUT_FILES = ("libstdc++.so", "libgcc_s.so", "libonnxruntime.")

# Props are imported by name, so PyInstaller cannot find them by itself.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "propgen").rglob("*.py")
]
font_packages = sorted({package for package, _ in resources.FONTS.values()})
analysis = Analysis(
    [str(ROOT / "app" / "start.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules, *font_packages],
    datas=[
        *(pair for name in ("propgen", "pyphen", *font_packages) for pair in collect_data_files(name)),
        *((str(runtime.find_model(name)), "rapidocr/models") for name in shipping.MODELS),
        (str(resources.TEMPLATES), "propgen/templates"),
        *copy_metadata("propgen"),
    ],
    excludes=LEFT_OUT,
)


def is_needed(name, source, kind):
    path = Path(name)
    if kind == "SYMLINK" and sys.platform == "linux":
        return False  # wheels find their own libraries, and a zip would store each of them twice
    if ".dist-info" in name:
        return path.name == "METADATA"  # for versions; the rest tells of the builder's machine
    return shipping.is_needed(path) and not path.name.startswith(LEFT_OUT_FILES)


files = [entry for entry in analysis.binaries + analysis.datas if is_needed(*entry)]
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="propgen", upx=False)
COLLECT(program, files, name="propgen", upx=False)
shutil.copy(ROOT / "app" / "README.txt", Path(DISTPATH, "propgen"))
starter = notices.read_notice(distribution("pyinstaller"), ["the program that starts the app"])
text = app_notices.format_notices([*analysis.pure, *files], starter)
Path(DISTPATH, "propgen", "NOTICES.txt").write_text(text, "utf-8")
