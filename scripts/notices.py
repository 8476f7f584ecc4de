"""Writes NOTICES.txt for the app and the site, and refuses a library that has no licence.

A wheel brings its own licences. licences/ has the published texts for what comes without.
"""

import re
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path, PurePath

from propgen.props.book.typesetting import hyphenation
from scripts.shipping import is_needed

_LICENCES = Path(__file__).parent / "licences"
_LICENCE_FILE = re.compile(r"licen[cs]es?\b|copying|notice", re.IGNORECASE)
_RULE = "=" * 100
_COVERS = "Covers: "

# What a wheel holds or offers, and gives no text for: a remark, and the names of those texts.
_BESIDES = {
    "manifold3d": (
        "It holds nanobind, robin-map and, outside the browser, Intel's oneTBB (Apache 2.0).",
        ("nanobind", "robin-map"),
    ),
    "pyphen": (
        "propgen takes Pyphen under the MPL, and each dictionary under a licence other than the "
        "GPL. They are unchanged, and their source is at https://github.com/Kozea/Pyphen.",
        ("MPL-1.1", "LGPL-2.1", "LGPL-3"),
    ),
    "rapidocr": ("propgen sets the subnormal weights of its two models to zero.", ()),
}
# The libraries that come with Python on some system, by their files' names.
_WITH_PYTHON = {
    r"(lib)?python[\d.]*|libffi|libz|zlib1?|libexpat|libmpdec": "Python",
    r"libbz2|_bz2": "bzip2",
    r"liblzma|_lzma": "liblzma",
    r"libzstd|_zstd": "Zstandard",
    r"(vcruntime|msvcp)140\w*|ucrtbase|api-ms-win": "Microsoft-runtime",
}
# How a wheel's licences name a library that it holds, where that is not by its file's name.
_KNOWN_AS = {
    "brotlicommon": "brotli",
    "brotlidec": "brotli",
    "openjp": "openjpeg",
    "scipy_openblas": "openblas",
    "sharpyuv": "webp",
    "webpdemux": "webp",
    "webpmux": "webp",
}
_UNDER_THE_GPL = re.compile(r"(lib)?(readline|gdbm|x26[45]|av(codec|format|util))|libpostproc")


@dataclass(frozen=True)
class Notice:
    name: str
    covers: Sequence[str]  # the modules and compiled files that it is for
    texts: Sequence[str]


def make_notice(name: str, covers: Iterable[str], *licences: str, remark: str = "") -> Notice:
    """A notice from texts in licences/."""
    texts = [(_LICENCES / f"{licence}.txt").read_text("utf-8") for licence in licences]
    return Notice(name, sorted(covers), [remark, *texts] if remark else texts)


def read_notice(library: Distribution, covers: Iterable[str]) -> Notice:
    """A notice from a library's own licences."""
    name = library.name.lower()
    paths = [path for path in library.files or () if _is_licence(path)]
    texts = [Path(path.locate()).read_text("utf-8", "replace") for path in paths]
    if not texts:
        sys.exit(f"{name} comes with no licence.")
    if name == "pyphen":
        texts += [_read_dictionary_licence(library, each) for each in hyphenation.LANGUAGES]
    remark, besides = _BESIDES.get(name, ("", ()))
    added = make_notice(f"{name} {library.version}", covers, *besides, remark=remark)
    return Notice(added.name, added.covers, [*dict.fromkeys(texts), *added.texts])


def _is_licence(path: PurePath) -> bool:
    is_code = path.suffix in (".py", ".pyc")
    return bool(_LICENCE_FILE.search(path.as_posix())) and not is_code and is_needed(path)


def _read_dictionary_licence(pyphen: Distribution, language: str) -> str:
    for name in (language, language.partition("_")[0]):
        path = Path(str(pyphen.locate_file(f"pyphen/dictionaries/README_hyph_{name}.txt")))
        if path.exists():
            return f"hyph_{language}.dic\n\n{path.read_text('utf-8', 'replace')}"
    sys.exit(f"Pyphen's dictionary {language} comes with no licence.")


def find_licence_with_python(file_name: str) -> str | None:
    """The name of the text for a compiled file that Python brings along, if we have one."""
    for pattern, licence in _WITH_PYTHON.items():
        if re.fullmatch(rf"(?:{pattern})([-.].*)?", file_name, re.IGNORECASE):
            return licence
    return None


def is_named_in(notice: Notice, file_name: str) -> bool:
    """Whether a wheel's licences speak of this library, which the wheel holds."""
    stem = re.sub(r"^lib|[\d_]*[-.].*", "", file_name.lower())
    return any(_KNOWN_AS.get(stem, stem) in text.lower() for text in notice.texts)


def format_notices(notices: Iterable[Notice]) -> str:
    """The text of the file. It starts with a byte order mark, by which browsers know UTF-8."""
    parts = ["\ufeffThe licences of propgen, and of everything that comes with it.\n"]
    for notice in sorted(notices, key=lambda notice: notice.name.lower()):
        parts.append(f"{_RULE}\n{notice.name}\n{_COVERS}{', '.join(notice.covers)}\n{_RULE}\n")
        parts.append(f"\n\n{'-' * len(_RULE)}\n\n".join(text.strip() for text in notice.texts))
        parts.append("")
    return "\n".join(parts)


def find_faults(text: str, bundled: Iterable[str]) -> list[str]:
    """What is wrong with shipping these modules and files beside this NOTICES.txt."""
    lines = re.findall(rf"(?m)^{_COVERS}(.*)\n{_RULE}\n\n\S", text)
    covered = {name for line in lines for name in line.split(", ")}
    names = sorted(set(bundled))
    under_the_gpl = [f"{name} is under the GPL." for name in names if _UNDER_THE_GPL.match(name)]
    return under_the_gpl + [f"{name} has no notice." for name in names if name not in covered]
