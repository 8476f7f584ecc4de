"""The least that each prop needs in order to be made."""

from tests.support.books import write_book

TWO_DICE = "119 218 317 416 515 614\n197 296 395 494 593 692"


def two_dice(folder):
    """A set that is quick to model."""
    (folder / "two.txt").write_text(TWO_DICE)
    return folder / "two.txt"


def sample_options(name, folder):
    if name in ("book crib", "book fit", "book words"):
        return {"book": write_book(folder / "novel.pdf", pages=60).path}
    if name == "dice model":
        return {"set": two_dice(folder), "tiles": True}
    if name == "kit":
        return {"set": two_dice(folder)}
    if name.endswith("lesson"):
        return {"students": 2}
    return {"deck print": {"deck": "macdonald"}}.get(name, {})
