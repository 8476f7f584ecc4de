"""Turns a checked layout into files, loading only the engines that those files need."""

from propgen.solids.jobs.job import PrintJob
from propgen.solids.jobs.tiled import TiledDice
from propgen.solids.jobs.whole import FinnedDice, WholeDice
from propgen.solids.layout import Layout


def plan_job(layout: Layout, title: str, engine: str) -> PrintJob:
    kind = TiledDice if layout.is_tiled else FinnedDice if layout.finned else WholeDice
    return kind(layout, title, engine)
