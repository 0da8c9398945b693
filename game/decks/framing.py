"""A picture's framing as a deck's files spell it: across, down and zoom, such as `50 0 100`."""

import re

from game.model.cards import Framing

RANGES = {"across": (0, 100), "down": (0, 100), "zoom": (100, 300)}
PATTERN = r"([0-9]{1,3}) ([0-9]{1,3}) ([0-9]{1,3})"


def spelt(framing: Framing) -> str:
    """The usual one goes without saying."""
    return "" if framing == Framing() else f"{framing.across} {framing.down} {framing.zoom}"


def framing_of(words: str) -> Framing | None:
    """None if the words are no framing."""
    if not (found := re.fullmatch(PATTERN, words.strip())):
        return None if words.strip() else Framing()
    numbers = [int(number) for number in found.groups()]
    fit = all(low <= n <= high for n, (low, high) in zip(numbers, RANGES.values(), strict=True))
    return Framing(*numbers) if fit else None
