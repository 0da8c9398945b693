"""What makes a player's name acceptable."""

import unicodedata
from collections.abc import Iterable
from math import ceil

from game.model.faults import Fault
from game.model.players import MAX_NAME_LENGTH

_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
# Variation selectors, Hangul fillers and the empty Braille cell draw nothing, yet are not spaces.
_BLANKS = frozenset({*range(0xFE00, 0xFE10), 0x115F, 0x1160, 0x2800})
# Marks and joiners take no room, so only this stops a name of thousands of them.
MAX_CODE_POINTS = 8 * MAX_NAME_LENGTH


def tidy(name: str) -> str:
    """Single spaces between words, and no control characters or broken surrogates."""
    kept = (c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join("".join(kept).split())


def name_fault(name: str, taken: Iterable[str]) -> Fault | None:
    if len(name) > MAX_CODE_POINTS or _visible_length(name) > MAX_NAME_LENGTH:
        return Fault.NAME_TOO_LONG
    if all(c.isspace() or _is_mark(c) for c in _likeness(name)):
        return Fault.NAME_EMPTY
    if _likeness(name) in map(_likeness, taken):
        return Fault.NAME_TAKEN
    return None


def _likeness(name: str) -> str:
    """What two names share if people would read them as the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    drawn = (c for c in folded if unicodedata.category(c) != "Cf" and ord(c) not in _BLANKS)
    return tidy("".join(drawn))


def _is_mark(char: str) -> bool:
    return unicodedata.category(char) in ("Mn", "Me", "Cf")


def _visible_length(name: str) -> int:
    """Characters as people count them: an accented letter or a composed emoji is one."""
    name, length = unicodedata.normalize("NFC", name), 0.0
    for before, char in zip(" " + name, name, strict=False):
        joined = before == _JOINER and not char.isalnum()  # a joiner merges emoji, not letters
        if not (joined or _is_mark(char) or ord(char) in _SKIN_TONES):
            length += 0.5 if ord(char) in _FLAG_HALVES else 1
    return ceil(length)
