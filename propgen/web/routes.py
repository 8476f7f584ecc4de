"""The addresses of the gallery and the forms."""

from collections.abc import Sequence
from contextlib import closing

from flask import (
    Blueprint,
    Response,
    copy_current_request_context,
    get_template_attribute,
    render_template,
    request,
    send_file,
    url_for,
)

from propgen import limits, resources
from propgen.errors import PropgenError
from propgen.framework.reuse import keeping_parts_in
from propgen.recipes.catalogue import KIT
from propgen.web.advice import Advice, advice_on
from propgen.web.forms import Form
from propgen.web.kept import attachment, builds, listing_at, uploads
from propgen.web.outcome import Outcome, cautions, describe, make
from propgen.web.recent_builds import as_one_file
from propgen.web.streaming import Line, stream
from propgen.web.submission import Submission
from propgen.web.words import read_typed_words

pages = Blueprint("pages", __name__)


@pages.get("/")
def gallery() -> str:
    return render_template("gallery.html", kit=KIT)


@pages.get("/props/<slug>")
def form(slug: str) -> str:
    form = Form(listing_at(slug))
    return render_template("prop.html", form=form, upload_limit=limits.UPLOAD_BYTES)


@pages.post("/props/<slug>")
def download_at_once(slug: str) -> Response | str | tuple[str, int]:
    """Builds and sends the files in one step, for a browser without JavaScript."""
    with closing(_submission(slug)) as submission:
        try:
            outcome = make(submission, typed=())
        except PropgenError as error:
            messages = [advice.text for advice in advice_on(error, submission)]
            return render_template("refusal.html", heading="Not made", messages=messages), 422
        if submission.form.makes_files:
            return attachment(as_one_file(outcome.result.files, slug))
        return render_template("answer.html", form=submission.form, **describe(outcome))


@pages.post("/props/<slug>/build")
def build(slug: str) -> Response:
    typed, draft = read_typed_words(request.form), "draft" in request.args
    submission = _submission(slug)

    @copy_current_request_context
    def work() -> Line:
        with closing(submission), keeping_parts_in(builds().parts):
            try:
                outcome = make(submission, typed, draft)
            except PropgenError as error:
                return {"errors": _as_json(advice_on(error, submission))}
            return _answer(outcome)

    return Response(stream(work), mimetype="application/x-ndjson")


@pages.get("/fonts/<any(sans, 'sans-bold', serif):name>.ttf")
def font(name: str) -> Response:
    return send_file(resources.font_path(name), mimetype="font/ttf", max_age=3600)


def _submission(slug: str) -> Submission:
    return Submission(Form(listing_at(slug)), request.form, request.files, uploads())


def _answer(outcome: Outcome) -> Line:
    form, ticket = outcome.submission.form, builds().keep(outcome.result.files)
    answer: Line = {"html": render_template("result.html", ticket=ticket, **describe(outcome))}
    if outcome.refusals:
        return answer | {"errors": _as_json(outcome.refusals)}
    if form.makes_files:
        answer["download"] = url_for("kept.download", ticket=ticket, slug=form.listing.slug)
        answer["check"] = url_for("kept.check", ticket=ticket)
    return answer | {"cautions": _as_json(cautions(outcome))}


def _as_json(advice: Sequence[Advice]) -> list[Line]:
    as_html = get_template_attribute("parts.html", "advised")
    return [
        {"option": each.option, "box": each.box, "message": each.text, "html": as_html(each)}
        for each in advice
    ]
