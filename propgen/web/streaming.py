"""Runs a build in a thread, and streams its progress to the browser as lines of JSON."""

import json
import logging
import threading
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue
from typing import Any

from propgen.progress import reporting_to, until

Line = dict[str, Any]
_OUR_FAULT = "propgen hit a fault of its own. The terminal that runs it has the details."
_PULSE_SECONDS = 0.1
_PATIENCE_SECONDS = 2

_running: dict[threading.Event, threading.Thread] = {}  # each build, by the event that abandons it


def stream(work: Callable[[], Line]) -> Iterator[str]:
    """Starts the work at once, and stops it if the browser hangs up. Its answer comes last."""
    lines: SimpleQueue[Line] = SimpleQueue()
    abandoned = threading.Event()

    def tell(label: str, done: int, total: int) -> None:
        lines.put({"progress": {"label": label, "done": done, "total": total}})

    def run() -> None:
        try:
            with reporting_to(tell), until(abandoned):
                lines.put(work())
        except Exception:
            logging.getLogger(__name__).exception("A build failed")
            lines.put({"errors": [{"option": None, "message": _OUR_FAULT}]})
        finally:
            del _running[abandoned]

    thread = _running[abandoned] = threading.Thread(target=run, daemon=True)
    thread.start()
    return _sent(lines, abandoned)


def stop_builds() -> None:
    """Abandon them all, and give each a moment to close its files."""
    running = _running.copy()
    for abandoned in running:
        abandoned.set()
    for thread in filter(threading.Thread.is_alive, running.values()):
        thread.join(_PATIENCE_SECONDS)


def _sent(lines: SimpleQueue[Line], abandoned: threading.Event) -> Iterator[str]:
    try:
        while not abandoned.is_set():
            try:
                line = lines.get(timeout=_PULSE_SECONDS)
            except Empty:
                yield " "  # only a write shows that the browser has gone, and JSON skips a space
                continue
            yield json.dumps(line) + "\n"
            if "progress" not in line:
                return
    finally:
        abandoned.set()
