"""The addresses of the practice screens."""

from contextlib import closing

from flask import Blueprint, Response, abort, render_template

from propgen.errors import PropgenError
from propgen.language import ENGLISH, printing_in
from propgen.web.advice import explain_error
from propgen.web.kept import read_submission, stream_answer
from propgen.web.practice.cheney import CHENEY
from propgen.web.practice.dice import BOOK, DICE
from propgen.web.practice.screen import Json, Screen

practice = Blueprint("practice", __name__)
_SCREENS = {screen.name: screen for screen in (DICE, CHENEY, BOOK)}


@practice.app_template_global()
def list_screens_for(audience: str) -> list[Screen]:
    return [screen for screen in _SCREENS.values() if audience in screen.audience]


@practice.get("/practice/<name>")
def show_screen(name: str) -> str:
    return render_template("practice.html", screen=_SCREENS.get(name) or abort(404))


@practice.post("/practice/<name>/<verb>")
def answer(name: str, verb: str) -> Response:
    screen = _SCREENS.get(name) or abort(404)
    slug, respond = screen.verbs.get(verb) or abort(404)
    submission = read_submission(slug)

    def work() -> Json:
        with closing(submission):
            try:
                options = submission.read_options()
                language = getattr(options, "language", ENGLISH)
                with printing_in(language):
                    return {"language": language, **respond(options, submission.fields)}
            except PropgenError as error:
                advice = explain_error(error, submission)
                return {"errors": [{"message": each.text} for each in advice]}

    return stream_answer(work)
