"""The Flask application."""

from flask import Flask, render_template
from werkzeug.exceptions import HTTPException

from propgen import limits, resources
from propgen.web.guards import add_safety_headers, refuse_other_sites
from propgen.web.recent_builds import RecentBuilds
from propgen.web.routes import pages


def create_app() -> Flask:
    app = Flask(__name__, template_folder="pages")
    app.config.update(MAX_CONTENT_LENGTH=limits.UPLOAD_BYTES, MAX_FORM_PARTS=limits.BOOK_PAGES)
    app.jinja_env.globals["template_names"] = resources.templates
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.extensions["builds"] = RecentBuilds()
    app.before_request(refuse_other_sites)
    app.after_request(add_safety_headers)
    app.register_error_handler(HTTPException, _refusal)
    app.register_blueprint(pages)
    return app


def _refusal(error: HTTPException) -> tuple[str, int]:
    message = error.description
    if error.code == 413:
        message = f"Uploads are limited to {limits.UPLOAD_BYTES // limits.MEGABYTE} MB in all."
    return render_template(
        "refusal.html", heading=error.name, messages=[message]
    ), error.code or 500
