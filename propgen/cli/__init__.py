"""The `propgen` command."""

import os

from propgen.cli.tree import main

# Our matrices are tiny, and numpy's idle threads would spin on every core. Read when it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

__all__ = ["main"]
