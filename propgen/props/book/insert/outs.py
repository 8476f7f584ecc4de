"""The card of outs: a fishing tree, and what to do when their total is not yours."""

from collections.abc import Iterator

from propgen.language import _, pgettext
from propgen.paper.blocks import Paragraph
from propgen.paper.flow import Block
from propgen.paper.fonts import SMALLEST, Type
from propgen.props.book.crib_data import Crib
from propgen.props.book.insert.table import write_out
from propgen.props.book.insert.word_list import SideColumn, WordCell, WordList, WordRow
from propgen.tricks.fishing import Cast, Catch, drop_repeats


def list_trees(crib: Crib) -> Iterator[tuple[Block, WordList]]:
    """Yield each book's title and its fishing tree, as numbered rows that each name a letter."""
    for number, score in enumerate(crib.scores, 1):
        title = _("Outs for book {number}", number=number) if crib.columns[1:] else _("Outs")
        casts = list(_list_casts(score.plan_fishing()))
        rows = [
            WordRow(
                [str(row), f"{cast.letter.upper()}?"],
                [_make_cell(branch, casts) for branch in (cast.yes, cast.no)],
            )
            for row, cast in enumerate(casts, 1)
        ]
        type = Type(crib.font or "narrow-bold", 10)
        left = [SideColumn("", Type("narrow", 10)), SideColumn("", type.vary(size=11))]
        headings = [pgettext("answer", "Yes"), pgettext("answer", "No")]
        tree = WordList(rows, type, Type("narrow", 7.5), left, headings=headings)
        yield Paragraph(title, Type("sans-bold", 8), after=0), tree


def write_advice(crib: Crib, tree: WordList, *, is_roomy: bool) -> list[Block]:
    """Say how to use the tree, and what to do when their total is not yours."""
    type = Type("narrow", 8.5 if is_roomy else SMALLEST + 0.5)
    lost = _(
        "Start at row 1, and state its letter: “I see the letter {letter}.” Go to the row or "
        "word under their answer. After a no, say: “Picture it more clearly.”",
        letter=tree.rows[0].left[-1].rstrip("?") if tree.rows else "",
    )
    other_total = _(
        "If its two parts do not add up to {constant}, they slipped: say “Let’s be sure”, and "
        "have the dice added again. If they do, you slipped: its last two digits are your sum.",
        constant=crib.rolled_dice.constant,
    )
    return [
        *([Paragraph(lost, type, lead=_("No sum?"), after=0.3)] if tree.rows else []),
        Paragraph(other_total, type, lead=_("Their total is not yours?"), after=0),
    ]


def _list_casts(tree: Cast | Catch) -> Iterator[Cast]:
    """Yield each cast before its branches, so that a yes most often leads to the very next row."""
    if isinstance(tree, Cast):
        yield tree
        yield from _list_casts(tree.yes)
        yield from _list_casts(tree.no)


def _make_cell(branch: Cast | Catch, casts: list[Cast]) -> WordCell:
    if isinstance(branch, Cast):
        return WordCell(f"→ {casts.index(branch) + 1}")
    words = drop_repeats(branch.words)
    return WordCell(words[0], write_out(words))
