"""The word filter's list, in both languages."""

import re
import tomllib
from pathlib import Path

from game.session.word_filter import folded
from tools.site.project import NODE_MODULES

_LISTS = ("index.js", "es.js")
_SURELY_RUDE = re.compile(r"^  '?([^':\n]+)'?: 2,?$", re.MULTILINE)


def rude_words() -> list[str]:
    corrections = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    lists = ((NODE_MODULES / "cuss" / name).read_text(encoding="utf-8") for name in _LISTS)
    words = {word for text in lists for word in _SURELY_RUDE.findall(text)}
    allowed = set(map(folded, corrections["allowed"].split()))
    return sorted({*map(folded, words | set(corrections["added"].split()))} - allowed)
