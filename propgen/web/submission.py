"""A filled-in form. Files come as uploads only: no typed text is ever used as a path."""

import io
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from werkzeug.datastructures import FileStorage, MultiDict

from propgen.errors import PropgenError
from propgen.inputs.files import built_in
from propgen.web.forms import Control, Form
from propgen.web.uploads import Upload, Uploads, is_photo, plain_name

_KEPT = re.compile(r"kept:(\w+)/(.*)", re.DOTALL)  # an earlier upload's ticket, and its name
_PHOTOS = "Photographed book"  # the folder's name is the book's title

# What a field for files can hold. A string is a built-in file's name.
Source = str | Upload | FileStorage


class Submission:
    """Holds its files in a private folder, under their own names, until it is closed."""

    def __init__(
        self,
        form: Form,
        fields: MultiDict[str, str],
        files: MultiDict[str, FileStorage],
        uploads: Uploads,
    ) -> None:
        self.form = form
        self.fields = fields
        self.uploads_at: dict[str, list[Upload]] = {}  # the kept files behind each path
        self._uploads = uploads
        self._folder = uploads.new_folder()
        self._items: dict[Control, list[str]] = {}
        self._refusal: PropgenError | None = None
        try:  # now, since the request's files close before a streamed build ends
            for control in form.controls:
                self._items[control] = self._read(control, files.getlist(control.name))
        except PropgenError as error:
            self._refusal = error
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self._uploads.remove_folder(self._folder)

    def values(self) -> dict[str, Any]:
        """The options that were changed, as the command line would be given them."""
        if self._refusal:
            raise self._refusal
        return {
            control.name: items if control.field.many else items[0]
            for control, items in self._items.items()
            if items and items != control.usual
        }

    def holds(self, control: Control) -> list[str]:
        return self._items.get(control) or control.usual

    def without_paths(self, text: str) -> str:
        """Text with each upload called by its own name, as its owner knows it."""
        folders = re.escape(f"{self._folder}{os.sep}") + rf"\w+[/\\](?:{_PHOTOS}[/\\])?"
        return re.sub(folders, "", text)

    def _read(self, control: Control, files: Sequence[FileStorage]) -> list[str]:
        typed = [text.strip() for text in self.fields.getlist(control.name) if text.strip()]
        if not control.takes_files:
            return _split(control, typed) if control.field.many else typed[-1:]
        sources = [source for text in typed for source in self._named(control, text)]
        if control.typed_file and (text := self.fields.get(f"{control.name}-text", "")).strip():
            sources.append(FileStorage(io.BytesIO(text.encode()), control.typed_file))
        sources += [file for file in files if file.filename]
        if not (control.field.many or control.takes_photos):
            sources = sources[-1:]
        paths = list(dict.fromkeys(self._placed(control, sources)))
        if len(paths) > 1 and not control.field.many:
            # A camera leaves other files among its photos.
            if folders := [path for path in paths if Path(path).is_dir()]:
                return folders
            raise PropgenError("Choose one book, or photos of its pages.", option=control.name)
        return paths

    def _named(self, control: Control, text: str) -> Sequence[Source]:
        if kept := _KEPT.fullmatch(text):
            if upload := self._uploads.find(kept[1]):
                return [upload]
            raise PropgenError(
                "{file} is no longer kept: uploads go when propgen stops. Choose {again}",
                file=kept[2][:200],
                again="all the photos again." if is_photo(kept[2]) else "it again, or remove it.",
                option=control.name,
            )
        if not (kind := control.field.templates):
            return []
        names = text.split() if control.field.many else [text]
        if not all(built_in(kind, name) for name in names):
            raise PropgenError("Choose a built-in one, or upload your file.", option=control.name)
        return names

    def _placed(self, control: Control, sources: Sequence[Source]) -> list[str]:
        """A name or path for each source. Photos of a book's pages all get their folder's."""
        paths = []
        for source in sources:
            if isinstance(source, str):
                paths.append(source)
                continue
            name = source.name if isinstance(source, Upload) else plain_name(source.filename or "")
            is_alone = control.wording.takes_one_photo and len(sources) == 1
            is_page = control.takes_photos and is_photo(name) and not is_alone
            path = _unused(self._folder / control.name / (_PHOTOS if is_page else "") / name)
            for folder in (self._folder / control.name, path.parent):
                folder.mkdir(exist_ok=True)  # never its parents, which Ctrl-C may have just removed
            paths.append(str(path.parent if is_page else path))
            if isinstance(source, Upload):
                self._uploads.lend(source, path)
                self.uploads_at.setdefault(paths[-1], []).append(source)
            else:
                source.save(path)
        return paths


def _split(control: Control, texts: Sequence[str]) -> list[str]:
    """The items of a list, which may be typed into one box."""
    if control.wording.has_lines:
        return [line.strip() for text in texts for line in text.splitlines()]
    return [item for text in texts for item in re.split(r"[,;]?\s+", re.sub(" ?= ?", "=", text))]


def _unused(path: Path) -> Path:
    return _unused(path.with_name(f"_{path.name}")) if path.exists() else path
