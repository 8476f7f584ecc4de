"""Serves the page to this computer alone."""

import logging
import os
import socket
import threading
import webbrowser

from werkzeug.serving import BaseWSGIServer, make_server

from propgen.errors import PropgenError
from propgen.web.app import create_app

HOST = "127.0.0.1"
USUAL_PORT = 7776  # the rolls of five dice


def listen(port: int | None) -> BaseWSGIServer:
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    with _socket(port) as listener:
        port = listener.getsockname()[1]
        return make_server(HOST, port, create_app(), threaded=True, fd=listener.fileno())


def open_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def _socket(port: int | None) -> socket.socket:
    try:
        return socket.create_server((HOST, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _socket(0)
        reason = os.strerror(error.errno or 0)
        raise PropgenError(
            "Cannot use port {port}: {reason}. Try another {--port}.", port=port, reason=reason
        ) from None
