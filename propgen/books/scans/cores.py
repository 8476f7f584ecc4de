"""Shares work among the computer's cores. Threads do, as OCR and OpenCV run outside Python."""

import os
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Item = TypeVar("Item")
Done = TypeVar("Done")

MOST_CORES = 3  # each holds a whole photo in memory
_THREADS = "propgen-ocr"


def on_all_cores(
    work: Callable[[Item], Done], items: Sequence[Item]
) -> Generator[Done, None, None]:
    """Each item's result, in order. Closing the generator drops the work not yet begun."""
    if len(items) < 2 or threading.current_thread().name.startswith(_THREADS):
        yield from map(work, items)
        return
    pool = ThreadPoolExecutor(min(MOST_CORES, os.cpu_count() or 1), _THREADS)
    try:
        yield from pool.map(work, items)
    finally:
        pool.shutdown(cancel_futures=True)
