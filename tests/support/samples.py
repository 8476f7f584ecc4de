"""The least that each prop needs in order to be made."""

from propgen.recipes.catalogue import CATALOGUE
from tests.support.books import write_book

NAMES = [listing.name for listing in CATALOGUE]


def sample_options(name, folder):
    if name in ("book crib", "book fit"):
        return {"book": write_book(folder / "novel.pdf", pages=60).path}
    return {
        "stack crib": {"stack": "eight-kings"},
        "deck print": {"deck": "monte"},
    }.get(name, {})
