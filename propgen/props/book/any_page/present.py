"""An any-page crib as a prop's result: its cards and proof, its facts, notes and warnings."""

from collections.abc import Iterator

from propgen.errors import blaming
from propgen.framework.prop import Result
from propgen.language import _
from propgen.messages import Message
from propgen.paper.imposition import impose
from propgen.paper.layout import CardLayout
from propgen.props.book import report
from propgen.props.book.any_page.cards import (
    lay_out_cards,
    opens_with_title,
    write_any_page_routine,
)
from propgen.props.book.crib_data import Crib
from propgen.props.book.insert.lettering import drop_unprintable
from propgen.props.book.insert.options import CribOptions
from propgen.props.book.insert.sheet import QUIET_EDGE, choose_stock, lay_out_routine
from propgen.props.book.present import gather_files, name_omissions
from propgen.props.book.scoring import percent, strength_of
from propgen.tricks.fishing import drop_repeats
from propgen.tricks.word_strength import Strength


def present_any_page(crib: Crib, options: CribOptions) -> Result:
    printable = drop_unprintable(crib)
    with blaming("stock"):
        stock = choose_stock(options)
        area = stock.box.inset(QUIET_EDGE)
        cards = lay_out_cards(printable, area)
        pieces = [*cards, *lay_out_routine(write_any_page_routine(printable), area)]
        document = impose(_("Book test crib"), pieces, CardLayout(stock, options.paper))
    reading_on = report.describe_reading_on(crib.scores)[:1]  # the rest speaks of rolls
    return Result(
        files=gather_files(crib, document, "with each page's word", options),
        warnings=[*_list_warnings(crib), *name_omissions(crib, printable, options)],
        facts=report.gather_facts(crib),
        notes=[*_summarise(crib, len(cards)), *reading_on],
        entries=crib.entries,
        subject=crib,
    )


def _summarise(crib: Crib, cards: int) -> Iterator[Message]:
    entries = crib.entries
    yield Message(
        "The crib has pages {first} to {last}, on {cards}.",
        first=entries[0].page,
        last=entries[-1].page,
        cards="one card" if cards == 1 else f"{cards} cards",
    )
    if ordinary := [entry for entry in entries if entry.word and not opens_with_title(entry)]:
        strong = [each.word or "" for each in ordinary if strength_of(each) is Strength.STRONG]
        yield Message(
            "Of the {pages} pages that open no chapter, {share} give a strong word: {different} "
            "different ones.",
            pages=len(ordinary),
            share=percent(len(strong) / len(ordinary)),
            different=len(drop_repeats(strong)),
        )


def _list_warnings(crib: Crib) -> Iterator[Message]:
    if pages := [entry.page for entry in crib.entries if entry.check]:
        yield Message("Check the words on these pages against your copy: {pages}.", pages=pages)
    yield from report.warn_of_long_reads(crib.scores[0])
