"""The addresses of the practice screens."""

from contextlib import closing

from flask import Blueprint, Response, abort, render_template

from propgen.errors import PropgenError
from propgen.framework.reuse import keeping_parts_in
from propgen.language import ENGLISH, printing_in
from propgen.web.advice import advice_on
from propgen.web.kept import answer_in_lines, builds, read_submission
from propgen.web.practice.cheney import CHENEY
from propgen.web.practice.dice import BOOK, DICE
from propgen.web.practice.screen import Json, Screen

practice = Blueprint("practice", __name__)
_SCREENS = {screen.name: screen for screen in (DICE, CHENEY, BOOK)}


@practice.app_template_global()
def screens_for(audience: str) -> list[Screen]:
    return [screen for screen in _SCREENS.values() if audience in screen.audience]


@practice.get("/practice/<name>")
def page(name: str) -> str:
    return render_template("practice.html", screen=_SCREENS.get(name) or abort(404))


@practice.post("/practice/<name>/<verb>")
def answer(name: str, verb: str) -> Response:
    screen = _SCREENS.get(name) or abort(404)
    slug, respond = screen.verbs.get(verb) or abort(404)
    submission = read_submission(slug)

    def work() -> Json:
        with closing(submission), keeping_parts_in(builds().parts):
            try:
                options = submission.read_options()
                language = getattr(options, "language", ENGLISH)
                with printing_in(language):
                    return {"language": language, **respond(options, submission.fields)}
            except PropgenError as error:
                return {"errors": [{"message": each.text} for each in advice_on(error, submission)]}

    return answer_in_lines(work)
