# What `make app` gives to PyInstaller: a folder with OCR and the mesh engine, but no CadQuery.
import shutil
import sys
from importlib.metadata import packages_distributions
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, copy_metadata

from propgen import resources
from propgen.language import languages

ROOT = Path(SPECPATH).parent
# CadQuery, and what only it or the tests bring in, which other libraries use if they find it.
LEFT_OUT = """cadquery OCP vtk vtkmodules casadi numba llvmlite matplotlib scipy ezdxf trimesh
    mypy hypothesis pytest playwright pillow_heif cryptography tkinter setuptools pkg_resources""".split()

# Props are imported by name, so PyInstaller cannot find them by itself.
modules = [
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
    for path in (ROOT / "propgen").rglob("*.py")
]
fonts = [resources.font_path(name) for name in resources.FONTS]
font_packages = sorted({path.parent.parent.name for path in fonts})
analysis = Analysis(
    [str(ROOT / "app" / "start.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*modules, *font_packages],
    datas=[
        *collect_data_files("propgen"),
        *collect_data_files("rapidocr", includes=["models/*_det_*", "models/*_rec_*"]),
        (str(resources.TEMPLATES), "propgen/templates"),
        *((str(path), f"{path.parent.parent.name}/files") for path in fonts),
        *(pair for name in font_packages for pair in collect_data_files(name, excludes=["files"])),
    ],
    excludes=LEFT_OUT,
)


def is_needed(name, source, kind):
    path = Path(name)
    if kind == "SYMLINK" and sys.platform == "linux":
        return False  # wheels find their own libraries, and a zip would store each of them twice
    if ".dist-info" in name:
        return False  # `licences` adds these
    if path.parent.name == "locale-data":
        return path.stem in ("root", *languages())
    # The video codecs, and a second copy of onnxruntime for programs written in C.
    return not path.name.startswith(("opencv_videoio_ffmpeg", "libonnxruntime.", "haarcascade"))


def licences():
    """Each bundled library's metadata, which holds its licence."""
    bundled = {name.partition(".")[0] for name, *_ in analysis.pure + analysis.binaries}
    owners = packages_distributions()
    for distribution in {"propgen", *(owner for name in bundled for owner in owners.get(name, ()))}:
        for source, target in copy_metadata(distribution):
            for path in Path(source).rglob("*"):
                # These three tell of the machine that built the app.
                if path.is_file() and path.name not in ("direct_url.json", "RECORD", "INSTALLER"):
                    yield str(target / path.relative_to(source)), str(path), "DATA"


files = [entry for entry in analysis.binaries + analysis.datas if is_needed(*entry)]
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="propgen", upx=False)
COLLECT(program, [*files, *licences()], name="propgen", upx=False)
shutil.copy(ROOT / "app" / "README.txt", Path(DISTPATH, "propgen"))
