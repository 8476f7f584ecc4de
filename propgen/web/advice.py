"""Messages in the page's voice: fields in place of flags, and offers to take with a click."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from propgen.errors import PropgenError
from propgen.messages import AboutBook, Setting, Voice, WayOut, find_records, format_value
from propgen.props.registry import Listing
from propgen.web.forms import Control, Form, form_of
from propgen.web.journeys import LISTINGS, LISTINGS_BY_NAME
from propgen.web.submission import Submission

_OF_EACH_BOOK = ("title", "page_offset")  # every book of a crib has these fields


@dataclass(frozen=True)
class Offer:
    """A button: it changes fields, or only goes to one, or opens another prop."""

    text: str
    option: str = ""  # the field to go to
    changes: Mapping[str, str | None] = field(default_factory=dict, hash=False)  # None empties
    book: int = 1  # the book whose fields they are, or that the other prop is to use
    prop: Listing | None = None


@dataclass(frozen=True)
class Advice:
    text: str
    offers: Sequence[Offer] = ()
    option: str | None = None  # the field by which it stands
    box: str | None = None  # or the word box, if it is about one word


@dataclass
class _Speaker:
    """Words one message, and notes what it offers on the way."""

    submission: Submission
    book: int  # the one that the message is about
    offers: list[Offer] = field(default_factory=list)

    def name_setting(self, setting: Setting) -> str:
        control = self.submission.form.by_name.get(setting.option)
        if control is None:
            return self._name_elsewhere(setting)
        if setting.value is None and control.field.kind != "flag":
            self._offer(f"Go to “{control.label}”", control, {})
        elif setting.value is None:
            self._offer_value(f"Tick “{control.label}”", control, "true")
        elif not control.field.many:
            title = control.title_of(setting.value_text)
            self._offer_value(f"Set “{control.label}” to {title}", control, setting.value_text)
        return _quote(control, setting)

    def name_prop(self, name: str) -> str:
        listing = LISTINGS_BY_NAME.get(name)
        if listing and listing != self.submission.form.listing:
            self.offers.append(Offer(f"Open {name.capitalize()}", book=self.book, prop=listing))
        return f"“{name.capitalize()}”"

    def _offer_value(self, text: str, control: Control, value: str) -> None:
        if value not in self.submission.get_items(control, self._find_owner(control)):
            self._offer(text, control, {control.name: value})
        elif not control.usual:  # the message speaks of the value that it has now
            self._offer(f"Empty “{control.label}”", control, {control.name: None})

    def _offer(self, text: str, control: Control, changes: Mapping[str, str | None]) -> None:
        book = self._find_owner(control)
        whose = f" of book {book}" if book > 1 else ""
        self.offers.append(Offer(text + whose, control.name, changes, book))

    def _find_owner(self, control: Control) -> int:
        """The number of the book whose field is meant."""
        return self.book if control.name in _OF_EACH_BOOK else 1

    def _name_elsewhere(self, setting: Setting) -> str:
        """Name an option that this form lacks, with the nearest prop that has it."""
        family = self.submission.form.listing.name.split()[0]
        for listing in sorted(LISTINGS, key=lambda each: not each.name.startswith(family)):
            if control := form_of(listing.name).by_name.get(setting.option):
                return f"{_quote(control, setting)} in {self.name_prop(listing.name)}"
        return f"“{setting.option.replace('_', ' ')}”"


def make_advice(message: str, submission: Submission, option: str | None = None) -> Advice:
    """Word a message for the page, with a button for each thing that it offers."""
    book = 1
    for about in find_records(message, AboutBook):
        message, book = about.words, about.number  # without any hint for the command line
    speaker = _Speaker(submission, book)
    text = format_value(message, Voice(speaker.name_setting, speaker.name_prop))
    offers = [
        offer
        for offer in dict.fromkeys(speaker.offers)
        if offer.option != option or offer.changes or offer.book > 1
    ]
    for way_out in find_records(message, WayOut):
        changes = {
            each.option: None if each.value is None else each.value_text for each in way_out.changes
        }
        offers = [offer for offer in offers if offer.option not in changes]
        offers.append(Offer("Make these changes", way_out.changes[0].option, changes))
    return Advice(submission.hide_paths(text), offers, option)


def explain_error(error: PropgenError, submission: Submission) -> list[Advice]:
    """Advice for each mistake, by its field. Those inside one file stay together as one."""
    by_field = error.option is None and all(mistake.option for mistake in error.mistakes)
    return [
        make_advice(each.message, submission, _find_field_at_fault(each, submission.form))
        for each in (error.mistakes if by_field else [error])
    ]


def replace_flags(description: str, form: Form) -> str:
    """An option's description, with any other option that it names called by its label."""

    def name_field(flag: re.Match[str]) -> str:
        control = form.by_name.get(flag[1].replace("-", "_"))
        return f"“{control.label if control else flag[1]}”"

    return re.sub(r"--([a-z][a-z-]*)", name_field, description)


def _find_field_at_fault(error: PropgenError, form: Form) -> str | None:
    """The option that it blames, or else the first that it names, or else the prop's subject."""
    named = [setting.option for setting in find_records(error.message, Setting)]
    subjects = [control.name for control in form.controls if control.field.positional]
    suspects = (error.option, *named, *subjects)
    return next((option for option in suspects if option in form.by_name), None)


def _quote(control: Control, setting: Setting) -> str:
    value = "" if setting.value is None else f": {control.title_of(setting.value_text)}"
    return f"“{control.label}{value}”"
