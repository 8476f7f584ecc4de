"""Keeps other web sites from using the page through a visitor's browser."""

import re

from flask import Response, abort, request

_OUR_HOST = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def refuse_other_sites() -> None:
    """The Host check stops a site that points its own name at 127.0.0.1."""
    host = request.headers.get("Host", "")
    foreign_origin = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    sent_from = request.headers.get("Sec-Fetch-Site", "same-origin")
    foreign_post = request.method == "POST" and sent_from not in ("same-origin", "none")
    if not _OUR_HOST.fullmatch(host) or foreign_origin or foreign_post:
        abort(403, "propgen answers only its own page, at the address that it printed.")


def add_safety_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response
