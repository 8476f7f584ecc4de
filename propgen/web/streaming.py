"""Runs a build in a thread, and streams its progress to the browser as lines of JSON."""

import json
import logging
from collections.abc import Callable, Iterator
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any

from flask import current_app

from propgen.installation import is_site
from propgen.progress import reporting_to, stopping_on

Line = dict[str, Any]
_PULSE_SECONDS = 0.1
_PATIENCE_SECONDS = 2

_running: dict[Event, Thread] = {}  # each build, by the event that abandons it


def run_build(work: Callable[[], Line], send: Callable[[Line], None], abandoned: Event) -> None:
    """Send the work's progress and then its answer, unless it is abandoned first."""

    def tell(label: str, done: int, total: int) -> None:
        send({"progress": {"label": label, "done": done, "total": total}})

    try:
        with reporting_to(tell), stopping_on(abandoned):
            send(work())
    except Exception:
        logging.getLogger(__name__).exception("A build failed")
        log = "The browser's console" if is_site() else "The terminal that runs it"
        send(make_refusal(f"propgen hit a fault of its own. {log} has the details."))


def make_refusal(message: str) -> Line:
    return {"errors": [{"option": None, "message": message}]}


def stream(work: Callable[[], Line]) -> Iterator[str]:
    """Starts the work at once, and stops it if the browser hangs up. Its answer comes last."""
    # The static site has no threads, and brings a way of its own.
    if stream_in_place := current_app.extensions.get("stream in place"):
        stream_in_place(work)
        return iter(())
    lines: SimpleQueue[Line] = SimpleQueue()
    abandoned = Event()

    def run() -> None:
        try:
            run_build(work, lines.put, abandoned)
        finally:
            del _running[abandoned]

    thread = _running[abandoned] = Thread(target=run, daemon=True)
    thread.start()
    return _relay(lines, abandoned)


def stop_builds() -> None:
    """Abandon every build, and give each a moment to close its files."""
    running = _running.copy()
    for abandoned in running:
        abandoned.set()
    for thread in filter(Thread.is_alive, running.values()):
        thread.join(_PATIENCE_SECONDS)


def _relay(lines: SimpleQueue[Line], abandoned: Event) -> Iterator[str]:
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
