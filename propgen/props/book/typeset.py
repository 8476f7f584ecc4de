"""`book typeset`: a book, set so that every roll, or every page, finds a strong word."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from propgen import limits
from propgen.books.entry import Entry
from propgen.books.manuscript import Manuscript, read_manuscript
from propgen.books.open_book import open_pdf
from propgen.books.rules import PLAIN, Rule
from propgen.errors import PropgenError, UsageError, blaming
from propgen.framework.options import SetOptions, never_shared, option
from propgen.framework.prop import Artefact, Prop, Result
from propgen.inputs.dice_sets import load_set
from propgen.inputs.files import locate
from propgen.messages import Message, Setting
from propgen.paper.fonts import find_unprintable
from propgen.paper.stock import PaperName
from propgen.props.book.crib_data import Column, Crib
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.present import present_crib
from propgen.props.book.rule import RuleName, RuleOptions, choose_rule
from propgen.props.book.typesetting.folded import (
    FOLDED_FORMATS,
    FoldedBook,
    FoldedFormat,
    FoldedName,
    compose_folded_book,
)
from propgen.props.book.typesetting.imposition import impose_booklet, list_binding_steps
from propgen.props.book.typesetting.proofreading import CheckedBook, warn_of_weak_words
from propgen.props.book.typesetting.trade.artwork import load_artwork
from propgen.props.book.typesetting.trade.book import TradeBook
from propgen.props.book.typesetting.trade.composer import Composer
from propgen.props.book.typesetting.trade.formats import TRADE_FORMATS, TradeFormat, TradeName
from propgen.props.book.typesetting.trade.options import TradeOptions
from propgen.props.book.typesetting.trade.ordering import prepare_order, warn_of_forced_words
from propgen.tricks.book_test import Force, list_forces

_MOST_POCKET_WORDS = 25_000


class BookTypesetOptions(TradeOptions, SetOptions, RuleOptions, CribOptions):
    text: str = option(
        "the-inspector-of-echoes",
        "A plain text or an EPUB. The default is a story written for the purpose.",
        positional=True,
        templates="texts",
    )
    page_size: FoldedName | TradeName | None = option(
        None,
        "pocket or paperback to fold at home; 5x8 or 6x9 inches, with a cover, for print on "
        "demand. The default is 5x8 for a fine setting, and else pocket unless the text is long.",
    )
    start: str = option("", "Begin at the first paragraph that opens with these words.")
    stop: str = option("", "End before the first paragraph that opens with these words.")
    title: str = option("", "The book's title. Read from the file if left out.", rare=True)
    author: str = option("", "The book's author. Read from the file if left out.", rare=True)
    # Stored recipes that set a rule at their top expect this book's crib under the plain one.
    rule: RuleName = never_shared(
        RuleOptions, "rule", "Take the word counted to, or read on to the first long one."
    )
    letters: int | None = never_shared(RuleOptions, "letters")

    def warnings(self) -> list[Message]:
        idle = []
        if self.any_page and self.page_size in FOLDED_FORMATS:
            idle.append(Message("{--page-size} is ignored: {--any-page} is set at 5x8 or 6x9."))
        if not (self.is_fine or self.page_size in TRADE_FORMATS):
            idle += [
                Message(
                    "{setting} is ignored, since a book to fold has no cover. Give "
                    "{--page-size 5x8} for one.",
                    setting=Setting(name),
                )
                for name in ("cover_picture", "spine_width")
                if getattr(self, name)
            ]
        return [*super().warnings(), *idle]


class _SetBook(NamedTuple):
    proof: CheckedBook[FoldedBook | TradeBook]
    binding: Result  # what it takes to print and bind it
    flaws: list[str]  # warnings about the words that the dice force


def build(options: BookTypesetOptions) -> Result:
    choices, manuscript = options.list_rules(), _read_text(options)
    dice = None if options.any_page else load_set(options.set)
    places = list_forces(dice) if dice else None
    size = _choose_size(options, manuscript)
    if places and size in FOLDED_FORMATS:
        format = FOLDED_FORMATS[size]
        proof, binding, flaws = _set_to_fold(manuscript, places, format, options.paper)
    else:
        proof, binding, flaws = _set_to_order(manuscript, places, TRADE_FORMATS[size], options)
    title, pages, type_size = manuscript.title, proof.book.length, proof.book.style.size
    rule, entries = _read_under_best_rule(proof, choices)
    column = Column(entries, title, proof.edition, may_be_corrected=False)
    crib = present_crib(Crib(dice, proof.places, rule, [column], options.load_font()), options)
    book = Artefact.pdf("book.pdf", proof.document, "the book, in reading order")
    facts = {"title": title, "pages": pages, "type_size": type_size, "page_size": size}
    forced = f"The dice force: {', '.join(entry.word for entry in entries if entry.word)}."
    return replace(
        crib,
        files=[replace(book, goes_with=("booklet.pdf", "cover.pdf")), *binding.files, *crib.files],
        # The flaws are in the words that the plain rule forces.
        warnings=[*(flaws if rule == PLAIN else ()), *binding.warnings, *crib.warnings],
        facts={**crib.facts, **facts, **binding.facts},
        rows=(),
        notes=[
            f"{title}: a {size} book of {pages} pages, in {type_size:g} pt type.",
            *([forced] if dice else crib.notes),
            *binding.notes,
            *(crib.notes if dice and rule != PLAIN else ()),
        ],
    )


def _choose_size(options: BookTypesetOptions, manuscript: Manuscript) -> FoldedName | TradeName:
    if options.any_page:
        return "6x9" if options.page_size == "6x9" else "5x8"
    if not options.is_fine:
        is_short = manuscript.length <= _MOST_POCKET_WORDS
        return options.page_size or ("pocket" if is_short else "paperback")
    if options.page_size in FOLDED_FORMATS:
        raise UsageError(
            "{--setting fine} is for a paperback to order. Give {--page-size 5x8} or "
            "{--page-size 6x9}, or fold a book at home with {--setting classic}.",
            option="page_size",
        )
    return options.page_size or "5x8"


def _read_under_best_rule(
    proof: CheckedBook[FoldedBook | TradeBook], choices: Sequence[Rule]
) -> tuple[Rule, list[Entry]]:
    """Choose a rule, and read the book under it.

    The book was set for the plain rule whichever is asked for, so that its breaks never change.
    """
    if choices[0] == PLAIN:
        return PLAIN, proof.entries
    with open_pdf(proof.document.finish(), "book.pdf") as printed:
        rule = choose_rule(choices, [printed], proof.places)
        return rule, printed.read(proof.places, rule)


def _read_text(options: BookTypesetOptions) -> Manuscript:
    with blaming("text"):
        found = read_manuscript(locate("texts", options.text))
    if options.start.strip():
        found = found.start_at(options.start)
    if options.stop.strip():
        found = found.stop_at(options.stop)
    _check_length(found.length)
    _check_letters(found)
    title, author = options.title.strip() or found.title, options.author.strip() or found.author
    return replace(found, title=title, author=author)


def _set_to_fold(
    manuscript: Manuscript, places: Sequence[Force], format: FoldedFormat, paper: PaperName
) -> _SetBook:
    proof = compose_folded_book(manuscript, places, format, paper)
    sheets = impose_booklet(proof.book)
    binding = Result(
        files=[Artefact.pdf("booklet.pdf", sheets, "the book, to print and fold")],
        notes=list_binding_steps(proof.book.length, format.folios_per_sheet),
    )
    return _SetBook(proof, binding, list(warn_of_weak_words(proof.weak_entries)))


def _set_to_order(
    manuscript: Manuscript,
    places: Sequence[Force] | None,
    format: TradeFormat,
    options: BookTypesetOptions,
) -> _SetBook:
    """Set a trade paperback. With no `places`, the spectator may open any page."""
    artwork = load_artwork(options.cover_picture, format) if options.cover_picture else None
    composer = Composer(manuscript, places, format, options)
    proof = composer.compose()
    binding = prepare_order(proof.book, options, artwork)
    warnings, notes = [*composer.warnings, *binding.warnings], [*binding.notes, *composer.notes]
    binding = replace(binding, warnings=warnings, notes=notes)
    return _SetBook(proof, binding, list(warn_of_forced_words(proof)) if places else [])


def _check_length(words: int) -> None:
    if words > limits.TYPESET_WORDS:
        raise PropgenError(
            "The text has {words:,} words, over the limit of {limit:,} for one book. End it "
            "sooner with {--stop}.",
            words=words,
            limit=limits.TYPESET_WORDS,
            option="text",
        )


def _check_letters(manuscript: Manuscript) -> None:
    """Refuse a text in a script that the fonts lack. A stray sign is only a warning."""
    sample = " ".join(passage.text[:200] for passage in manuscript.passages[:500])
    missing = find_unprintable(sample, "serif")
    if len(missing) > len(sample) / 10:
        raise PropgenError(
            "The fonts lack this text's letters, such as '{letter}'. They cover Latin, Greek and "
            "Cyrillic. Set it with another program, and give the PDF to {propgen book fit}.",
            letter=missing[0],
            option="text",
        )


PROP = Prop(BookTypesetOptions, build)
