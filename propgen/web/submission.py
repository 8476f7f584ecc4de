"""A filled-in form. Files come as uploads only: no typed text is ever used as a path."""

import io
import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from werkzeug.datastructures import FileStorage, MultiDict

from propgen.errors import PropgenError, blaming
from propgen.framework.fields import parse_options
from propgen.framework.options import Options
from propgen.inputs.conventions import ConventionFile, load_convention
from propgen.inputs.dice_sets import load_set
from propgen.inputs.documents import quote_for_toml
from propgen.inputs.files import find_template
from propgen.web import own_books
from propgen.web.forms import Control, Form, form_of
from propgen.web.things import BOOK_DETAILS, BOOK_LISTS, CONVENTION_RULES
from propgen.web.uploads import Upload, Uploads, is_photo, make_safe_name

_KEPT = re.compile(r"kept:(\w+)/(.*)", re.DOTALL)  # an earlier upload's ticket, and its name
_PHOTOS = "Photographed book"  # the folder's name is the book's title

# What a field for files can hold. A string is a built-in file's name.
Source = str | Upload | FileStorage


class Submission:
    """A posted form, which holds its files in a private folder until it is closed.

    Its fields are the prop's options. For one such as `set`, `set-text` is a typed file, and
    `set-name` is the thing's name. Each book in a list has its own, such as `2.book` and `2.title`.
    """

    def __init__(
        self,
        form: Form,
        fields: MultiDict[str, str],
        files: MultiDict[str, FileStorage],
        uploads: Uploads,
    ) -> None:
        self.form = form
        self.fields = fields
        self.typed_words = own_books.read_typed_words(fields)
        self._files, self._uploads = files, uploads
        self._folder = uploads.make_folder()
        self._labels: dict[str, str] = {}  # for each file that was only typed, its field's
        self._items: dict[Control, list[str]] = {}
        self._listed_books: dict[int, dict[Control, list[str]]] = {}
        self._refusal: PropgenError | None = None
        try:  # now, since the request's files close before a streamed build ends
            self._items = {control: self._read(control) for control in form.controls}
            self._listed_books = self._read_listed_books()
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
        values = own_books.add_plain_boxes(_list_changes(self._items), self.fields)
        if self.form.folds_convention:
            values = self._fold_convention(values)
        return own_books.spell_books(values, self.list_books(), self.form)

    def read_options(self, shortcuts: Mapping[str, Any] = {}) -> Options:
        """The prop's options, with all that the page knows of its dice and books."""
        options = parse_options(self.form.prop.options, {**self.values(), **shortcuts})
        if name := self.dice_name:
            dice = replace(load_set(self.values()["set"]), name=name)
            options = options.model_copy(update={"set": dice})
        return own_books.attach_books(options, self.list_books(), self.typed_words, self.fields)

    @property
    def dice_name(self) -> str:
        """The name that the user gave to their dice, which is printed in place of their own."""
        name = " ".join(self.fields.get("set-name", "").split())
        return name if name and "set" in _list_changes(self._items) else ""

    def list_books(self) -> own_books.ListedBooks:
        changes = {number: _list_changes(items) for number, items in self._listed_books.items()}
        return own_books.check_books(changes, self.form)

    def get_items(self, control: Control, book: int = 1) -> list[str]:
        """What this field was given, or else its default."""
        items = self._items if book == 1 else self._listed_books.get(book, {})
        given = {each.name: texts for each, texts in items.items()}
        return given.get(control.name) or control.usual

    def hide_paths(self, text: str) -> str:
        """Text with each upload called by its own name, and each typed file by its field's."""
        folders = re.escape(f"{self._folder}{os.sep}") + rf"[\w.]+[/\\](?:{_PHOTOS}[/\\])?"
        text = re.sub(folders, "", text)
        for name, label in self._labels.items():
            text = text.replace(name, f"“{label}”")
        return text

    def _read_listed_books(self) -> dict[int, dict[Control, list[str]]]:
        if not any(name in self.form.by_name for name in BOOK_LISTS):
            return {}
        numbers = (re.fullmatch(r"(\d{1,4})\.book-name", name) for name in self.fields)
        controls = [form_of("book crib").by_name[name] for name in BOOK_DETAILS]
        books = {}
        for number in sorted(int(match[1]) for match in numbers if match):
            with own_books.blaming_listed(number, self.form):
                books[number] = {each: self._read(each, f"{number}.") for each in controls}
        return books

    def _fold_convention(self, values: dict[str, Any]) -> dict[str, Any]:
        """Write the rules that were changed one by one, and the rest of theirs, into one file."""
        rules = {name: values.pop(name) for name in CONVENTION_RULES if name in values}
        if not rules:
            return values
        changed = parse_options(ConventionFile, rules).model_dump(exclude_none=True)
        with blaming("convention"):
            convention = load_convention(values.get("convention", "standard"), **changed)
        whole = ConventionFile(**{name: getattr(convention, name) for name in CONVENTION_RULES})
        path = self._folder / "My convention.toml"
        path.write_text(
            "".join(f"{key} = {quote_for_toml(value)}\n" for key, value in whole), "utf-8"
        )
        return values | {"convention": str(path)}

    def _read(self, control: Control, prefix: str = "") -> list[str]:
        """The field's items as text, in which a file is its path in the private folder."""
        key = prefix + control.name
        typed = [text.strip() for text in self.fields.getlist(key) if text.strip()]
        if not control.takes_files:
            return _split_list(control, typed) if control.field.many else typed[-1:]
        sources = [source for text in typed for source in self._read_names(control, text)]
        if control.typed_file and (text := self.fields.get(f"{key}-text", "")).strip():
            # A stack is printed under its file's name.
            given = self.fields.get(f"{key}-name", "").replace("/", "-").strip()
            name = make_safe_name(f"{given}.txt") if given else control.typed_file
            self._labels[name] = control.label
            sources.append(FileStorage(io.BytesIO(text.encode()), name))
        sources += [file for file in self._files.getlist(key) if file.filename]
        if not (control.field.many or control.takes_photos):
            sources = sources[-1:]
        paths = list(dict.fromkeys(self._place(control, sources, self._folder / key)))
        if len(paths) > 1 and not control.field.many:
            # A camera leaves other files among its photos.
            if folders := [path for path in paths if Path(path).is_dir()]:
                return folders
            raise PropgenError("Choose one book, or photos of its pages.", option=control.name)
        return paths

    def _read_names(self, control: Control, text: str) -> Sequence[Source]:
        """The earlier upload or the built-in files that this text names."""
        if kept := _KEPT.fullmatch(text):
            if upload := self._uploads.find(kept[1]):
                return [upload]
            raise PropgenError(
                "{file} is no longer kept. Choose {again}",
                file=kept[2][:200],
                again="all the photos again." if is_photo(kept[2]) else "it again, or remove it.",
                option=control.name,
            )
        if not (kind := control.field.templates):
            return []
        names = text.split() if control.field.many else [text]
        if not all(find_template(kind, name) for name in names):
            raise PropgenError("Choose a built-in one, or upload your file.", option=control.name)
        return names

    def _place(self, control: Control, sources: Sequence[Source], home: Path) -> list[str]:
        """Put each file in `home` and return its path, or its folder's if it is a book's page."""
        paths = []
        for source in sources:
            if isinstance(source, str):
                paths.append(source)
                continue
            name = (
                source.name if isinstance(source, Upload) else make_safe_name(source.filename or "")
            )
            is_alone = control.wording.takes_one_photo and len(sources) == 1
            is_page = control.takes_photos and is_photo(name) and not is_alone
            path = _find_free_path(home / (_PHOTOS if is_page else "") / name)
            for folder in (home, path.parent):
                folder.mkdir(exist_ok=True)  # never its parents, which Ctrl-C may have just removed
            paths.append(str(path.parent if is_page else path))
            if isinstance(source, Upload):
                self._uploads.lend(source, path)
            else:
                source.save(path)
        return paths


def _list_changes(items: Mapping[Control, list[str]]) -> dict[str, Any]:
    return {
        control.name: given if control.field.many else given[0]
        for control, given in items.items()
        if given and given != control.usual
    }


def _split_list(control: Control, texts: Sequence[str]) -> list[str]:
    """The items of a list, which may be typed into one box."""
    if control.wording.has_lines:
        return [line.strip() for text in texts for line in text.splitlines()]
    return [item for text in texts for item in re.split(r"[,;]?\s+", re.sub(" ?= ?", "=", text))]


def _find_free_path(path: Path) -> Path:
    return _find_free_path(path.with_name(f"_{path.name}")) if path.exists() else path
