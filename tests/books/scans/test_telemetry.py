"""onnxruntime reports to Microsoft unless it is told not to before it loads."""

import os
import subprocess
import sys

from tests.support.commands import ocr_or_skip

ocr_or_skip()

# Stops at the moment of the import, so that the real library never loads with telemetry on.
WATCHER = """
import os, sys

class Watcher:
    def find_spec(self, name, path, target=None):
        if name == "onnxruntime":
            print(os.environ.get("ORT_DISABLE_TELEMETRY"), flush=True)
            os._exit(0)

sys.meta_path.insert(0, Watcher())
"""


def setting_when_it_loads(code, inherited):
    settings = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    command = [sys.executable, "-c", WATCHER + code]
    done = subprocess.run(command, env=settings | inherited, capture_output=True, text=True)
    return done.stdout.strip()


def test_it_is_turned_off_before_photos_are_read_whatever_was_inherited(tmp_path):
    (tmp_path / "page.png").write_bytes(b"")
    code = f"""
import propgen
from PIL import Image
Image.new("L", (9, 9)).save({str(tmp_path / "page.png")!r})
propgen.build("book crib", book={str(tmp_path)!r})
"""
    assert setting_when_it_loads(code, {"ORT_DISABLE_TELEMETRY": "0"}) == "1"


def test_it_is_turned_off_for_the_benchmarks():
    assert setting_when_it_loads("import onnxruntime", {}) == "None"
    assert setting_when_it_loads("import benchmarks, onnxruntime", {}) == "1"
