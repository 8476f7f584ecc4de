"""Runs tests under Pyodide, on Node.js: it is 32-bit, and has our builds of Pillow and manifold3d.

The arguments are pytest's.
"""

import json
import subprocess
import sys
from pathlib import Path

from scripts.site import libraries, registries

_TEST_TOOLS = ("pytest", "hypothesis", "trimesh", "rich")


def main() -> None:
    wheels = libraries.find_wheels([*libraries.list_requirements(), *_TEST_TOOLS])
    settings = {
        "pyodide": str(registries.fetch_node_modules() / "pyodide"),
        "folders": [str(folder) for folder in (registries.ROOT, *wheels.values())],
        # Pyodide cannot duplicate the file descriptors that these would.
        "pytest": ["--capture=sys", "-pno:faulthandler", "-pno:cacheprovider", *sys.argv[1:]],
    }
    script = Path(__file__).with_suffix(".mjs")
    sys.exit(subprocess.call(["node", script, json.dumps(settings)]))


if __name__ == "__main__":
    main()
