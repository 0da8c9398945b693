"""The work that the first story would otherwise wait for, in steps between which taps are heard."""

from collections.abc import Iterator

from game.bots import ears
from game.bots.word_table import TABLES


def rehearse(language: str) -> Iterator[object]:
    for kind in ("boss", "flattery", "abuse", "insults", "defiance", "jibe"):
        yield ears.pattern(kind)
    for kind in ("insults", "denial", "numbers", "apology", "defiance", "jibe", "broken"):
        yield ears.pattern(kind, language)
    yield ears.stem("words", language)
    if table := TABLES.get(language):
        yield table.starting_with("a")
