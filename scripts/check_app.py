"""Tries the stand-alone app as a newcomer would: copied elsewhere, with no Python on the path."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.request
from pathlib import Path

import pypdfium2
from PyInstaller.archive.readers import pkg_archive_contents

import propgen
from scripts.app_notices import is_compiled
from scripts.notices import find_faults

BUILT = Path(__file__).resolve().parent.parent / "dist" / "propgen"
MOST_MEGABYTES = 250
KIT = {"die-1.stl", "dice-plain.3mf", "nets.pdf", "book.pdf", "crib.pdf", "cheney.pdf", "kit.pdf"}


class App:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        copy = shutil.copytree(BUILT, folder / "my app", symlinks=True)
        self.program = copy / ("propgen.exe" if os.name == "nt" else "propgen")
        # Wine needs its own settings to start a program.
        kept = re.compile("SYSTEMROOT|TEMP|TMP|HOME|USERPROFILE|WINE(?!PATH).*", re.I)
        self.environment = {key: os.environ[key] for key in os.environ if kept.fullmatch(key)}
        self.environment["PATH"] = str(folder / "nothing")

    def start(self, *arguments: str, **more: str) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [self.program, *arguments],
            cwd=self.folder,
            env=self.environment | more,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            text=True,
        )

    def run(self, line: str) -> dict:
        with self.start(*line.split(), "--json") as process:
            answer = json.loads(process.communicate()[0] or '{"error": "it printed nothing"}')
        expect("error" not in answer, f"`propgen {line}` failed: {answer.get('error')}")
        return answer


def expect(holds: object, otherwise: str) -> None:
    if not holds:
        sys.exit(f"The app is faulty. {otherwise}")


def check_size() -> None:
    """Links count as the files that they lead to, since some archives unpack them so."""
    megabytes = sum(path.stat().st_size for path in BUILT.rglob("*") if path.is_file()) / 1e6
    print(f"The app is {megabytes:.0f} MB.")
    expect(megabytes <= MOST_MEGABYTES, f"It may be {MOST_MEGABYTES} MB at most.")


def check_notices(app: App) -> None:
    """Goes by what is in the folder and in the program, not by what the build meant."""
    files = [path.name for path in BUILT.rglob("*") if not path.is_symlink() and path.is_file()]
    modules = {name.partition(".")[0] for name in pkg_archive_contents(app.program)}
    modules = {name for name in modules if not name.startswith(("pyi", "_pyi", "PYZ", "start"))}
    bundled = [*filter(is_compiled, files), *modules]
    faults = find_faults((BUILT / "NOTICES.txt").read_text("utf-8"), bundled)
    expect(not faults, " ".join(faults))
    print(f"Each of its {len(set(bundled))} modules and compiled files has a notice.")


def check_heic_is_explained(app: App) -> None:
    (app.folder / "page.heic").write_bytes(b"\0\0\0\x18ftypheic\0\0\0\0mif1heic")
    with app.start("book", "words", "page.heic", "--json") as process:
        answer = process.communicate()[0]
    expect("JPEG" in answer, f"Given a HEIC photo, it says: {answer}")


def check_kit_and_photos(app: App) -> None:
    kit = app.run("kit")
    expect({Path(name).name for name in kit["files"]} >= KIT, f"Its kit is {kit['files']}.")
    expect(any("For STEP" in each for each in kit["warnings"]), "It does not say how to get STEP.")
    (app.folder / "photos").mkdir()
    with pypdfium2.PdfDocument(app.folder / "output" / "book.pdf") as book:
        for index in range(23, 46):
            page = book[index].render(scale=4).to_pil().convert("RGB")
            photo = page.rotate(1.5, expand=True, fillcolor="#654", resample=2)
            photo.save(app.folder / "photos" / f"IMG_{index}.jpg")
    read = app.run("book crib photos -o from-photos")["entries"]
    right = sum(a["word"] == b["word"] for a, b in zip(read, kit["entries"], strict=True))
    print(f"It made a kit, and read {right} of that book's {len(read)} words from photos.")
    expect(right >= len(read) - 1, "It misreads the photos.")


def check_other_props(app: App) -> None:
    """Each has imports or data files of its own that the build may have missed."""
    needs = {"book fit": "output/book.pdf", "book words": "photos/IMG_30.jpg"}
    for name in sorted(set(propgen.prop_names()) - {"kit", "book typeset"}):
        out = name.replace(" ", "-")
        app.run(f"{name} {needs.get(name, '')} --language de -o {out}")


def check_hyphenation(app: App) -> None:
    app.run("book typeset --setting fine -o fine")


def check_page(app: App) -> None:
    browser, opened = app.folder / "browser", app.folder / "opened.txt"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    with app.start(BROWSER=str(browser)) as server:
        try:
            url = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            for path in ("", "props/dice-net", "static/gallery/kit.webp", "fonts/sans.ttf"):
                direct.open(url + path).close()
            if os.name == "posix":
                time.sleep(2)
                expect(opened.exists() and url in opened.read_text(), "It opens no browser.")
        finally:
            server.terminate()
    print("With no arguments, it serves the page.")


def main() -> None:
    check_size()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        app = App(Path(folder))
        check_notices(app)
        check_heic_is_explained(app)
        check_kit_and_photos(app)
        check_other_props(app)
        check_hyphenation(app)
        check_page(app)


if __name__ == "__main__":
    main()
