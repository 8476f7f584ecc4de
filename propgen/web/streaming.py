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

    threading.Thread(target=run, daemon=True).start()
    return _sent(lines, abandoned)


def _sent(lines: SimpleQueue[Line], abandoned: threading.Event) -> Iterator[str]:
    try:
        while True:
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
