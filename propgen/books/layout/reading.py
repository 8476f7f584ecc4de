"""From a page's tokens to its lines in reading order, each with its role."""

from propgen.books.layout.columns import columns_of
from propgen.books.layout.folios import Folio
from propgen.books.layout.margins import Neighbours, PageRows, without_margins
from propgen.books.layout.ocr_noise import footnotes_start, mark_lost_initials
from propgen.books.layout.roles import assign_roles
from propgen.books.layout.rows import rows_of, with_drop_caps_raised
from propgen.books.lines import FilePage, Line, Role, Style, usual_style

FULL_PAGE = 8  # rows in one style, from which that style is the page's body text


def rows_and_style(page: FilePage) -> PageRows:
    rows = rows_of(with_drop_caps_raised(page.tokens))
    upper_half = rows[: max(6, len(rows) // 2)]  # a page's footnotes can outweigh its text
    return PageRows(rows, usual_style(t for row in upper_half for t in row.tokens), page.scanned)


def text_columns(sheet: PageRows, folio: Folio | None, neighbours: Neighbours) -> list[list[Line]]:
    if not sheet.rows:
        return []
    # Scans differ from each other in size and place, so only clean pages are compared.
    alike = [sheet, *(() if sheet.scanned else (other for other in neighbours() if other.rows))]
    body = _body_style(sheet, alike)
    rows = without_margins(PageRows(sheet.rows, body, sheet.scanned), folio, neighbours)
    columns = columns_of([_copied(row, body) for row in rows], body.size)
    for place, column in enumerate(columns):
        top = column[0].baseline if place else min(other.rows[0].baseline for other in alike)
        assign_roles(column, body._replace(mono=False), top)
        if sheet.scanned:
            mark_lost_initials(column)
            for line in column[footnotes_start(column) :]:
                line.role = Role.NOTE
    return columns


def _body_style(sheet: PageRows, alike: list[PageRows]) -> Style:
    """A title page or a page of code cannot tell by itself what the body text looks like."""
    styles = [other.body for other in alike]
    usual = max(styles, key=styles.count)
    if sum(row.style == sheet.body for row in sheet.rows) >= FULL_PAGE:
        return usual._replace(size=max(usual.size, sheet.body.size))
    return usual


def _copied(row: Line, body: Style) -> Line:
    """A copy to give a role to. In a typewritten book, typewriter letters do not mean code."""
    if body.mono:
        return Line([t._replace(style=t.style._replace(mono=False)) for t in row.tokens])
    return Line(row.tokens)
