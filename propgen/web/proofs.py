"""The proofs on which the user points at words and lines. pointing.js draws what this describes."""

import base64
import io
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from flask import Blueprint, abort, request
from PIL.Image import Image

from propgen.books.book import Book
from propgen.books.entry import Reading
from propgen.books.lines import Bounds
from propgen.books.open_book import open_book
from propgen.books.pointing import PointedPage, Pointing, count_as_pointed
from propgen.errors import PropgenError
from propgen.framework.fields import parse_options
from propgen.props.book.words import BookWordsOptions
from propgen.web.kept import read_submission, uploads
from propgen.web.own_books import read_place

proofs = Blueprint("proofs", __name__)


@proofs.post("/proofs")
def count_page() -> dict[str, Any]:
    """Count to a `place` in the posted book by its `reading`, with some rows `switched`."""
    try:
        place, reading = read_place(request.form["place"]), Reading[request.form["reading"]]
    except (KeyError, ValueError):
        abort(400)
    pointing = Pointing(*place, reading, request.form.getlist("switched"), "whole" in request.form)
    identity = request.form.getlist("book"), request.form.get("page_offset")
    try:
        with uploads().open_book.lend(identity, _open_posted_book) as book:
            return _describe(count_as_pointed(book, pointing), pointing)
    except PropgenError:
        return {"error": "This page cannot be shown."}  # the crib's own message says why


@contextmanager
def _open_posted_book() -> Iterator[Book]:
    with closing(read_submission("book-words")) as submission:
        options = parse_options(BookWordsOptions, submission.values())
        with open_book(options.book, options.page_offset) as book:
            yield book


def _describe(page: PointedPage, pointing: Pointing) -> dict[str, Any]:
    image, part = page.picture
    numbers = {id(word): number for number, word in enumerate(page.counted, 1)}

    def measure(box: Bounds) -> list[float] | None:
        """Left, top, width and height, as shares of the picture's."""
        if not image:
            return None
        left, top = (box.left - part.left) / part.width, (box.top - part.top) / part.height
        shares = (left, top, box.width / part.width, box.height / part.height)
        return [round(share, 4) for share in shares]

    rows = [
        {
            "name": row.name,
            "box": measure(row.box),
            "isCounted": row.is_counted,
            "words": [
                {
                    "text": word.text,
                    "box": measure(word.box),
                    "number": numbers.get(id(word)),
                    "isTaken": word is page.taken,
                }
                for word in row.words
                if word.is_word
            ],
        }
        for row in page.rows
    ]
    return {
        "picture": image and {"src": _encode(image), "width": image.width, "height": image.height},
        "rows": rows,
        "position": pointing.position,
        "word": page.taken and page.taken.text,
        "hasMore": page.has_more,
    }


def _encode(image: Image) -> str:
    jpeg = io.BytesIO()
    image.convert("RGB").save(jpeg, "JPEG", quality=80)
    return f"data:image/jpeg;base64,{base64.b64encode(jpeg.getvalue()).decode()}"
