"""The page's addresses."""

import io
from collections.abc import Sequence
from contextlib import closing

from flask import (
    Blueprint,
    Response,
    abort,
    copy_current_request_context,
    current_app,
    render_template,
    request,
    send_file,
    url_for,
)

from propgen import limits, resources
from propgen.errors import PropgenError
from propgen.framework.fields import fields_of
from propgen.framework.prop import Artefact
from propgen.props.registry import PROPS, Listing
from propgen.recipes.catalogue import CATALOGUE, KIT
from propgen.web.outcome import describe, make
from propgen.web.previews import page_picture
from propgen.web.recent_builds import as_one_file
from propgen.web.streaming import Line, stream
from propgen.web.submission import Submission

pages = Blueprint("pages", __name__)


@pages.get("/")
def gallery() -> str:
    groups: dict[str, list[Listing]] = {}
    for listing in PROPS:
        groups.setdefault(listing.audience, []).append(listing)
    return render_template("gallery.html", kit=KIT, groups=groups)


@pages.get("/props/<slug>")
def form(slug: str) -> str:
    listing = _listing(slug)
    return render_template(
        "prop.html",
        listing=listing,
        fields=fields_of(listing.load().options),
        upload_limit=limits.UPLOAD_BYTES,
    )


@pages.post("/props/<slug>")
def download_at_once(slug: str) -> Response | tuple[str, int]:
    """Builds and sends the files in one step, for a browser without JavaScript."""
    with closing(Submission(_listing(slug), request.form, request.files)) as submission:
        try:
            return _attachment(as_one_file(make(submission).result.files, slug))
        except PropgenError as error:
            messages = [submission.without_paths(str(mistake)) for mistake in error.mistakes]
            return render_template("refusal.html", heading="Not made", messages=messages), 422


@pages.post("/props/<slug>/build")
def build(slug: str) -> Response:
    submission = Submission(_listing(slug), request.form, request.files)
    draft = "draft" in request.args

    @copy_current_request_context
    def work() -> Line:
        with closing(submission):
            try:
                outcome = make(submission, draft)
            except PropgenError as error:
                errors = [
                    {"option": each.option, "message": submission.without_paths(str(each))}
                    for each in error.mistakes
                ]
                return {"errors": errors}
            ticket = current_app.extensions["builds"].keep(outcome.result.files)
            return {
                "html": render_template("result.html", ticket=ticket, **describe(outcome)),
                "download": url_for("pages.download", ticket=ticket, slug=slug),
            }

    return Response(stream(work), mimetype="application/x-ndjson")


@pages.get("/builds/<ticket>/all/<slug>")
def download(ticket: str, slug: str) -> Response:
    return _attachment(as_one_file(_files(ticket), _listing(slug).slug))


@pages.get("/builds/<ticket>/files/<path:name>")
def file(ticket: str, name: str) -> Response:
    return _attachment(_file(ticket, name))


@pages.get("/builds/<ticket>/pages/<int:index>/<path:name>")
def picture(ticket: str, index: int, name: str) -> Response:
    try:
        return Response(page_picture(_file(ticket, name), index), mimetype="image/png")
    except IndexError:
        abort(404)


@pages.get("/builds/<ticket>/regions/<key>/<path:name>")
def region(ticket: str, key: str, name: str) -> Response:
    pdf = _file(ticket, name)
    index, box = pdf.regions.get(key) or abort(404)
    return Response(page_picture(pdf, index, box), mimetype="image/png")


@pages.get("/fonts/<any(sans, 'sans-bold', serif):name>.ttf")
def font(name: str) -> Response:
    return send_file(resources.font_path(name), mimetype="font/ttf", max_age=3600)


def _listing(slug: str) -> Listing:
    return next((each for each in CATALOGUE if each.slug == slug), None) or abort(404)


def _files(ticket: str) -> Sequence[Artefact]:
    files: Sequence[Artefact] = current_app.extensions["builds"].fetch(ticket)
    return files or abort(404, "That build is no longer kept. Go back and press Download again.")


def _file(ticket: str, name: str) -> Artefact:
    return next((each for each in _files(ticket) if each.name == name), None) or abort(404)


def _attachment(file: Artefact) -> Response:
    return send_file(io.BytesIO(file.data), as_attachment=True, download_name=file.name)
