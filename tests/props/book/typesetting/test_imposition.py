import pytest

from propgen.props.book.typesetting.folded import FOLDED_FORMATS
from propgen.props.book.typesetting.imposition import arrange_pages, list_binding_steps
from tests.support.bookbinder import bind


@pytest.mark.parametrize(("size", "sheets_in_a_signature"), [("pocket", 3), ("paperback", 6)])
def test_books_of_every_length_fold_into_reading_order(size, sheets_in_a_signature):
    format = FOLDED_FORMATS[size]
    for pages in range(4, 200, 4):
        printed = list(arrange_pages(pages, format.folios_per_sheet))
        steps = " ".join(list_binding_steps(pages, format.folios_per_sheet))
        is_thick = pages > 64
        bound = bind(printed, sheets_in_a_signature if is_thick else len(printed))
        assert bound == list(range(1, len(bound) + 1))
        assert 0 <= len(bound) - pages < 4 * format.folios_per_sheet
        assert f"both sides of {len(printed) // 2} sheet" in steps
        assert (f"{sheets_in_a_signature} at a time" in steps) == is_thick
