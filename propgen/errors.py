"""The errors that a user can act on. Anything else that escapes is a bug."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import Any

from propgen.messages import Message, Voice


class PropgenError(Exception):
    """The input cannot make a working prop. The message gives the cause and the way out.

    `message` is a Message, or the kind of one that these values fill in. `option` names the
    option at fault, so that a form can show the message beside its field.
    """

    def __init__(self, message: str, *, option: str | None = None, **values: Any) -> None:
        self.message = message if isinstance(message, Message) else Message(message, **values)
        self.option = option
        self.mistakes: Sequence[PropgenError] = (self,)
        super().__init__(self.message)

    def reword(self, voice: Voice) -> None:
        for error in {self, *self.mistakes}:
            error.message = error.message.in_voice(voice)
            error.args = (error.message,)


class UsageError(PropgenError):
    """The request itself is malformed, such as an unknown option or a word for a number."""


class MistakesError(PropgenError):
    """Several mistakes, reported together so that one round of edits mends them all."""

    def __init__(self, heading: str, mistakes: Sequence[PropgenError]) -> None:
        lines = [heading, *(mistake.message for mistake in mistakes)]
        super().__init__(Message.join_parts(lines, "\n  - "))
        self.mistakes = tuple(mistakes)


@contextmanager
def blaming(option: str) -> Iterator[None]:
    """Blame this option for any error in the block that does not already name one."""
    try:
        yield
    except PropgenError as error:
        error.option = error.option or option
        raise


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing if no known word is close."""
    by_lower_case = {name.lower(): name for name in known}
    close = get_close_matches(word.lower()[:100], by_lower_case, n=1)
    return f" Did you mean '{by_lower_case[close[0]]}'?" if close else ""
