"""Finds the built-in templates and fonts, installed or in a checkout."""

from importlib import import_module
from pathlib import Path
from threading import RLock

_PACKAGE = Path(__file__).parent
_INSTALLED = _PACKAGE / "templates"
TEMPLATES = _INSTALLED if _INSTALLED.is_dir() else _PACKAGE.parent / "templates"

# PDFium is not thread-safe: hold this for every call into it.
PDFIUM_LOCK = RLock()

FONTS = {
    "sans": ("fontpkg_fira_sans", "FiraSans-Regular.ttf"),
    "sans-bold": ("fontpkg_fira_sans", "FiraSans-SemiBold.ttf"),
    "sans-italic": ("fontpkg_fira_sans", "FiraSans-Italic.ttf"),
    "narrow": ("fontpkg_barlow_condensed", "BarlowCondensed-Medium.ttf"),
    "narrow-bold": ("fontpkg_barlow_condensed", "BarlowCondensed-SemiBold.ttf"),
    "serif": ("fontpkg_pt_serif", "PT_Serif-Web-Regular.ttf"),
    "serif-bold": ("fontpkg_pt_serif", "PT_Serif-Web-Bold.ttf"),
    "serif-italic": ("fontpkg_pt_serif", "PT_Serif-Web-Italic.ttf"),
}


def font_path(name: str) -> Path:
    package, file = FONTS[name]
    return Path(import_module(package).ROOT) / "files" / file


def template_kinds() -> list[str]:
    """The folders of templates/, such as `dice` and `stacks`."""
    return sorted(folder.name for folder in TEMPLATES.iterdir() if folder.is_dir())


def templates(kind: str) -> dict[str, Path]:
    """The built-in files of one kind, by name."""
    paths = sorted((TEMPLATES / kind).glob("[!.]*"), key=lambda path: path.stem)
    return {path.stem: path for path in paths}
