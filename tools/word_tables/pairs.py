"""Which kinds of word follow which, learnt from the game's own sentences."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from math import log

from game.bots.ears import STOP, kind_of, tokens
from game.bots.word_table import UNSEEN
from game.locales import SOURCES
from game.locales.compiling import entries
from tools.site.project import ROOT

_SMOOTHING = 12
# What a slot stands for, in the form that matters here.
_SLOTS = {"en": ("the goat", "Bob"), "es": ("el gato", "Bob")}


def pairs(language: str) -> dict[str, dict[str, float]]:
    counts: Counter[tuple[str, str]] = Counter()
    for sentence in _sentences(language):
        kinds = [kind_of(plain, language) for _, plain in tokens(sentence)]
        counts.update(pair for pair in pairwise((STOP, *kinds, STOP)) if pair != (STOP, STOP))
    totals: Counter[str] = Counter()
    for (first, _), count in counts.items():
        totals[first] += count
    everything = totals.total()
    table = {a: {UNSEEN: round(log(_SMOOTHING / (n + _SMOOTHING)), 1)} for a, n in totals.items()}
    for (first, second), count in counts.items():
        usual = totals[second] / everything
        likely = (count + _SMOOTHING * usual) / (totals[first] + _SMOOTHING)
        table[first][second] = round(log(likely / usual), 1)
    return table


def _sentences(language: str) -> Iterator[str]:
    cards = json.loads((ROOT / "cards.json").read_bytes())
    excuses = (card for box in cards["boxes"].values() for card in box["excuses"])
    yield from (card["text"].get(language, "") for card in (*excuses, *cards["missions"]))
    thing, name = _SLOTS.get(language, ("", "Bob"))
    for key, entry in entries(SOURCES / language).items():
        if not key.startswith(("ears.", "hints.")):
            text = re.sub(r"\{\w+:([^/}]*)[^}]*\}", r"\1", entry.msgstr or entry.msgid)
            text = re.sub(r"\{(card|prev|twist)\}", thing, text).replace("{tale}", STOP)
            lines = re.sub(r"\{\w+\}", name, text).splitlines()
            yield from (line for line in lines if len(line.split()) > 4)
