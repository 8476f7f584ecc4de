"""The list of long words that still make a feeble revelation."""

from functools import cache

from propgen import resources


@cache
def stop_words() -> frozenset[str]:
    lines = resources.templates("words")["stop-words"].read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
