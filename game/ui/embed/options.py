"""What an editor has asked of the snippet maker, and the address that grants it."""

import re
from dataclasses import dataclass
from enum import StrEnum
from urllib.parse import quote, urlsplit

from game.model.table import RuleSet
from game.ui.core.address import SETUP

# Web servers commonly refuse an address of more than 8 KB, and escaping can treble one.
MAX_DECK_ADDRESS = 2_000
# These match the heights that js/embed posts.
_GAME_HEIGHT, _CARD_HEIGHT = 690, 420
_WEB_ADDRESS = r"(?i)https?://[^\s/?#:]+\.[^\s/?#]+([/?#].*)?"
_LOOPBACK = ("localhost", "127.0.0.1")


class Mode(StrEnum):
    SOLO = "solo"
    SHARED = "shared"
    MENU = "menu"
    CARD = "card"


@dataclass(frozen=True)
class EmbedOptions:
    """`accent` and `deck` are as typed. One that has a problem is left out of the address."""

    card: str
    mode: Mode = Mode.SOLO
    rules: RuleSet = RuleSet.CLASSIC
    language: str = ""  # each reader's own
    theme: str = "dark"
    accent: str = ""
    deck: str = ""

    @property
    def height(self) -> int:
        return _CARD_HEIGHT if self.mode is Mode.CARD else _GAME_HEIGHT

    @property
    def colour(self) -> str:
        """Six hex digits, or none."""
        digits = self.accent.strip().removeprefix("#").lower()
        if not re.fullmatch(r"([0-9a-f]{3}){1,2}", digits):
            return ""
        return digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)

    @property
    def deck_address(self) -> str:
        address = self.deck.strip()
        return f"https://{address}" if address and "://" not in address else address

    @property
    def deck_problem(self) -> str | None:
        address = self.deck_address
        if len(address) > MAX_DECK_ADDRESS:
            return "long"
        if not address or is_loopback(address):
            return None
        return None if re.fullmatch(_WEB_ADDRESS, address) else "no_address"

    def options(self, *, framed: bool = True) -> str:
        """All that follows the `?`."""
        game = {"rules": self.rules, "deck": "" if self.deck_problem else self.deck_address}
        asked = {
            **({"card": self.card} if self.mode is Mode.CARD else game),
            "lang": self.language,
            **({"theme": self.theme, "accent": self.colour} if framed else {}),
        }
        parts = ["solo"] if self.mode is Mode.SOLO else []
        parts += (f"{name}={inert(value)}" for name, value in asked.items() if value)
        return "&".join(parts) + (f"#{SETUP}" if self.mode is Mode.SHARED else "")


def inert(text: str, safe: str = "") -> str:
    """Percent-encoded until no wiki finds markup in it, not even `~~~~` or `__TOC__`."""
    escaped = quote(text, safe, errors="replace")
    return escaped.replace("~", "%7E").replace("__", "%5F%5F")


def is_loopback(address: str) -> bool:
    try:
        parts = urlsplit(address)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and parts.hostname in _LOOPBACK
