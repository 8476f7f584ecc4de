"""Shares work among the computer's cores. Threads serve, as OCR and NumPy free the GIL."""

import os
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")

MOST_CORES = 3  # each holds a whole photo in memory; with 1, no thread is started
_THREADS = "propgen-ocr"


def map_on_cores(
    work: Callable[[Item], Done], items: Sequence[Item]
) -> Generator[Done, None, None]:
    """Each item's result, in order. Closing the generator drops the work not yet begun."""
    cores = min(MOST_CORES, os.cpu_count() or 1)
    if min(cores, len(items)) < 2 or threading.current_thread().name.startswith(_THREADS):
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(cores, _THREADS)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)
