"""`book typeset`: a small book, set so that every roll of the dice finds a strong word."""

from dataclasses import replace

from propgen import limits
from propgen.books.manuscript import Manuscript, read_manuscript
from propgen.errors import PropgenError, blaming
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.files import locate
from propgen.messages import Message
from propgen.paper.fonts import unprintable
from propgen.props.book.insert.make import make_crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.typesetting.composing import CheckedBook, compose
from propgen.props.book.typesetting.formats import FORMATS, FormatName
from propgen.props.book.typesetting.imposition import binding_steps
from propgen.props.book.typesetting.printing import booklet
from propgen.tricks.book_test import forces

_MOST_POCKET_WORDS = 25_000


class BookTypesetOptions(SetOptions, CribOptions):
    text: str = option(
        "the-inspector-of-echoes",
        "A plain text or an EPUB. The default is a story written for the purpose.",
        positional=True,
        templates="texts",
    )
    page_size: FormatName | None = option(
        None, "A quarter or half of the sheet. The default is pocket, unless the text is long."
    )
    title: str = option("", "The book's title. Read from the file if left out.", rare=True)
    author: str = option("", "The book's author. Read from the file if left out.", rare=True)


def build(options: BookTypesetOptions) -> Result:
    dice = load_set(options.set)
    with blaming("text"):
        found = read_manuscript(locate("texts", options.text))
    title, author = options.title.strip() or found.title, options.author.strip() or found.author
    words = sum(line.count(" ") + 1 for passage in found.passages for line in passage.lines)
    _check_length(words)
    _check_letters(found)
    size = options.page_size or ("pocket" if words <= _MOST_POCKET_WORDS else "paperback")
    format = FORMATS[size]
    proof = compose(replace(found, title=title, author=author), forces(dice), format, options.paper)
    book = proof.book
    crib = make_crib(dice, proof.entries, options, title, proof.edition)
    return Result(
        dice=dice,
        entries=[replace(entry, may_be_corrected=False) for entry in proof.entries],
        files=[
            Artefact.pdf("book.pdf", proof.document, "the book, in reading order"),
            Artefact.pdf(
                "booklet.pdf", booklet(book, format, options.paper), "the book, to print and fold"
            ),
            *crib.files,
        ],
        warnings=[*_weak_words(proof), *crib.warnings],
        facts={**crib.facts, "title": title, "pages": book.length, "type_size": book.style.size},
        notes=[
            f"{title}: a {size} book of {book.length} pages, in {book.style.size:g} pt type.",
            f"The dice force: {', '.join(entry.word for entry in proof.entries if entry.word)}.",
            *binding_steps(book.length, format),
        ],
    )


def _check_length(words: int) -> None:
    if words > limits.TYPESET_WORDS:
        raise PropgenError(
            "The text has {words:,} words, over the limit of {limit:,} for one book. Typeset a "
            "part of it.",
            words=words,
            limit=limits.TYPESET_WORDS,
            option="text",
        )


def _check_letters(manuscript: Manuscript) -> None:
    """A stray sign that the fonts lack is only a warning, but a whole script makes no book."""
    sample = " ".join(passage.text[:200] for passage in manuscript.passages[:500])
    missing = unprintable(sample, "serif")
    if len(missing) > len(sample) / 10:
        raise PropgenError(
            "The fonts lack this text's letters, such as '{letter}'. They cover Latin, Greek and "
            "Cyrillic. Set it with another program, and give the PDF to {propgen book fit}.",
            letter=missing[0],
            option="text",
        )


def _weak_words(proof: CheckedBook) -> list[str]:
    pages = [str(entry.page) for entry in proof.weak_entries]
    if not pages:
        return []
    return [
        Message(
            "No sure word of five letters was within reach on these pages, though the crib is "
            "right: {pages}. Another {--page-size}, or plainer prose, may do better.",
            pages=pages,
        )
    ]


PROP = Prop(BookTypesetOptions, build)
