"""What goes with a trade paperback to the printer: its cover, and how to order it."""

from collections.abc import Iterator

from propgen.books.passages import PassageKind
from propgen.framework.prop import Artefact, Result
from propgen.messages import Message
from propgen.paper.stock import INCH
from propgen.props.book.scoring import format_percent
from propgen.props.book.typesetting.proofreading import CheckedBook, warn_of_weak_words
from propgen.props.book.typesetting.trade import formats
from propgen.props.book.typesetting.trade.artwork import Artwork
from propgen.props.book.typesetting.trade.book import TradeBook
from propgen.props.book.typesetting.trade.cover import choose_spine_type, make_cover
from propgen.props.book.typesetting.trade.openings import find_repeats, is_under_a_title
from propgen.props.book.typesetting.trade.options import TradeOptions

_OPENING_PARAGRAPHS, _LINES_OF_A_TITLE_PAGE = 6, 4
_PAPERS_DIFFER = 1.6  # times, at most, in thickness


def prepare_order(book: TradeBook, options: TradeOptions, artwork: Artwork | None) -> Result:
    """Return the cover, with the advice and warnings about ordering the book."""
    spine = options.spine_width or formats.measure_spine(book.length, options.book_paper)
    picture = artwork.picture if artwork else None
    wrap = make_cover(book, options, spine, picture)
    chapters = [
        {"label": heading.label, "title": heading.title, "page": page}
        for heading, page in book.contents
    ]
    return Result(
        files=[Artefact.pdf("cover.pdf", wrap, "its back, spine and front, for the printer")],
        warnings=[*_warn_of_binding(book, options), *(artwork.warnings if artwork else ())],
        facts={
            "spine_mm": round(spine, 3),
            "cover_mm": [round(side, 3) for side in wrap.size],
            "chapters": chapters,
        },
        notes=[*_advise_on_ordering(book, options, spine), *_advise_on_looks(book)],
    )


def warn_of_forced_words(proof: CheckedBook[TradeBook]) -> Iterator[str]:
    openers, forces = proof.book.opening_pages, proof.places
    weak = proof.weak_entries
    yield from warn_of_weak_words([entry for entry in weak if not is_under_a_title(entry)])
    if pages := [entry.page for entry in weak if entry.page in openers]:
        yield Message(
            "A chapter opens on these forced pages, which come on {chance} of rolls: {pages}. Tell "
            "the spectator to skip any title, or keep titles out of the count with "
            "{--chapters run-on}.",
            pages=pages,
            chance=format_percent(sum(force.chance for force in forces if force.page in pages)),
        )
    if repeats := find_repeats(proof.entries):
        yield Message(
            "The text has too few different words to force a new one on every page. These come "
            "twice or more: {words}.",
            words=list(dict.fromkeys(entry.word for entry in repeats)),
        )


def _warn_of_binding(book: TradeBook, options: TradeOptions) -> Iterator[Message]:
    if book.length > (limit := formats.MOST_PAGES[options.book_paper]):
        yield Message(
            "The book has {pages} pages, and KDP binds at most {limit} on {paper} paper. Give "
            "{--book-paper white}, end it sooner with {--stop}, or use {--setting fine}, which "
            "keeps within the limit.",
            pages=book.length,
            limit=limit,
            paper=options.book_paper,
        )
    usual = formats.measure_spine(book.length, options.book_paper)
    if (given := options.spine_width) and max(given / usual, usual / given) > _PAPERS_DIFFER:
        yield Message(
            "{--spine-width} is {given:g} mm, but {pages} pages usually make about {usual:.0f} mm. "
            "Check it with your printer. For inches, write it like 0.75in.",
            given=given,
            pages=book.length,
            usual=usual,
        )


def _advise_on_ordering(book: TradeBook, options: TradeOptions, spine: float) -> Iterator[str]:
    width, height = (side / INCH for side in book.format.page)
    yield (
        f"Order it as a {width:g} x {height:g} in paperback in black ink on {options.book_paper} "
        "paper, with no bleed inside. Upload book.pdf and cover.pdf as they are."
    )
    is_wide = f"The spine is {spine:.1f} mm wide"
    yield f"{is_wide}." if choose_spine_type(book, spine) else f"{is_wide}: too thin for words."
    if options.spine_width is None:
        yield Message(
            'That is for Amazon\'s KDP, which marks proof copies "Not for Resale", and may not '
            "publish a plain public-domain text. For a clean copy, use a printer that sells "
            "private copies, and give the width that it asks for as {--spine-width}."
        )


def _advise_on_looks(book: TradeBook) -> Iterator[Message]:
    if book.style.size > formats.LARGEST_USUAL_TYPE:
        yield Message(
            "It is in large print, to bring good words to the dice's pages. If the text is long "
            "enough, {--largest-type 12} looks more usual."
        )
    if _opens_with_a_title_page(book):
        yield Message(
            "The text seems to open with its own title page or notes, which follow ours. To skip "
            "them, give the first words that you want as {--start}."
        )
    if not book.author:
        yield Message("The text names no author. A cover looks truer with one: give {--author}.")


def _opens_with_a_title_page(book: TradeBook) -> bool:
    # A title page is a stack of short lines, which are read as headings.
    opening = book.galley.paragraphs[:_OPENING_PARAGRAPHS]
    lines = len(book.headings[0]) + sum(each.kind is PassageKind.HEADING for each in opening)
    return lines >= _LINES_OF_A_TITLE_PAGE
