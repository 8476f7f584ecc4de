"""What every way of printing the dice has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping

from propgen.progress import track
from propgen.solids.layout import Labels, Layout
from propgen.solids.picture.exhibits import Exhibit
from propgen.solids.printers import PRINTERS

Files = dict[str, bytes]

_LONGEST_TITLE = 200


class PrintJob(ABC):
    """Makes the files for one set of dice. Afterwards, `engine` is the one that built the STLs."""

    def __init__(self, layout: Layout, title: str, engine: str) -> None:
        # XML cannot hold control characters, even escaped.
        printable = "".join(letter if letter.isprintable() else " " for letter in title)
        self.title = " ".join(printable.split())[:_LONGEST_TITLE] or "Dice"
        self.layout, self.printer, self.engine = layout, PRINTERS[layout.printer], engine
        self.warnings: list[str] = []

    @property
    @abstractmethod
    def volume(self) -> float:
        """The volume of all that is printed, in mm³."""

    @property
    @abstractmethod
    def _makers(self) -> Mapping[str, Callable[[], Files]]:
        """What makes each format."""

    def make(self, formats: Collection[str]) -> Files:
        files: Files = {}
        for name in track([name for name in self._makers if name in formats], "Making the dice"):
            files |= self._makers[name]()
        return files

    @abstractmethod
    def _list_exhibits(self) -> list[Exhibit]:
        """Return the dice as the picture shows them."""

    def _make_picture(self) -> Files:
        from propgen.solids.picture.preview import FROM_ABOVE, FROM_THE_SIDE, render_preview

        view = FROM_THE_SIDE if self.layout.finned else FROM_ABOVE
        return {"dice.png": render_preview(self._list_exhibits(), view)}

    @property
    def _dice(self) -> dict[str, Labels]:
        return {f"die-{number}": die for number, die in enumerate(self.layout.dice, 1)}
