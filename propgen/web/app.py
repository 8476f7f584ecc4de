"""The Flask application."""

import mimetypes
import re
from http import HTTPStatus
from pathlib import Path

from flask import Flask, Response, abort, render_template, request, url_for
from werkzeug.exceptions import HTTPException

from propgen import limits
from propgen.books.formats.sniff import PHOTO_SUFFIXES
from propgen.props.registry import QUESTIONS, Listing
from propgen.web.advice import replace_flags
from propgen.web.forms import form_of
from propgen.web.journeys import list_props_for
from propgen.web.kept import kept
from propgen.web.practice.routes import practice
from propgen.web.proofs import proofs
from propgen.web.recent_builds import RecentBuilds
from propgen.web.routes import pages
from propgen.web.things import KINDS, ThingKind
from propgen.web.uploads import RequestWithFewHandles, Uploads
from propgen.web.vocabulary import PROP_PURPOSES

_STATIC = Path(__file__).parent / "static"
_TYPING_PAUSE_MS = 350  # after an edit, before the preview follows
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


def create_app(uploads: Uploads | None = None) -> Flask:
    # Windows may have it as plain text, and browsers then refuse to run a module.
    mimetypes.add_type("text/javascript", ".js")
    app = Flask(__name__, template_folder="pages")
    app.request_class = RequestWithFewHandles
    app.config.update(
        MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES,
        MAX_FORM_PARTS=limits.BOOK_PAGES,
        MAX_FORM_MEMORY_SIZE=limits.TYPED_FILE_BYTES,
    )
    app.jinja_env.globals.update(
        kinds=KINDS,
        questions=QUESTIONS,
        describe_app=_describe_app,
        form_of=form_of,
        list_props_for=list_props_for,
        find_picture=_find_picture,
        purposes=PROP_PURPOSES,
        replace_flags=replace_flags,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.extensions.update(builds=RecentBuilds(), uploads=uploads or Uploads())
    app.before_request(_refuse_other_sites)
    app.after_request(_add_safety_headers)
    app.register_error_handler(HTTPException, _render_refusal)
    for blueprint in (pages, kept, practice, proofs):
        app.register_blueprint(blueprint)
    return app


def _refuse_other_sites() -> None:
    """Keep other web sites from using the page through a visitor's browser."""
    host = request.headers.get("Host", "")  # a site may point its own name at 127.0.0.1
    foreign_origin = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    sent_from = request.headers.get("Sec-Fetch-Site", "same-origin")
    foreign_post = request.method == "POST" and sent_from not in ("same-origin", "none")
    if not _OUR_HOST.fullmatch(host) or foreign_origin or foreign_post:
        abort(403, "propgen answers only its own page, at the address that it printed.")


def _add_safety_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _describe_app() -> dict[str, object]:
    """What every page's script needs to know."""
    return {
        "kinds": [_describe_kind(kind) for kind in KINDS],
        "photoSuffixes": sorted(PHOTO_SUFFIXES),
        "typingPause": _TYPING_PAUSE_MS,
        "uploadLimit": limits.UPLOAD_BYTES,
    }


def _describe_kind(kind: ThingKind) -> dict[str, object]:
    home = form_of(kind.home)
    return {
        "name": kind.name,
        "label": kind.label,
        "newName": kind.new_name,
        "options": [
            {**each.as_json(), "name": each.name, "titles": each.choices}
            for each in home.controls
            if each.kind is kind
        ],
    }


def _find_picture(listing: Listing, variant: str = "") -> str:
    """The prop's picture. One that has none borrows its family's, or else the kit's."""
    patterns = (variant, listing.slug, f"{listing.name.split()[0]}-*", "kit")
    found = (path for each in patterns for path in sorted(_STATIC.glob(f"gallery/{each}.webp")))
    return url_for("static", filename=f"gallery/{next(found).name}")


def _render_refusal(error: HTTPException) -> tuple[str, int]:
    message = error.description
    if error.code == HTTPStatus.REQUEST_ENTITY_TOO_LARGE:
        message = f"Uploads are limited to {limits.UPLOAD_BYTES // limits.MEGABYTE} MB in all."
    page = render_template("refusal.html", heading=error.name, messages=[message])
    return page, error.code or HTTPStatus.INTERNAL_SERVER_ERROR
