"""Why CadQuery or OCR is missing from this installation, and what the user can do about it.

pyproject.toml leaves each out on the Pythons named here, for which it has no wheels.
"""

import platform
import sys

from propgen.messages import Message

FIRST_PYTHON_WITHOUT_CAD = (3, 15)
FIRST_PYTHON_WITHOUT_OCR_ON_LINUX = (3, 15)


def is_app() -> bool:
    """Whether this is the stand-alone app, which has its own Python and no pip."""
    return bool(getattr(sys, "frozen", False))


def why_no_cad(error: BaseException) -> Message:
    """Whole sentences: the cause, then how to get STEP."""
    if is_app():
        return Message(
            "The app leaves out CadQuery, which STEP needs, since it would triple the app's size. "
            "For STEP, install Python 3.11 to 3.14, then propgen with pip, as its README says."
        )
    if isinstance(error, ModuleNotFoundError):
        if sys.platform == "win32" and platform.machine() == "ARM64":
            return Message(
                "CadQuery, which STEP needs, is not built for Windows on ARM. For STEP, install "
                "propgen with an x64 Python from 3.11 to 3.14, which Windows on ARM can run."
            )
        if sys.version_info >= FIRST_PYTHON_WITHOUT_CAD:
            return Message(
                "CadQuery, which STEP needs, is not built for Python {version}. For STEP, install "
                "propgen with Python 3.11 to 3.14.",
                version=_python_version(),
            )
    return Message(
        "CadQuery, which STEP needs, cannot load ({cause}). On Debian or Ubuntu, run `sudo apt "
        "install libgl1 libx11-6`; on Fedora, `sudo dnf install mesa-libGL libX11`; elsewhere, "
        "install it again with `pip install cadquery`.",
        cause=_first_line(error),
    )


def why_no_ocr(error: BaseException) -> Message:
    """Whole sentences: the cause, then how to get OCR."""
    if is_app():
        return Message(
            "The app's OCR cannot load ({cause}). Unpack the whole of its folder again.",
            cause=_first_line(error),
        )
    if sys.platform == "linux" and sys.version_info >= FIRST_PYTHON_WITHOUT_OCR_ON_LINUX:
        return Message(
            "OCR needs onnxruntime, which is not built for Python {version} on Linux. Use the "
            "propgen app, or install propgen with Python 3.11 to 3.14.",
            version=_python_version(),
        )
    return Message(
        "Reading pictures needs the ocr extra ({cause}). In propgen's folder, run: "
        'pip install ".[ocr]".',
        cause=_first_line(error),
    )


def _python_version() -> str:
    return "{}.{}".format(*sys.version_info[:2])


def _first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
