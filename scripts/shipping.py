"""Which of their libraries' data files the app and the site leave out."""

from pathlib import PurePath

from propgen.books.scans import runtime
from propgen.language import languages
from propgen.props.book.typesetting import hyphenation
from propgen.resources import FONTS

MODELS = (runtime.FINDER, runtime.READER)


def is_needed(path: PurePath) -> bool:
    """Whether propgen can use this file, given by its path under site-packages."""
    if path.parent.name == "locale-data":
        return path.stem in ("root", *languages())
    if path.parts[:2] == ("pyphen", "dictionaries"):  # some of the others are under the GPL alone
        return path.name in (f"hyph_{name}.dic" for name in hyphenation.LANGUAGES)
    if path.parts[0].startswith("fontpkg_") and path.parent.name == "files":
        return (path.parts[0], path.name) in FONTS.values()
    if path.parts[:2] == ("reportlab", "fonts"):  # its samples, of which one is under the GPL
        return False
    is_for_programmers = path.suffix in (".pyi", ".c", ".h", ".pxd", ".pyx", ".a", ".pyc")
    return not is_for_programmers and "tests" not in path.parts
