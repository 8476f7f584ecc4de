"""What every prop is: an options model, and a function from options to named bytes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from propgen.framework.fields import input_paths
from propgen.inputs.models import Model
from propgen.paper.stock import Box

if TYPE_CHECKING:
    from propgen.paper.document import Document

AnyOptions = TypeVar("AnyOptions", bound=Model)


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

    @classmethod
    def pdf(cls, name: str, document: "Document", purpose: str) -> "Artefact":
        return cls(name, document.finish(), purpose, document.warnings)


@dataclass(frozen=True)
class Result:
    files: Sequence[Artefact] = ()
    warnings: Sequence[str] = ()  # those of the files are added to these
    facts: Mapping[str, Any] = field(default_factory=dict)  # what --json prints
    notes: Sequence[str] = ()  # the same in sentences, for the terminal and the web page
    inputs: Sequence[Path] = ()  # the user's files that were read, which must not be overwritten

    def __post_init__(self) -> None:
        warnings = [*self.warnings, *(warning for file in self.files for warning in file.warnings)]
        object.__setattr__(self, "warnings", list(dict.fromkeys(warnings)))

    def __getitem__(self, file_name: str) -> bytes:
        return {file.name: file.data for file in self.files}[file_name]


@dataclass(frozen=True)
class Prop(Generic[AnyOptions]):
    options: type[AnyOptions]
    build: Callable[[AnyOptions], Result]
    # Options that cut a live preview down to its picture.
    draft: Mapping[str, Any] = field(default_factory=dict)

    def make(self, options: AnyOptions) -> Result:
        result = self.build(options)
        return replace(result, inputs=[*result.inputs, *input_paths(options)])
