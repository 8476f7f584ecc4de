"""Serves the page to this computer alone."""

import logging
import os
import signal
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from werkzeug.serving import BaseWSGIServer, make_server

from propgen.errors import PropgenError
from propgen.interrupts import uninterrupted
from propgen.web.app import create_app
from propgen.web.streaming import stop_builds
from propgen.web.uploads import Uploads

HOST = "127.0.0.1"
USUAL_PORT = 7776  # the rolls of five dice
_STOP_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK")


def listen(port: int | None, uploads: Uploads | None = None) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with _open_socket(port) as listener:
        port = listener.getsockname()[1]
        return make_server(HOST, port, create_app(uploads), threaded=True, fd=listener.fileno())


@contextmanager
def uploads_until_stopped() -> Iterator[Uploads]:
    """Yield a store of uploads, and remove it at Ctrl-C, `kill` or the terminal's closing."""
    stops = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    # One that is ignored, as under nohup, stays so.
    stops = [stop for stop in stops if signal.getsignal(stop) == signal.SIG_DFL]
    uploads = Uploads()
    for stop in stops:
        signal.signal(stop, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            yield uploads
    finally:
        with uninterrupted(then_stop=False):
            stop_builds()  # Windows cannot delete a file that is open
            uploads.close()
        for stop in stops:
            signal.signal(stop, signal.SIG_DFL)


def open_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _open_socket(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _open_socket(0)
        reason = os.strerror(error.errno or 0)
        raise PropgenError(
            "Cannot use port {port}: {reason}. Try another {--port}.", port=port, reason=reason
        ) from None
