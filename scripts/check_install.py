"""Installs propgen as a stranger would, away from the checkout, and makes a kit with it."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KIT = {"die-1.stl", "dice.step", "nets.pdf", "book.pdf", "crib.pdf", "cheney.pdf", "kit.pdf"}
# Runs in the new environment.
PACKAGE_CHECK = """
import pathlib, sys, propgen
from propgen.web.app import create_app

package = pathlib.Path(propgen.__file__).parent
assert package.is_relative_to(sys.prefix) and (package / "py.typed").exists()
client = create_app().test_client()
for url in ["/props/dice-net", "/static/form.js", "/static/gallery/kit.webp", "/fonts/sans.ttf"]:
    assert client.get(url).status_code == 200, url
"""


def run(*command: object, cwd: Path) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def check(source: str, folder: Path) -> None:
    programs = folder / "env" / "bin"
    install = [
        programs / "python",
        "-m",
        "pip",
        "install",
        "--quiet",
        "--disable-pip-version-check",
    ]
    run(*install, "--constraint", ROOT / "requirements.lock", source, cwd=folder)
    kit = json.loads(run(programs / "propgen", "kit", "--json", cwd=folder))
    if missing := KIT - {Path(name).name for name in kit["files"]}:
        sys.exit(f"The kit from {source} lacks {sorted(missing)}. {kit['warnings']}")
    run(programs / "python", "-c", PACKAGE_CHECK, cwd=folder)
    print(f"{run(programs / 'propgen', '--version', cwd=folder).strip()} works from {source}")
    run(programs / "python", "-m", "pip", "uninstall", "--quiet", "--yes", "propgen", cwd=folder)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        run(sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT, cwd=folder)
        run(sys.executable, "-m", "venv", folder / "env", cwd=folder)
        check(str(next(folder.glob("*.whl"))), folder)
        if (ROOT / ".git").exists():
            check(f"git+{ROOT.as_uri()}", folder)


if __name__ == "__main__":
    main()
