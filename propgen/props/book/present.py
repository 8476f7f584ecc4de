"""A crib as a prop's result: its insert and proof, its facts, its notes and its warnings."""

from collections.abc import Iterator
from dataclasses import replace

from propgen.errors import PropgenError, blaming
from propgen.framework.prop import Artefact, Result
from propgen.language import _
from propgen.messages import Message
from propgen.paper.imposition import impose
from propgen.paper.layout import CardLayout
from propgen.paper.stock import Stock
from propgen.props.book import report
from propgen.props.book.crib_data import Crib
from propgen.props.book.insert.any_page import (
    lay_out_cards,
    opens_with_title,
    write_any_page_routine,
)
from propgen.props.book.insert.lettering import drop_unprintable, explain_lack
from propgen.props.book.insert.options import PALM, CribOptions, parse_stock
from propgen.props.book.insert.sheet import QUIET_EDGE, lay_out_crib, lay_out_routine
from propgen.props.book.proof import draw_proof
from propgen.props.book.scoring import format_percent, judge_entry
from propgen.tricks.book_test import Strength
from propgen.tricks.fishing import drop_repeats

SMALLEST_SIDE = 30  # mm


def present_crib(crib: Crib, options: CribOptions) -> Result:
    printable = drop_unprintable(crib)
    with blaming("stock"):
        stock = _choose_stock(options)
        if crib.dice:
            cards, notes = lay_out_crib(printable, stock, options), report.summarise(crib)
        else:
            area = stock.box.inset(QUIET_EDGE)
            cards = lay_out_cards(printable, area)
            notes = list(_summarise_any_page(crib, len(cards)))
            cards += lay_out_routine(write_any_page_routine(printable), area)
        document = impose(_("Book test crib"), cards, CardLayout(stock, options.paper))
    purpose = f"the insert {_describe_insert(crib, stock)}, and the routine card"
    insert = Artefact.pdf("crib.pdf", document, purpose)
    files = [replace(insert, goes_with=("book.pdf", "booklet.pdf", "cover.pdf", "proof.pdf"))]
    if any(column.excerpts for column in crib.columns):
        files.append(draw_proof(crib, options.paper))
    warnings = report.list_warnings(crib) if crib.dice else _warn_of_any_page(crib)
    return Result(
        files,
        warnings=[*crib.warnings, *warnings, *_name_omissions(crib, printable, options)],
        facts=report.gather_facts(crib, outs=options.outs and bool(crib.dice)),
        notes=notes,
        rows=report.format_rows(crib) if crib.dice else (),
        dice=crib.dice,
        entries=crib.columns[0].entries,
        subject=crib,
    )


def _choose_stock(options: CribOptions) -> Stock:
    stock = parse_stock(options.stock)
    if min(stock.size) < SMALLEST_SIDE:
        raise PropgenError(
            "A crib of {label} is too small to read. Each side needs {smallest_side} mm; for "
            "inches, write the size like 3x5in.",
            label=stock.label,
            smallest_side=SMALLEST_SIDE,
        )
    return stock


def _describe_insert(crib: Crib, stock: Stock) -> str:
    if not crib.dice:
        return "with each page's word"
    if crib.columns[0].is_blank:
        return "with blanks to fill in"
    return "to palm" if stock is PALM else "for your notebook"


def _name_omissions(crib: Crib, printable: Crib, options: CribOptions) -> Iterator[Message]:
    """Warn of what the insert leaves out. `printable` is the crib as the insert has it."""
    for entry in crib.entries:
        if lack := explain_lack(entry.word or "", entry.page, crib.font):
            yield Message("{lack} Until then the insert has no word there.", lack=lack)
    pairs = zip(crib.columns, printable.columns, strict=True)
    if any(given.title != shown.title and not given.is_blank for given, shown in pairs):
        yield Message("The font cannot print the book's title. Give {--title} or {--font}.")
    if options.neighbours and options.style != "table":
        yield Message("A disguise has no room for {--neighbours}. Use {--style table} for them.")


def _summarise_any_page(crib: Crib, cards: int) -> Iterator[str]:
    entries = crib.entries
    yield Message(
        "The crib has pages {first} to {last}, on {cards}.",
        first=entries[0].page,
        last=entries[-1].page,
        cards="one card" if cards == 1 else f"{cards} cards",
    )
    if ordinary := [entry for entry in entries if entry.word and not opens_with_title(entry)]:
        strong = [each.word or "" for each in ordinary if judge_entry(each) is Strength.STRONG]
        yield Message(
            "Of the {pages} pages that open no chapter, {share} give a strong word: {different} "
            "different ones.",
            pages=len(ordinary),
            share=format_percent(len(strong) / len(ordinary)),
            different=len(drop_repeats(strong)),
        )
    yield from report.describe_reading_on(crib.scores)[:1]  # the rest speaks of rolls


def _warn_of_any_page(crib: Crib) -> Iterator[Message]:
    if pages := [entry.page for entry in crib.entries if entry.check]:
        yield Message("Check the words on these pages against your copy: {pages}.", pages=pages)
    yield from report.warn_of_long_reads(crib.scores[0])
