"""A filled-in form. Files come as uploads only: no typed text is ever used as a path."""

import os
import re
import shutil
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from werkzeug.datastructures import FileStorage, MultiDict

from propgen.errors import PropgenError
from propgen.framework.fields import Field, fields_of
from propgen.inputs.files import built_in
from propgen.props.registry import Listing


class Submission:
    """Holds the uploads in a private folder until it is closed."""

    def __init__(
        self, listing: Listing, form: MultiDict[str, str], files: MultiDict[str, FileStorage]
    ) -> None:
        self.listing = listing
        self.form = form
        self.fields = fields_of(listing.load().options)
        self.folder = Path(tempfile.mkdtemp(prefix="propgen-"))
        try:
            self._uploads = {
                field.name: self._save(field, files.getlist(field.name))
                for field in self.fields
                if field.kind in ("file", "template")
            }
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)

    def values(self) -> dict[str, Any]:
        """The options that were filled in, as the command line would be given them."""
        filled = {field: items for field in self.fields if (items := self._items(field))}
        return {field.name: items if field.many else items[-1] for field, items in filled.items()}

    def without_paths(self, text: str) -> str:
        """Text with each upload called by its own name, as its owner knows it."""
        return re.sub(re.escape(f"{self.folder}{os.sep}") + r"\w+[/\\]", "", text)

    def _items(self, field: Field) -> list[str]:
        uploads = [str(path) for path in self._uploads.get(field.name, ())]
        if field.kind == "file" or (uploads and not field.many):
            return uploads
        typed = [text.strip() for text in self.form.getlist(field.name) if text.strip()]
        if field.many:
            typed = [word for text in typed for word in text.split()]
        if field.templates and not all(built_in(field.templates, name) for name in typed):
            raise PropgenError("Choose a built-in one, or upload your file.", option=field.name)
        return typed + uploads

    def _save(self, field: Field, uploads: Sequence[FileStorage]) -> list[Path]:
        """Several files for a single option, such as photos of a book's pages, become a folder."""
        uploads = [upload for upload in uploads if upload.filename]
        as_folder = len(uploads) > 1 and not field.many
        folder = self.folder / field.name / ("pages" if as_folder else "")
        folder.mkdir(parents=True)
        saved: dict[str, Path] = {}
        for upload in uploads:
            name = _unused(_plain_name(upload.filename or ""), saved)
            saved[name.lower()] = folder / name
            upload.save(folder / name)
        return [folder] if as_folder else list(saved.values())


def _plain_name(file_name: str) -> str:
    """Keeps what it safely can of the name, since a book with no title goes by it."""
    name = re.sub(r'[\0-\x1f<>:"|?*]', "_", re.split(r"[/\\]", file_name)[-1]).strip(" .")
    return name.encode(errors="ignore")[-200:].decode(errors="ignore") or "upload"


def _unused(name: str, taken: Mapping[str, Path]) -> str:
    return _unused(f"_{name}", taken) if name.lower() in taken else name
