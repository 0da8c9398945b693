"""What makes a player's name acceptable."""

import re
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
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# The rest of Unicode's default ignorables, and the empty Braille cell. Joiners, variation selectors
# and the tags of flags stay, since scripts and emoji need them; `_likeness` looks past those.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b\u2060-\u206f\u2800\u3164\ufeff\uffa0"
    "\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e001f"
    "\U000e0080-\U000e0fff]"
)
# Marks and joiners take no room, so only this stops a name of thousands of them.
MAX_CODE_POINTS = 8 * MAX_NAME_LENGTH


def tidy(name: str) -> str:
    """Single spaces between words, and no control characters or broken surrogates."""
    kept = (c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return " ".join("".join(kept).split())


def undirected(text: str) -> str:
    """Without the controls that reorder letters, with which "neB" can be made to read "Ben"."""
    return text if text.isascii() else _DIRECTION_CONTROLS.sub("", text)


def clean_name(typed: str) -> str:
    """A name as it is seated: tidy, and with nothing invisible that its spelling does not need."""
    return tidy(_INVISIBLE.sub("", undirected(typed)))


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
