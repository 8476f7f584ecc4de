"""The addresses of the gallery and the forms."""

from collections.abc import Sequence
from contextlib import closing

from flask import (
    Blueprint,
    Response,
    abort,
    get_template_attribute,
    render_template,
    request,
    send_file,
    url_for,
)

from propgen import resources
from propgen.errors import PropgenError
from propgen.framework.reuse import keeping_parts_in
from propgen.recipes.catalogue import KIT
from propgen.web.advice import Advice, advice_on
from propgen.web.forms import Form
from propgen.web.kept import answer_in_lines, attachment, builds, listing_at, read_submission
from propgen.web.outcome import Outcome, cautions, describe, make
from propgen.web.recent_builds import as_one_file
from propgen.web.streaming import Line

pages = Blueprint("pages", __name__)


@pages.get("/")
def gallery() -> str:
    return render_template("gallery.html", kit=KIT)


@pages.get("/props/<slug>")
def form(slug: str) -> str:
    return render_template("prop.html", form=Form(listing_at(slug)))


@pages.get("/things")
def things() -> str:
    return render_template("things.html")


@pages.get("/templates/<kind>/<name>.toml")
def template(kind: str, name: str) -> Response:
    path = resources.templates(kind).get(name) if kind in resources.template_kinds() else None
    return send_file(path or abort(404), as_attachment=True)


@pages.post("/props/<slug>")
def download_at_once(slug: str) -> Response | str | tuple[str, int]:
    """Builds and sends the files in one step, for a browser without JavaScript."""
    with closing(read_submission(slug)) as submission:
        try:
            outcome = make(submission)
        except PropgenError as error:
            messages = [advice.text for advice in advice_on(error, submission)]
            return render_template("refusal.html", heading="Not made", messages=messages), 422
        if submission.form.makes_files:
            return attachment(as_one_file(outcome.result.files, slug))
        return render_template("answer.html", form=submission.form, **describe(outcome))


@pages.post("/props/<slug>/build")
def build(slug: str) -> Response:
    submission, is_draft = read_submission(slug), "draft" in request.args

    def work() -> Line:
        with closing(submission), keeping_parts_in(builds().parts):
            try:
                outcome = make(submission, is_draft=is_draft)
            except PropgenError as error:
                return {"errors": _as_json(advice_on(error, submission))}
            return _answer(outcome)

    return answer_in_lines(work)


@pages.get("/fonts/<any(sans, 'sans-bold', serif):name>.ttf")
def font(name: str) -> Response:
    return send_file(resources.font_path(name), mimetype="font/ttf", max_age=3600)


def _answer(outcome: Outcome) -> Line:
    form, ticket = outcome.submission.form, builds().keep(outcome.result.files)
    shown = describe(outcome)
    html = render_template("result.html", ticket=ticket, **shown)
    answer: Line = {"html": html, "made": shown["made"]}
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
