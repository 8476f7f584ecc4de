"""All that differs for propgen's Python in a browser: no disk, no server and no threads.

`host` is worker.js.
"""

import importlib
import io
import json
import re
import sys
import sysconfig
import tarfile
import time
from collections.abc import Callable
from threading import Event
from typing import Any

import host
from pyodide.ffi import JsException, to_js

_NOT_FETCHED = "A part that this needs could not be fetched. Check your connection, then reload."
_NO_MEMORY = "propgen ran out of memory. Close other tabs, or use fewer or smaller photos."
_SECONDS_BETWEEN_LOOKS = 0.5

_app: Any = None


# Neither is an Exception, so that nothing on the way out takes it for a fault of the user's file.
class _UnavailableError(BaseException):
    """Its text says what the browser could not give."""


class _OcrNeededError(BaseException):
    """The worker must start OCR, then ask again."""


def fetch_part(path: str) -> Any:
    if (data := host.fetchPart(path)) is None:
        raise _UnavailableError(_NOT_FETCHED)
    return data


def get_ocr_runtime() -> Any:
    if host.ocr is None:
        raise _OcrNeededError
    if hasattr(host.ocr, "failure"):
        raise _UnavailableError(host.ocr.failure)
    return host.ocr


class _Installer:
    """Unpacks each library when it is first imported, and leaves the importing to Python."""

    def __init__(self, archives: dict[str, str]) -> None:
        self._archives = archives  # by the name of each module at the top of one
        self._unpacked: set[str] = set()

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if (archive := self._archives.get(name)) and archive not in self._unpacked:
            with tarfile.open(fileobj=io.BytesIO(fetch_part(archive).to_bytes())) as files:
                files.extractall(sysconfig.get_path("purelib"), filter="fully_trusted")
            self._unpacked.add(archive)
            importlib.invalidate_caches()


class _HangUp(Event):
    """Set once the page has hung up. Only the service worker can say, so it is seldom asked."""

    def __init__(self, request_id: str) -> None:
        super().__init__()
        self._request_id, self._next_look = request_id, 0.0

    def is_set(self) -> bool:
        if time.monotonic() > self._next_look:
            if host.isAbandoned(self._request_id):
                self.set()
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        return super().is_set()


class _Reply:
    """Sends a response to the page piece by piece."""

    def __init__(self, request_id: str) -> None:
        self.request_id = request_id
        self._has_begun = False

    def begin(self, status: str, headers: list[tuple[str, str]], error: object = None) -> None:
        if not self._has_begun:
            self._has_begun = True
            code, _, reason = status.partition(" ")
            self._send(head={"status": int(code), "statusText": reason, "headers": headers})

    def write(self, chunk: bytes) -> None:
        self._send(chunk=chunk)

    def write_line(self, line: dict[str, Any]) -> None:
        self.begin("200 OK", [("Content-Type", "application/x-ndjson")])
        self.write(json.dumps(line).encode() + b"\n")

    def _send(self, **parts: object) -> None:
        host.send(to_js({"id": self.request_id, **parts}))


def _stream_in_place(work: Callable[[], dict[str, Any]]) -> None:
    """Run a build, sending each line without waiting to be asked for it."""
    from flask import request

    from propgen.web.streaming import make_refusal, run_build

    def work_or_explain() -> dict[str, Any]:
        try:
            return work()
        except _UnavailableError as error:
            return make_refusal(str(error))
        except (MemoryError, JsException) as error:
            if isinstance(error, MemoryError) or re.search("(?i)memory|alloc", str(error)):
                return make_refusal(_NO_MEMORY)
            raise

    reply = request.environ["propgen.reply"]
    run_build(work_or_explain, reply.write_line, _HangUp(reply.request_id))


def start(archives: str) -> None:
    global _app
    sys.dont_write_bytecode = True
    sys.meta_path.insert(0, _Installer(json.loads(archives)))
    from propgen.web.app import create_app

    _app = create_app()
    _app.extensions["stream in place"] = _stream_in_place


def serve(request_id: str, method: str, path: str, query: str, kind: str, body: Any) -> str:
    """Answer one request with the Flask app."""
    from werkzeug.test import create_environ

    reply = _Reply(request_id)
    environ = create_environ(
        path.removeprefix(host.root.rstrip("/")),
        f"http://localhost{host.root}",
        query,
        method,
        content_type=kind,
        data=body.to_bytes(),
        environ_overrides={"propgen.reply": reply},
    )
    try:
        response = _app(environ, reply.begin)
        reply.write(b"".join(response))
        response.close()
    except _OcrNeededError:
        return "needs OCR"
    except _UnavailableError as error:
        reply.begin(f"503 {str(error).removesuffix('.')}", [])  # the page quotes the reason
    return "answered"
