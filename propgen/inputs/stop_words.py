"""The list of long words that still make a feeble revelation."""

from functools import cache
from pathlib import Path


@cache
def load_stop_words() -> frozenset[str]:
    lines = Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines()
    return frozenset(word for line in lines for word in line.partition("#")[0].split())
