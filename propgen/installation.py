"""What this installation lacks, why, and what the user can do about it.

pyproject.toml leaves CadQuery and OCR out on the Pythons named here, for which they have no wheels.
"""

import platform
import sys

from propgen.messages import Message

_NEWEST_WITH_WHEELS = (3, 14)


def is_app() -> bool:
    """Whether this is the stand-alone app, which has its own Python and no pip."""
    return bool(getattr(sys, "frozen", False))


def is_site() -> bool:
    """Whether this is the static site, whose Python runs inside the browser."""
    return platform.system() == "Emscripten"


def picture_formats_left_out() -> tuple[str, ...]:
    """The suffixes of pictures that only a propgen installed with pip can read."""
    heic = (".heic", ".heif")  # pillow-heif cannot load without x265, which is under the GPL
    if is_site():
        return (*heic, ".avif", ".jp2", ".tif", ".tiff", ".webp")
    return heic if is_app() else ()


def why_no_picture_format() -> Message:
    """Sentences that say which pictures can be read here, and how to get such pictures."""
    return Message(
        "{limit} Save the photos as JPEG, or install propgen with pip. An iPhone takes JPEG once "
        "you choose Settings, Camera, Formats, Most Compatible.",
        limit="In a browser, propgen reads only JPEG and PNG pictures."
        if is_site()
        else "The app does not read HEIC pictures.",
    )


def why_no_cad(error: BaseException) -> Message:
    """Sentences that say why CadQuery did not load, and how to get STEP files."""
    if is_site():
        return Message(
            "CadQuery, which STEP needs, does not run in a browser. The STL and 3MF files print "
            "the same. For STEP, install propgen with pip, as its README says."
        )
    if is_app():
        return Message(
            "The app leaves out CadQuery, which STEP needs, since it would triple the app's size. "
            "For STEP, install Python 3.11 to 3.14, then propgen with pip, as its README says."
        )
    if system := _name_system_without_wheels():
        return Message(
            "CadQuery, which STEP needs, is not built for {system}. For STEP, install propgen and "
            "then `pip install cadquery` with {python}.",
            system=system,
            python=("an x64 " if _is_windows_on_arm() else "") + "Python 3.11 to 3.14",
        )
    return Message(
        "CadQuery, which STEP needs, cannot load ({cause}). On Debian or Ubuntu, run `sudo apt "
        "install libgl1 libx11-6`; on Fedora, `sudo dnf install mesa-libGL libX11`; elsewhere, "
        "install it again with `pip install cadquery`.",
        cause=_summarise(error),
    )


def why_no_ocr(error: BaseException) -> Message:
    """Sentences that say why OCR did not load, and how to get it."""
    if is_app():
        return Message(
            "The app's OCR cannot load ({cause}). Unpack the whole of its folder again.",
            cause=_summarise(error),
        )
    if system := _name_system_without_wheels():
        return Message(
            "The OCR libraries that read pictures are not built for {system}. Use the propgen "
            "app, which has them{otherwise}.",
            system=system,
            otherwise=""
            if _is_windows_on_arm()
            else ", or install propgen with Python 3.11 to 3.14",
        )
    return Message(
        "Reading pictures needs the ocr extra ({cause}). In propgen's folder, run: "
        'pip install ".[ocr]".',
        cause=_summarise(error),
    )


def _name_system_without_wheels() -> str:
    if _is_windows_on_arm():
        return "Windows on ARM"
    if sys.version_info[:2] > _NEWEST_WITH_WHEELS:
        return "Python {}.{}".format(*sys.version_info[:2])
    return ""


def _is_windows_on_arm() -> bool:
    return platform.system() == "Windows" and platform.machine() == "ARM64"


def _summarise(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
