"""Where the stand-alone app starts. Double-clicked, with no arguments, it opens the page."""

import os
import sys
from multiprocessing import freeze_support

from propgen.__main__ import main

freeze_support()
# PyInstaller points this at the app's own libraries, which would break the browser that we start.
if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
    os.environ["LD_LIBRARY_PATH"] = original
else:
    os.environ.pop("LD_LIBRARY_PATH", None)
if not sys.argv[1:]:
    sys.argv.append("serve")
main()
