"""What every prop is: an options model, and a function from options to named bytes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from propgen.errors import PropgenError
from propgen.framework import stamps
from propgen.framework.fields import list_input_paths
from propgen.framework.options import Options
from propgen.language import ENGLISH, printing_in
from propgen.messages import Voice, format_value
from propgen.paper.stock import Box
from propgen.tricks.dice import DiceSet

if TYPE_CHECKING:
    from propgen.paper.document import Document

AnyOptions = TypeVar("AnyOptions", bound=Options)


@dataclass(frozen=True)
class Artefact:
    """One file, not yet written."""

    name: str
    data: bytes = field(repr=False)
    purpose: str  # what the user does with it, in a phrase
    warnings: Sequence[str] = ()
    # For a file that users edit: may a file with these bytes be overwritten?
    is_unedited: Callable[[bytes], bool] | None = field(default=None, repr=False, compare=False)
    # Patterns of other files' names that are right only alongside this very file.
    goes_with: Sequence[str] = ()
    # Named parts of a PDF that can be shown alone: the page's index, and the box on it.
    regions: Mapping[str, tuple[int, Box]] = field(default_factory=dict, repr=False)
    made_for: Sequence[DiceSet] = field(default=(), repr=False)  # as stamped into `data`
    binds_others: bool = False  # it only repeats the sheets of other files
    # For a set's file: can these earlier dice be made again, so that no copy need be kept?
    is_disposable: Callable[[DiceSet], bool] | None = field(default=None, repr=False, compare=False)

    def stamped(self, sets: Sequence[DiceSet], more: Sequence[str] = ()) -> "Artefact":
        """A copy that holds these sets' stamps, and any `more`."""
        marks = dict.fromkeys([*map(stamps.identify_dice, sets), *more])
        return replace(self, data=stamps.embed(self.name, self.data, marks), made_for=sets)

    @classmethod
    def pdf(cls, name: str, document: "Document", purpose: str) -> "Artefact":
        return cls(name, document.finish(), purpose, document.warnings)


class CribEntry(Protocol):
    """What the public API promises of a crib's row."""

    @property
    def page(self) -> int: ...
    @property
    def position(self) -> int: ...
    @property
    def word(self) -> str | None: ...
    @property
    def warnings(self) -> Sequence[str]: ...
    @property
    def check(self) -> bool: ...
    @property
    def other_words(self) -> Sequence[str]: ...


@dataclass(frozen=True)
class Result:
    files: Sequence[Artefact] = ()
    warnings: Sequence[str] = ()  # those of the files are added to these
    facts: Mapping[str, Any] = field(default_factory=dict)  # what --json prints
    notes: Sequence[str] = ()  # the same in sentences, for the terminal and the web page
    inputs: Sequence[Path] = ()  # the user's files that were read, which must not be overwritten
    dice: DiceSet | None = None  # the set that it was made for
    entries: Sequence[CribEntry] = ()  # of a book test
    subject: object = field(default=None, repr=False)  # the data that it shows, such as a Crib
    rows: Sequence[str] = ()  # the subject in lines, which go before `notes` where it is not shown
    has_new_dice: bool = False  # it designed or fitted `dice`

    def __post_init__(self) -> None:
        warnings = [*self.warnings, *(warning for file in self.files for warning in file.warnings)]
        object.__setattr__(self, "warnings", list(dict.fromkeys(warnings)))

    def in_voice(self, voice: Voice) -> "Result":
        """A copy whose messages name options and props in this voice. `facts` stay as in JSON."""

        def reword_all(texts: Sequence[str]) -> list[str]:
            return [format_value(text, voice) for text in texts]

        files = [
            replace(
                file, purpose=format_value(file.purpose, voice), warnings=reword_all(file.warnings)
            )
            for file in self.files
        ]
        notes = reword_all(self.lines)
        return replace(self, files=files, warnings=reword_all(self.warnings), notes=notes, rows=())

    @property
    def lines(self) -> list[str]:
        """The rows and then the notes, for an edge that has only text."""
        return [*self.rows, *self.notes]

    def __getitem__(self, file_name: str) -> bytes:
        return {file.name: file.data for file in self.files}[file_name]


@dataclass(frozen=True)
class Prop(Generic[AnyOptions]):
    options: type[AnyOptions]
    build: Callable[[AnyOptions], Result]
    # Options that cut a live preview down to its picture.
    draft: Mapping[str, Any] = field(default_factory=dict)
    designs_dice: bool = False  # its result's dice are new, and later props take them up
    is_slow: bool = False  # too slow to run at every change of a form

    def make(self, options: AnyOptions) -> Result:
        """Build it in the language asked for, stamp its files, and add the shared warnings."""
        try:
            with printing_in(getattr(options, "language", None) or ENGLISH):
                result = self.build(options)
        except OSError as error:
            if error.filename is None:
                raise
            raise PropgenError(
                "Cannot read {file}: {cause}.", file=error.filename, cause=error.strerror
            ) from None
        inputs = [*result.inputs, *list_input_paths(options)]
        about_dice = result.dice.warnings if result.dice else ()
        warnings = [*options.warnings(), *about_dice, *result.warnings]
        is_new = result.has_new_dice or self.designs_dice
        return replace(
            result, files=_stamp(result), warnings=warnings, inputs=inputs, has_new_dice=is_new
        )


def _stamp(result: Result) -> Sequence[Artefact]:
    """Stamp each file with its dice, and with the checksums of the tables written beside it."""
    if result.dice is None or any(file.made_for for file in result.files):
        return result.files
    tables = [
        stamps.identify_content(file.data) for file in result.files if file.name.endswith(".csv")
    ]
    return [file.stamped([result.dice], tables) for file in result.files]
