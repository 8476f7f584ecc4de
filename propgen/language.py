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
from typing import Any

from propgen.messages import Message, Setting, Voice, worded

ENGLISH = "en"
LOCALES = Path(__file__).parent / "locales"

_current: ContextVar[str] = ContextVar("language", default=ENGLISH)


def languages() -> tuple[str, ...]:
    return (ENGLISH, *sorted(path.stem for path in LOCALES.glob("*.po")))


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
    return str(Message(_catalogue(current()).gettext(phrase), **values))


def ngettext(one: str, many: str, count: int, /, **values: Any) -> str:
    """The form of a phrase that suits this count, which fills its gap `{count}`."""
    return str(Message(_catalogue(current()).ngettext(one, many, count), count=count, **values))


def pgettext(context: str, phrase: str, /, **values: Any) -> str:
    """As `_`, for a phrase too short to translate without knowing where it stands."""
    return str(Message(_catalogue(current()).pgettext(context, phrase), **values))


def N_(phrase: str) -> str:  # noqa: N802
    """Marks a phrase for the translators. `_` or `printed` translates it later."""
    return phrase


def printed(message: str) -> str:
    """A warning in the current language, for printing on a prop. Its kinds need `N_`."""
    translate = _catalogue(current()).gettext
    if not isinstance(message, Message):
        return translate(message) if message else ""
    return worded(
        message, Voice(_quoted_option, "“{}”".format, lambda kind: kind and translate(kind))
    )


def number(value: float) -> str:
    """A number with the current language's separators, such as 7,776 or 7.776."""
    if current() == ENGLISH:
        return f"{value:,}" if isinstance(value, int) else f"{value:,g}"
    from babel.numbers import format_decimal

    # The fonts have no narrow no-break space.
    return format_decimal(value, locale=current()).replace("\u202f", "\xa0")


def _quoted_option(setting: Setting) -> str:
    """Paper is read by users of the terminal and of the page alike, so it shows no flags."""
    value = "" if setting.value is None else f" {setting.value_text}"
    return f"“{setting.option.replace('_', ' ')}{value}”"


@cache
def _catalogue(language: str) -> NullTranslations:
    """Compiled in memory, so that a corrected .po file needs no build step."""
    if language == ENGLISH:
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with (LOCALES / f"{language}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    return GNUTranslations(BytesIO(compiled.getvalue()))
