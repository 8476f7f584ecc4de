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
from propgen.recipes.catalogue import KIT
from propgen.web.advice import Advice, explain_error
from propgen.web.forms import Form
from propgen.web.kept import (
    builds,
    find_listing_by_slug,
    read_submission,
    send_attachment,
    stream_answer,
)
from propgen.web.outcome import Outcome, describe_outcome, list_cautions, make_outcome
from propgen.web.recent_builds import zip_if_several
from propgen.web.streaming import Line

pages = Blueprint("pages", __name__)


@pages.get("/")
def show_gallery() -> str:
    return render_template("gallery.html", kit=KIT)


@pages.get("/props/<slug>")
def show_form(slug: str) -> str:
    return render_template("prop.html", form=Form(find_listing_by_slug(slug)))


@pages.get("/things")
def show_things() -> str:
    return render_template("things.html")


@pages.get("/templates/<kind>/<name>.toml")
def send_template(kind: str, name: str) -> Response:
    path = resources.templates(kind).get(name) if kind in resources.template_kinds() else None
    return send_file(path or abort(404), as_attachment=True)


@pages.post("/props/<slug>")
def download_at_once(slug: str) -> Response | str | tuple[str, int]:
    """Builds and sends the files in one step, for a browser without JavaScript."""
    with closing(read_submission(slug)) as submission:
        try:
            outcome = make_outcome(submission, submission.form.prop)
        except PropgenError as error:
            messages = [advice.text for advice in explain_error(error, submission)]
            return render_template("refusal.html", heading="Not made", messages=messages), 422
        if submission.form.makes_files:
            return send_attachment(zip_if_several(outcome.result.files, slug))
        return render_template("answer.html", form=submission.form, **describe_outcome(outcome))


@pages.post("/props/<slug>/build")
def build(slug: str) -> Response:
    submission, is_draft = read_submission(slug), "draft" in request.args
    prop = builds().add_memory(submission.form.prop)

    def work() -> Line:
        with closing(submission):
            try:
                outcome = make_outcome(submission, prop, is_draft=is_draft)
            except PropgenError as error:
                return {"errors": _describe_advice(explain_error(error, submission))}
            return _make_answer(outcome)

    return stream_answer(work)


@pages.get("/fonts/<any(sans, 'sans-bold', serif):name>.ttf")
def send_font(name: str) -> Response:
    return send_file(resources.font_path(name), mimetype="font/ttf", max_age=3600)


def _make_answer(outcome: Outcome) -> Line:
    form, ticket = outcome.submission.form, builds().keep(outcome.result.files)
    shown = describe_outcome(outcome)
    html = render_template("result.html", ticket=ticket, **shown)
    answer: Line = {"html": html, "made": shown["made"]}
    if outcome.refusals:
        return answer | {"errors": _describe_advice(outcome.refusals)}
    if form.makes_files:
        answer["download"] = url_for("kept.download_all", ticket=ticket, slug=form.listing.slug)
        answer["check"] = url_for("kept.check_build", ticket=ticket)
    return answer | {"cautions": _describe_advice(list_cautions(outcome))}


def _describe_advice(advice: Sequence[Advice]) -> list[Line]:
    as_html = get_template_attribute("parts.html", "show_advice")
    return [
        {"option": each.option, "box": each.box, "message": each.text, "html": as_html(each)}
        for each in advice
    ]
