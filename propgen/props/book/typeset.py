"""`book typeset`: a book, set so that every roll of the dice finds a strong word."""

from collections.abc import Sequence
from dataclasses import replace

from propgen import limits
from propgen.books.entry import Entry
from propgen.books.manuscript import Manuscript, read_manuscript
from propgen.books.open_book import open_pdf
from propgen.books.rules import PLAIN, Rule
from propgen.errors import PropgenError, blaming
from propgen.framework.options import SetOptions, never_shared, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.files import locate
from propgen.paper.fonts import unprintable
from propgen.paper.stock import PaperName
from propgen.props.book.crib_data import Column, Crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.present import present_crib
from propgen.props.book.rule import RuleName, RuleOptions, choose_rule
from propgen.props.book.typesetting.composing import CheckedBook, compose, weak_word_warnings
from propgen.props.book.typesetting.drawing import FoldedBook
from propgen.props.book.typesetting.formats import FORMATS, BookFormat, FormatName
from propgen.props.book.typesetting.imposition import binding_steps
from propgen.props.book.typesetting.printing import booklet
from propgen.props.book.typesetting.trade.book import TradeBook, compose_trade
from propgen.props.book.typesetting.trade.cover import CoverDesign
from propgen.props.book.typesetting.trade.formats import (
    TRADE_FORMATS,
    TradeFormat,
    TradeName,
)
from propgen.props.book.typesetting.trade.front_matter import Edition
from propgen.props.book.typesetting.trade.options import TradeOptions
from propgen.props.book.typesetting.trade.ordering import for_the_printer
from propgen.tricks.book_test import Force, forces

_MOST_POCKET_WORDS = 25_000


class BookTypesetOptions(TradeOptions, SetOptions, RuleOptions, CribOptions):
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
    # Stored recipes that set a rule at their top expect this book's crib under the plain one.
    rule: RuleName = never_shared(RuleOptions, "rule")
    letters: int | None = never_shared(RuleOptions, "letters")


def build(options: BookTypesetOptions) -> Result:
    dice, choices = load_set(options.set), options.list_rules()
    places, manuscript = forces(dice), _read_text(options)
    words = sum(line.count(" ") + 1 for passage in manuscript.passages for line in passage.lines)
    _check_length(words)
    _check_letters(manuscript)
    size = options.page_size or ("pocket" if words <= _MOST_POCKET_WORDS else "paperback")
    proof: CheckedBook[FoldedBook | TradeBook]
    if size == "pocket" or size == "paperback":
        proof, binding = _set_to_fold(manuscript, places, FORMATS[size], options.paper)
    else:
        proof, binding = _set_to_order(manuscript, places, TRADE_FORMATS[size], options)
    title, pages, type_size = manuscript.title, proof.book.length, proof.book.style.size
    rule, entries = _read_under_best_rule(proof, places, choices)
    column = Column(entries, title, proof.edition, may_be_corrected=False)
    crib = present_crib(Crib(dice, places, rule, [column], options.load_font()), options)
    book = Artefact.pdf("book.pdf", proof.document, "the book, in reading order")
    facts = {"title": title, "pages": pages, "type_size": type_size, "page_size": size}
    forced = f"The dice force: {', '.join(entry.word for entry in entries if entry.word)}."
    return replace(
        crib,
        files=[replace(book, goes_with=("booklet.pdf", "cover.pdf")), *binding.files, *crib.files],
        # The binding's own warnings are about the words that the plain rule forces.
        warnings=[*(binding.warnings if rule == PLAIN else ()), *crib.warnings],
        facts={**crib.facts, **facts, **binding.facts},
        rows=(),
        notes=[
            f"{title}: a {size} book of {pages} pages, in {type_size:g} pt type.",
            forced,
            *binding.notes,
            *(() if rule == PLAIN else crib.notes),
        ],
    )


def _read_under_best_rule(
    proof: CheckedBook[FoldedBook | TradeBook], places: Sequence[Force], choices: Sequence[Rule]
) -> tuple[Rule, list[Entry]]:
    """The book is set for the plain rule whichever is asked for, so its breaks never change."""
    if choices[0] == PLAIN:
        return PLAIN, proof.entries
    with open_pdf(proof.document.finish(), "book.pdf") as printed:
        rule = choose_rule(choices, [printed], places)
        return rule, printed.read(places, rule)


def _read_text(options: BookTypesetOptions) -> Manuscript:
    with blaming("text"):
        found = read_manuscript(locate("texts", options.text))
    if options.start.strip():
        found = found.starting_at(options.start)
    title, author = options.title.strip() or found.title, options.author.strip() or found.author
    return replace(found, title=title, author=author)


def _set_to_fold(
    manuscript: Manuscript, places: Sequence[Force], format: BookFormat, paper: PaperName
) -> tuple[CheckedBook[FoldedBook], Result]:
    proof = compose(manuscript, places, format, paper)
    sheets = booklet(proof.book, format, paper)
    return proof, Result(
        files=[Artefact.pdf("booklet.pdf", sheets, "the book, to print and fold")],
        warnings=weak_word_warnings(proof.weak_entries),
        notes=binding_steps(proof.book.length, format),
    )


def _set_to_order(
    manuscript: Manuscript, places: Sequence[Force], format: TradeFormat, options: TradeOptions
) -> tuple[CheckedBook[TradeBook], Result]:
    edition = Edition(
        manuscript.title, manuscript.author, options.publisher.strip(), options.imprint.strip()
    )
    format = replace(format, largest_size=options.largest_type)
    proof = compose_trade(manuscript, places, format, edition, options.chapters == "run-on")
    design = CoverDesign(options.cover_colour, options.blurb.strip(), options.book_paper)
    return proof, for_the_printer(proof, design, places)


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
