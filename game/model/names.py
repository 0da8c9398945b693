"""What makes a player's name acceptable."""

import unicodedata
from collections.abc import Iterable

from game.model.faults import Fault
from game.model.players import MAX_NAME_LENGTH

_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_HALVES = range(0x1F1E6, 0x1F200)
# Marks and joiners take no room, so only this stops a name of thousands of them.
MAX_CODE_POINTS = 8 * MAX_NAME_LENGTH


def tidy(name: str) -> str:
    """Single spaces between words, and no control characters or broken surrogates."""
    spaced = " ".join(name.split())
    return "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cs")).strip()


def name_fault(name: str, taken: Iterable[str]) -> Fault | None:
    if len(name) > MAX_CODE_POINTS or _visible_length(name) > MAX_NAME_LENGTH:
        return Fault.NAME_TOO_LONG
    if not _likeness(name):
        return Fault.NAME_EMPTY
    if _likeness(name) in map(_likeness, taken):
        return Fault.NAME_TAKEN
    return None


def _likeness(name: str) -> str:
    """What two names share if people would read them as the same."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return tidy("".join(c for c in folded if unicodedata.category(c) != "Cf"))


def _visible_length(name: str) -> int:
    """Characters as people count them: an accented letter or a composed emoji is one."""
    length = 0.0
    for before, char in zip(" " + name, name, strict=False):
        attached = unicodedata.category(char) in ("Mn", "Me", "Cf") or ord(char) in _SKIN_TONES
        if not attached and before != _JOINER:
            length += 0.5 if ord(char) in _FLAG_HALVES else 1
    return round(length)
