"""The Flask application."""

import mimetypes
from pathlib import Path

from flask import Flask, render_template, url_for
from werkzeug.exceptions import HTTPException

from propgen import limits
from propgen.books.formats.sniff import PHOTO_SUFFIXES
from propgen.props.registry import QUESTIONS, Listing
from propgen.web.advice import without_flags
from propgen.web.forms import form_of
from propgen.web.guards import add_safety_headers, refuse_other_sites
from propgen.web.journeys import listings_for
from propgen.web.kept import kept
from propgen.web.practice.routes import practice
from propgen.web.proofs import proofs
from propgen.web.recent_builds import RecentBuilds
from propgen.web.routes import pages
from propgen.web.things import KINDS, Kind
from propgen.web.uploads import RequestWithFewHandles, Uploads
from propgen.web.vocabulary import purpose_of

_STATIC = Path(__file__).parent / "static"
_TYPING_PAUSE_MS = 350  # after an edit, before the preview follows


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
        listings_for=listings_for,
        picture_of=_picture_of,
        purpose_of=purpose_of,
        without_flags=without_flags,
    )
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.extensions.update(builds=RecentBuilds(), uploads=uploads or Uploads())
    app.before_request(refuse_other_sites)
    app.after_request(add_safety_headers)
    app.register_error_handler(HTTPException, _refusal)
    app.register_blueprint(pages)
    app.register_blueprint(kept)
    app.register_blueprint(practice)
    app.register_blueprint(proofs)
    return app


def _describe_app() -> dict[str, object]:
    """What every page's script needs to know."""
    return {
        "kinds": [_describe_kind(kind) for kind in KINDS],
        "photoSuffixes": sorted(PHOTO_SUFFIXES),
        "typingPause": _TYPING_PAUSE_MS,
        "uploadLimit": limits.UPLOAD_BYTES,
    }


def _describe_kind(kind: Kind) -> dict[str, object]:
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


def _picture_of(listing: Listing, variant: str = "") -> str:
    """The prop's picture. One that has none borrows its family's, or else the kit's."""
    patterns = (variant, listing.slug, f"{listing.name.split()[0]}-*", "kit")
    found = (path for each in patterns for path in sorted(_STATIC.glob(f"gallery/{each}.webp")))
    return url_for("static", filename=f"gallery/{next(found).name}")


def _refusal(error: HTTPException) -> tuple[str, int]:
    message = error.description
    if error.code == 413:
        message = f"Uploads are limited to {limits.UPLOAD_BYTES // limits.MEGABYTE} MB in all."
    return render_template(
        "refusal.html", heading=error.name, messages=[message]
    ), error.code or 500
