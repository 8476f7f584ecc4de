"""Checks that the locked dependencies resolve from wheels alone, wherever propgen is promised."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
EVERY_PYTHON = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = {
    "x86_64-manylinux_2_31": EVERY_PYTHON[:1],  # where the app is built
    "x86_64-manylinux_2_34": EVERY_PYTHON,
    "aarch64-manylinux_2_34": EVERY_PYTHON,
    "x86_64-pc-windows-msvc": EVERY_PYTHON,
    "aarch64-apple-darwin": EVERY_PYTHON,
    "aarch64-pc-windows-msvc": EVERY_PYTHON[2:],
}
_MACOS = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}  # onnxruntime's oldest, on Python 3.14


def try_resolving(platform: str, python: str) -> str:
    command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--all-extras"]
    command += ["--only-binary=:all:", "--constraint=requirements.lock", "--quiet"]
    command += [f"--python-platform={platform}", f"--python-version={python}"]
    done = subprocess.run(
        command, cwd=ROOT, env=_MACOS, capture_output=True, text=True, check=False
    )
    return f"Python {python} on {platform}:\n{done.stderr}" if done.returncode else ""


def main() -> None:
    targets = [(platform, python) for platform in PLATFORMS for python in PLATFORMS[platform]]
    with ThreadPoolExecutor(4) as pool:
        failures = [
            found for found in pool.map(try_resolving, *zip(*targets, strict=True)) if found
        ]
    if failures:
        sys.exit("\n".join(failures))
    print(f"The dependencies resolve from wheels for all {len(targets)} Pythons and platforms.")


if __name__ == "__main__":
    main()
