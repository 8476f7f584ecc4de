"""Finds whose each part of the app is, for its NOTICES.txt."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from importlib.metadata import distribution, distributions
from pathlib import Path, PurePath

from scripts import notices

_COMPILED = re.compile(r"\.(so[.\d]*|dylib|dll|pyd|onnx)$|^Python$", re.IGNORECASE)


def is_compiled(file_name: str) -> bool:
    return bool(_COMPILED.search(file_name))


def format_notices(entries: Iterable[tuple[str, str, str]], *others: notices.Notice) -> str:
    """Takes PyInstaller's entries: name, source, kind. What is unknown is left for the check."""
    owners = {
        Path(path.locate()).resolve(): library
        for library in distributions()
        for path in library.files or ()
        if path.suffix == ".py" or is_compiled(path.name)
    }
    in_wheels, with_python = defaultdict(set, propgen={"propgen"}), defaultdict(set)
    for name, source, kind in entries:
        part = name.partition(".")[0] if kind == "PYMODULE" else PurePath(name).name
        if kind == "SYMLINK" or not (kind == "PYMODULE" or is_compiled(part)):
            continue
        licence, owner = notices.find_licence_with_python(part), owners.get(Path(source).resolve())
        if owner and licence != "Microsoft-runtime":
            in_wheels[owner.name].add(part)
        elif licence or _is_in_python(part):
            with_python[licence or "Python"].add(part)
    return notices.format_notices(
        [
            *others,
            *(_read_wheel_notice(owner, parts) for owner, parts in in_wheels.items()),
            *(notices.make_notice(name, parts, name) for name, parts in with_python.items()),
        ]
    )


def _is_in_python(part: str) -> bool:
    return part.partition(".")[0] in sys.stdlib_module_names or part.startswith("_sysconfigdata")


def _read_wheel_notice(owner: str, parts: set[str]) -> notices.Notice:
    """A wheel's licences cover another maker's library inside it only if they name it."""
    notice = notices.read_notice(distribution(owner), parts)
    held = [part for part in parts if part.startswith("lib") and owner.lower() not in part]
    unnamed = {part for part in held if not notices.is_named_in(notice, part)}
    return replace(notice, covers=sorted(parts - unnamed))
