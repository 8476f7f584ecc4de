"""A prop's form: each of its options, with the page's words for it and the way it is shown."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from propgen.framework.fields import Field, as_list, fields_of
from propgen.props.registry import QUESTIONS, Listing
from propgen.web.journeys import LISTINGS_BY_NAME
from propgen.web.things import (
    BOOK_LISTS,
    CONVENTION_RULES,
    PICKERS,
    PREFERENCES,
    ThingKind,
    find_kind,
)
from propgen.web.vocabulary import (
    FIRST_FIELDS,
    OptionWording,
    find_wording,
    list_stock_titles,
    list_template_titles,
    make_title,
)

Widget = Literal[
    "flag", "ticks", "order", "menu", "files", "text", "thing", "book", "books", "corrections"
]


@dataclass(frozen=True, eq=False)
class Control:
    """One option, as the page shows it."""

    field: Field
    wording: OptionWording
    kind: ThingKind | None  # of the thing that keeps its value

    @property
    def name(self) -> str:
        return self.field.name

    @property
    def label(self) -> str:
        return self.wording.label or self.field.label

    @property
    def help(self) -> str:
        return self.wording.help or self.field.description

    @property
    def takes_files(self) -> bool:
        return self.field.kind in ("file", "template")

    @property
    def takes_photos(self) -> bool:
        return self.name in ("book", *BOOK_LISTS)

    @property
    def typed_file(self) -> str:
        """The name under which text is read, if it may be typed in place of a file."""
        return self.wording.typed_file

    @property
    def widget(self) -> Widget:
        if self.name in BOOK_LISTS:
            return "books"
        if self.kind and self.name in PICKERS:
            return "book" if self.kind.name == "book" else "thing"
        if self.name == "word":
            return "corrections"
        if self.field.kind == "flag":
            return "flag"
        if self.choices and self.field.many:
            return "order" if self.takes_files else "ticks"
        if self.choices or self.typed_file:
            return "menu"
        return "files" if self.takes_files else "text"

    @property
    def usual(self) -> list[str]:
        """The default, as a browser would send it."""
        if self.field.kind == "flag":
            return ["true" if self.field.default else "false"]
        if self.wording.starts_empty:
            return []
        return [str(item) for item in as_list(self.field.default) if item not in (None, "")]

    @property
    def first(self) -> list[str]:
        """What the field holds at first, which the page may choose otherwise than the command."""
        return [self.wording.starts_with] if self.wording.starts_with else self.usual

    @cached_property
    def choices(self) -> dict[str, str]:
        """Each value on offer, and its title."""
        titles = (list_stock_titles() if self.name == "stock" else {}) | self.wording.choices
        if self.wording.hides_built_ins:
            return {}
        if self.field.templates:
            named = list_template_titles(self.field.templates).items()
            by_title = sorted(named, key=lambda item: item[1].removeprefix("The ").casefold())
            return {name: titles.get(name, title) for name, title in by_title}
        values = self.field.choices or (titles if self.wording.other else self.wording.choices)
        in_order = sorted(values, key=lambda value: value != self.wording.starts_with)
        return {value: titles.get(value) or make_title(value) for value in in_order}

    def as_json(self) -> dict[str, object]:
        """What fields.js needs to know of it."""
        return {
            "widget": self.widget,
            "usual": self.first,
            "onlyWhen": self.wording.only_when,
            "kind": self.kind and self.kind.name,
            "label": self.label,
            "isPreference": self.name in PREFERENCES,
            "isRequired": self.field.required,
            "isList": self.field.many,
            "takesPhotos": self.takes_photos,
            "takesOnePhoto": self.wording.takes_one_photo,
            "suitsBuiltIn": self.wording.suits_built_in,
            "resets": self.wording.resets,
        }

    def title_of(self, value: str) -> str:
        return self.choices.get(value, f"{value} mm" if self.field.kind == "length" else value)


class Form:
    def __init__(self, listing: Listing) -> None:
        self.listing = listing
        self.prop = listing.load()
        self.makes_files = listing not in QUESTIONS
        fields = {field.name: field for field in fields_of(self.prop.options)}
        # A prop that takes a convention only as a file is still shown with all its rules.
        self.folds_convention = "convention" in fields and "ace" not in fields
        if self.folds_convention:
            whole = form_of("cheney cards").by_name
            fields |= {name: whole[name].field for name in CONVENTION_RULES}
        self.controls: Sequence[Control] = [
            Control(fields[name], find_wording(listing.name, name), find_kind(name, fields))
            for name in dict.fromkeys([*FIRST_FIELDS.get(listing.name, ()), *fields])
        ]
        self.by_name: Mapping[str, Control] = {each.name: each for each in self.controls}

    def list_controls(self, *, rare: bool) -> list[Control]:
        return [control for control in self.controls if control.field.rare == rare]

    def find_kind_opened_by(self, control: Control) -> ThingKind | None:
        """The kind of thing whose menu stands above this field, if this is its first field."""
        shown = [*self.list_controls(rare=False), *self.list_controls(rare=True)]
        kindred = [each for each in shown if each.kind is control.kind]
        has_picker = any(each.name in PICKERS for each in kindred)
        return control.kind if control is kindred[0] and not has_picker else None


@cache
def form_of(name: str) -> Form:
    return Form(LISTINGS_BY_NAME[name])
