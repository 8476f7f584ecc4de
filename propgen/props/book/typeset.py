"""`book typeset`: a book, set so that every roll of the dice finds a strong word."""

from dataclasses import replace
from typing import Literal

from propgen import limits
from propgen.books.manuscript import Manuscript, read_manuscript
from propgen.errors import PropgenError, blaming
from propgen.framework.options import SetOptions, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.files import locate
from propgen.messages import Message
from propgen.paper.fonts import unprintable
from propgen.paper.stock import PaperName
from propgen.props.book.insert.make import make_crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.typesetting.composing import CheckedBook, compose, weak_word_warnings
from propgen.props.book.typesetting.drawing import FoldedBook
from propgen.props.book.typesetting.formats import FORMATS, BookFormat, FormatName
from propgen.props.book.typesetting.imposition import binding_steps
from propgen.props.book.typesetting.printing import booklet
from propgen.props.book.typesetting.trade.book import TradeBook, compose_trade
from propgen.props.book.typesetting.trade.cover import CoverDesign
from propgen.props.book.typesetting.trade.cover_art import CoverColour
from propgen.props.book.typesetting.trade.formats import TRADE_FORMATS, BookPaper, TradeName
from propgen.props.book.typesetting.trade.front_matter import Edition
from propgen.props.book.typesetting.trade.ordering import to_order
from propgen.tricks.book_test import forces

_MOST_POCKET_WORDS = 25_000
_LONGEST_NAME, _LONGEST_NOTE = 100, 1200  # characters


class ForcedWords(Message):
    """The note that lists the words, which is true only under the default rule."""


class BookTypesetOptions(SetOptions, CribOptions):
    text: str = option(
        "the-inspector-of-echoes",
        "A plain text or an EPUB. The default is a story written for the purpose.",
        positional=True,
        templates="texts",
    )
    page_size: FormatName | TradeName | None = option(
        None,
        "pocket or paperback to fold at home; 5x8 or 6x9 inches, with a cover, for print on "
        "demand. The default is pocket, unless the text is long.",
    )
    start: str = option("", "Begin at the first paragraph that opens with these words.")
    title: str = option("", "The book's title. Read from the file if left out.", rare=True)
    author: str = option("", "The book's author. Read from the file if left out.", rare=True)
    chapters: Literal["new-page", "run-on"] = option(
        "new-page",
        "At 5x8 and 6x9: where chapters open. run-on keeps their titles out of every count.",
        rare=True,
    )
    book_paper: BookPaper = option(
        "cream",
        "At 5x8 and 6x9: the paper that you will order, which sets the spine's width.",
        rare=True,
    )
    cover_colour: CoverColour = option("navy", "At 5x8 and 6x9: the cover's colour.", rare=True)
    blurb: str = option(
        "",
        "For the back cover. The book's opening lines if left out.",
        rare=True,
        max_length=_LONGEST_NOTE,
    )
    publisher: str = option(
        "Wrenfold Books",
        "For the cover and title page. The default is an invented name.",
        rare=True,
        max_length=_LONGEST_NAME,
    )
    imprint: str = option(
        "",
        "Your own lines for the imprint page, such as a copyright or an ISBN.",
        rare=True,
        max_length=_LONGEST_NOTE,
    )


def build(options: BookTypesetOptions) -> Result:
    dice, manuscript = load_set(options.set), _manuscript(options)
    words = sum(line.count(" ") + 1 for passage in manuscript.passages for line in passage.lines)
    _check_length(words)
    _check_letters(manuscript)
    size = options.page_size or ("pocket" if words <= _MOST_POCKET_WORDS else "paperback")
    proof: CheckedBook[FoldedBook | TradeBook]
    if size == "pocket" or size == "paperback":
        proof = compose(manuscript, forces(dice), FORMATS[size], options.paper)
        binding = _to_fold(proof, FORMATS[size], options.paper)
    else:
        edition = Edition(
            manuscript.title, manuscript.author, options.publisher.strip(), options.imprint.strip()
        )
        run_on = options.chapters == "run-on"
        proof = compose_trade(manuscript, forces(dice), TRADE_FORMATS[size], edition, run_on)
        design = CoverDesign(options.cover_colour, options.blurb.strip(), options.book_paper)
        binding = to_order(proof, design, forces(dice))
    title, pages, type_size = manuscript.title, proof.book.length, proof.book.style.size
    crib = make_crib(dice, proof.entries, options, title, proof.edition)
    book = Artefact.pdf("book.pdf", proof.document, "the book, in reading order")
    facts = {"title": title, "pages": pages, "type_size": type_size, "page_size": size}
    return Result(
        dice=dice,
        entries=[replace(entry, may_be_corrected=False) for entry in proof.entries],
        files=[replace(book, goes_with=("booklet.pdf", "cover.pdf")), *binding.files, *crib.files],
        warnings=[*binding.warnings, *crib.warnings],
        facts={**crib.facts, **facts, **binding.facts},
        notes=[
            f"{title}: a {size} book of {pages} pages, in {type_size:g} pt type.",
            ForcedWords(
                "The dice force: {words}.", words=[e.word for e in proof.entries if e.word]
            ),
            *binding.notes,
        ],
    )


def _manuscript(options: BookTypesetOptions) -> Manuscript:
    with blaming("text"):
        found = read_manuscript(locate("texts", options.text))
    if options.start.strip():
        found = found.starting_at(options.start)
    title, author = options.title.strip() or found.title, options.author.strip() or found.author
    return replace(found, title=title, author=author)


def _to_fold(proof: CheckedBook[FoldedBook], format: BookFormat, paper: PaperName) -> Result:
    sheets = booklet(proof.book, format, paper)
    return Result(
        files=[Artefact.pdf("booklet.pdf", sheets, "the book, to print and fold")],
        warnings=weak_word_warnings(proof.weak_entries),
        notes=binding_steps(proof.book.length, format),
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


PROP = Prop(BookTypesetOptions, build)
