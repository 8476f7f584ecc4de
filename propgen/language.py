"""The language in which props are printed. Each is one gettext file in locales/.

Only what is printed is translated: the terminal, JSON and file names stay in English.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from propgen.messages import Message, Setting, Voice, format_value

if TYPE_CHECKING:
    from babel import Locale

ENGLISH = "en"
LOCALES = Path(__file__).parent / "locales"

_ENGLISH_ORDINALS = {1: "one", 2: "two", 3: "few"}
_current: ContextVar[str] = ContextVar("language", default=ENGLISH)


def languages() -> tuple[str, ...]:
    """The code of each language, with English first."""
    return (ENGLISH, *sorted(path.stem for path in LOCALES.glob("[!.]*.po")))


def current() -> str:
    return _current.get()


@contextmanager
def printing_in(language: str) -> Iterator[None]:
    token = _current.set(language)
    try:
        yield
    finally:
        _current.reset(token)


def _(phrase: str, /, **values: Any) -> str:
    """A phrase in the current language, with its `{gaps}` filled."""
    return str(Message(_translate(phrase), **values))


def ngettext(one: str, many: str, count: int, /, **values: Any) -> str:
    """The form of a phrase that suits this count, which fills its gap `{count}`."""
    return str(Message(_catalogue(current()).ngettext(one, many, count), count=count, **values))


def pgettext(context: str, phrase: str, /, **values: Any) -> str:
    """As `_`, for a phrase too short to translate without knowing where it stands."""
    return str(Message(_catalogue(current()).pgettext(context, phrase), **values))


def N_(phrase: str) -> str:  # noqa: N802
    """Marks a phrase for the translators. `_` or `translate_warning` translates it later."""
    return phrase


def translate_warning(message: str) -> str:
    """A warning in the current language, for printing on a prop. Its kinds need `N_`."""
    return format_value(message, _PAPER) if isinstance(message, Message) else _translate(message)


def format_labelled(label: str, text: object) -> str:
    # Translators: joins any two phrases, as in "Sheet 1: Race the teacher".
    return _("{label}: {text}", label=label, text=text)


def number(value: float) -> str:
    """A number with the current language's separators, such as 7,776, 7.776 or 7776."""
    if not (locale := _load_locale(current())):
        return f"{value:,}" if isinstance(value, int) else f"{value:,g}"
    from babel.numbers import format_decimal

    text = format_decimal(value, locale=locale)
    if locale.language == "es":  # the Real Academia wants spaces, and none in four digits
        return text.replace(".", "\xa0" if abs(value) >= 10_000 else "")
    return text.replace("\u202f", "\xa0")  # the fonts have no narrow no-break space


def ordinal(number: int) -> str:
    if locale := _load_locale(current()):
        form = locale.ordinal_form(number)
    else:
        form = "" if number % 100 in (11, 12, 13) else _ENGLISH_ORDINALS.get(number % 10, "")
    # Translators: an ordinal that suits "card" and "position". The four forms are the ordinal
    # classes "one", "two", "few" and "other" of Unicode's CLDR. Most languages use only the last.
    usual = pgettext("ordinal", "{number}th", number=number)
    return {
        "one": pgettext("ordinal", "{number}st", number=number),
        "two": pgettext("ordinal", "{number}nd", number=number),
        "few": pgettext("ordinal", "{number}rd", number=number),
    }.get(form, usual)


def _translate(phrase: str) -> str:
    return phrase and _catalogue(current()).gettext(phrase)  # gettext has its header under ""


def _quote(name: str) -> str:
    # Translators: the quotation marks round the name of an option, which stays in English.
    return _("“{name}”", name=name)


def _quote_setting(setting: Setting) -> str:
    value = "" if setting.value is None else f" {setting.value_text}"
    return _quote(setting.option.replace("_", " ") + value)


# Paper is read by users of the terminal and of the page alike, so it shows no flags.
_PAPER = Voice(_quote_setting, _quote, _translate)


@cache
def _load_locale(language: str) -> "Locale | None":
    """Babel's data for the language, if it has any. English does without, to start sooner."""
    if language == ENGLISH:
        return None
    from babel import Locale, UnknownLocaleError

    try:
        return Locale.parse(language)
    except (UnknownLocaleError, ValueError):
        return None


@cache
def _catalogue(language: str) -> NullTranslations:
    """The language's phrases, compiled in memory so that a corrected .po needs no build step."""
    if language == ENGLISH:
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with (LOCALES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))
