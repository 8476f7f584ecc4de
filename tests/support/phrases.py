"""The phrases that are marked for translation, which take a second to find."""

from functools import cache

from scripts import translations

find_phrases = cache(translations.collect_phrases)
