"""The addresses of what the server keeps between requests: uploads, and the latest builds."""

import io
from collections.abc import Callable, Sequence
from http import HTTPStatus
from itertools import zip_longest

from flask import (
    Blueprint,
    Response,
    abort,
    copy_current_request_context,
    current_app,
    request,
    send_file,
)

from propgen.books.scans.recent import forget_scans
from propgen.framework.prop import Artefact
from propgen.props.registry import Listing
from propgen.web.forms import Form
from propgen.web.journeys import LISTINGS
from propgen.web.previews import draw_page
from propgen.web.recent_builds import RecentBuilds, zip_if_several
from propgen.web.streaming import Line, stream
from propgen.web.submission import Submission
from propgen.web.uploads import Uploads

kept = Blueprint("kept", __name__)


@kept.post("/uploads")
def upload() -> list[dict[str, object]]:
    files = request.files.getlist("file")
    tickets = request.form.getlist("ticket")[: len(files)]
    return [uploads().keep(file, ticket).as_json() for file, ticket in zip_longest(files, tickets)]


@kept.post("/uploads/lacking")
def list_lacking() -> list[str]:
    return [ticket for ticket in request.form.getlist("ticket") if not uploads().find(ticket)]


@kept.post("/uploads/remove")
def remove_uploads() -> Response:
    uploads().remove(request.form.getlist("ticket"))
    uploads().open_book.close()  # which may hold a copy of one
    return Response(status=HTTPStatus.NO_CONTENT)


@kept.post("/forget")
def forget() -> Response:
    uploads().clear()
    builds().clear()
    forget_scans()
    return Response(status=HTTPStatus.NO_CONTENT)


@kept.get("/builds/<ticket>")
def check_build(ticket: str) -> dict[str, bool]:
    return {"isKept": bool(builds().fetch(ticket))}


@kept.get("/builds/<ticket>/all/<slug>")
def download_all(ticket: str, slug: str) -> Response:
    return send_attachment(zip_if_several(_fetch_files(ticket), find_listing_by_slug(slug).slug))


@kept.get("/builds/<ticket>/files/<path:name>")
def download_file(ticket: str, name: str) -> Response:
    return send_attachment(_fetch_file(ticket, name))


@kept.get("/builds/<ticket>/pages/<int:index>/<path:name>")
def show_page(ticket: str, index: int, name: str) -> Response:
    try:
        return Response(draw_page(_fetch_file(ticket, name), index), mimetype="image/png")
    except IndexError:
        abort(404)


@kept.get("/builds/<ticket>/regions/<key>/<path:name>")
def show_region(ticket: str, key: str, name: str) -> Response:
    pdf = _fetch_file(ticket, name)
    index, box = pdf.regions.get(key) or abort(404)
    return Response(draw_page(pdf, index, box), mimetype="image/png")


def uploads() -> Uploads:
    store: Uploads = current_app.extensions["uploads"]
    return store


def builds() -> RecentBuilds:
    store: RecentBuilds = current_app.extensions["builds"]
    return store


def find_listing_by_slug(slug: str) -> Listing:
    return next((each for each in LISTINGS if each.slug == slug), None) or abort(404)


def read_submission(slug: str) -> Submission:
    """The request, as this prop's form. Close it when its files are no longer needed."""
    return Submission(Form(find_listing_by_slug(slug)), request.form, request.files, uploads())


def stream_answer(work: Callable[[], Line]) -> Response:
    """Stream slow work's progress and then its answer. It stops if the browser hangs up."""
    lines = stream(copy_current_request_context(work))
    return Response(lines, mimetype="application/x-ndjson")


def send_attachment(file: Artefact) -> Response:
    return send_file(io.BytesIO(file.data), as_attachment=True, download_name=file.name)


def _fetch_files(ticket: str) -> Sequence[Artefact]:
    files = builds().fetch(ticket)
    return files or abort(404, "That build is no longer kept. Go back and press Download again.")


def _fetch_file(ticket: str, name: str) -> Artefact:
    return next((each for each in _fetch_files(ticket) if each.name == name), None) or abort(404)
