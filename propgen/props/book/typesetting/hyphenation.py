"""Where a word may be split at the end of a line, in the language that the text is written in."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice, pairwise

from propgen.books.passages import Passage

Splitter = Callable[[str], list[str]]

# By the name of its patterns in pyphen: common words of each language that its neighbours lack.
LANGUAGES = {
    "en_US": "the and of to that with it he she you",
    "de_DE": "und der die das nicht ich ist sie ein zu mit sich",
    "fr": "et le les des une est je pas dans qui vous elle du",
    "es": "y el los las del por con su una pero lo",
    "it_IT": "che di il non per della è gli sono più era si",
    "pt_BR": "não uma um os com do da em ao é",
    "sv": "och att är inte jag för till som på",
    "pl_PL": "się nie w z że jest jak ale",
}
_LEAST_SHARE = 0.05  # of the text's words; its own language's make up about a tenth
_SAMPLE = 20_000  # words
_SHORTEST_WORD, _SHORTEST_NAME, _SHORTEST_START, _SHORTEST_END = 5, 8, 2, 3  # letters
_LETTERS = re.compile(r"[^\W\d_]+")
_AFTER_OWN_HYPHEN = re.compile(r"(?<=[^\W\d_]{2}-)(?=[^\W\d_]{3})")


def detect_language(passages: Iterable[Passage]) -> str | None:
    """Return the name of the patterns that suit the text, or None if its language is unknown."""
    words = (word for passage in passages for word in _LETTERS.findall(passage.text.lower()))
    uses = Counter(islice(words, _SAMPLE))
    found = {name: sum(uses[word] for word in its.split()) for name, its in LANGUAGES.items()}
    likeliest = max(found, key=found.__getitem__)
    return likeliest if found[likeliest] > _LEAST_SHARE * uses.total() else None


def make_splitter(language: str | None) -> Splitter:
    """Return a function that cuts a word wherever a line may end in it.

    A compound is cut only after its own hyphens, and that is all that an unknown language gets.
    """
    import pyphen

    patterns = language and pyphen.Pyphen(lang=language, left=_SHORTEST_START, right=_SHORTEST_END)

    @cache
    def split(word: str) -> list[str]:
        letters = _LETTERS.search(word)
        if "-" in word or not (patterns and letters) or len(letters[0]) < _SHORTEST_WORD:
            return _AFTER_OWN_HYPHEN.split(word)
        # Most names are left whole, but German gives every noun a capital.
        is_name = not letters[0].islower() and language != "de_DE"
        if is_name and len(letters[0]) < _SHORTEST_NAME:
            return [word]
        # A place with `data` would change the spelling.
        cuts = [letters.start() + at for at in patterns.positions(letters[0]) if not at.data]
        return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]

    return split
