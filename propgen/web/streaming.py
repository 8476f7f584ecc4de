"""Runs a build in a thread, and streams its progress to the browser as lines of JSON."""

import json
import logging
import threading
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any

from propgen.progress import reporting_to

Message = dict[str, Any]
_OUR_FAULT = "propgen hit a fault of its own. The terminal that runs it has the details."


class _Abandoned(BaseException):
    """The browser has stopped listening, as it does when the form changes in mid-build."""


def stream(work: Callable[[], Message]) -> Iterator[str]:
    """Starts the work at once. Its own message is the last line."""
    messages: SimpleQueue[Message] = SimpleQueue()
    abandoned = threading.Event()

    def tell(label: str, done: int, total: int) -> None:
        if abandoned.is_set():
            raise _Abandoned
        messages.put({"progress": {"label": label, "done": done, "total": total}})

    def run() -> None:
        try:
            with reporting_to(tell):
                messages.put(work())
        except _Abandoned:
            pass
        except Exception:
            logging.getLogger(__name__).exception("A build failed")
            messages.put({"errors": [{"option": None, "message": _OUR_FAULT}]})

    def lines() -> Iterator[str]:
        try:
            while "progress" in (message := messages.get()):
                yield json.dumps(message) + "\n"
            yield json.dumps(message) + "\n"
        finally:
            abandoned.set()

    threading.Thread(target=run, daemon=True).start()
    return lines()
