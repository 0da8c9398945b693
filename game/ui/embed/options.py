"""What an editor has asked of the snippet maker, and the address that grants it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from urllib.parse import quote, urlsplit

from game.decks.boxes import Box
from game.model.cards import CardType
from game.model.table import RuleSet
from game.ui.core.address import SETUP
from game.ui.core.deck_sources import DeckSource, source_parameters

# Web servers commonly refuse an address of more than 8 KB, and escaping can treble one.
MAX_ADDRESS = 8_000
MAX_DECK_ADDRESS = 2_000
OWN_CARD = "own"  # the value of `card` that means the one in `show`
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
    """The accent and the addresses are as typed. One that has a problem is left out."""

    card: str
    mode: Mode = Mode.SOLO
    rules: RuleSet = RuleSet.CLASSIC
    language: str = ""  # each reader's own
    theme: str = "dark"
    accent: str = ""
    deck: str = ""  # the first source, with the next two fields
    deck_type: CardType | None = None
    choices: str = ""
    more: tuple[DeckSource, ...] = ()
    mix: Box | None = None
    show: str = ""  # the deck's cards for the poster, once they have been read

    @property
    def sources(self) -> tuple[DeckSource, ...]:
        return DeckSource(self.deck, self.deck_type, self.choices), *self.more

    def with_sources(self, sources: Sequence[DeckSource]) -> "EmbedOptions":
        one, *more = sources or (DeckSource(),)
        return replace(
            self, deck=one.address, deck_type=one.type, choices=one.choices, more=tuple(more)
        )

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

    def options(self, *, framed: bool = True) -> str:
        """All that follows the `?`."""
        deck = source_parameters([one for one in map(usable, self.sources) if one])
        card = OWN_CARD if deck else self.card
        asked = {
            **({"card": card} if self.mode is Mode.CARD else {"rules": self.rules}),
            **deck,
            **({"mix": "yes", "box": self.mix} if deck and self.mix else {}),
            "lang": self.language,
            **({"theme": self.theme, "accent": self.colour, "show": self.show} if framed else {}),
        }
        parts = ["solo"] if self.mode is Mode.SOLO else []
        parts += (f"{name}={inert(value)}" for name, value in asked.items() if value)
        return "&".join(parts) + (f"#{SETUP}" if self.mode is Mode.SHARED else "")


def address_problem(typed: str) -> str | None:
    address = _in_full(typed)
    if len(address) > MAX_DECK_ADDRESS:
        return "long"
    if not address or is_loopback(address):
        return None
    return None if re.fullmatch(_WEB_ADDRESS, address) else "no_address"


def usable(typed: DeckSource) -> DeckSource | None:
    address = _in_full(typed.address)
    return replace(typed, address=address) if address and not address_problem(address) else None


def _in_full(typed: str) -> str:
    address = typed.strip()
    return f"https://{address}" if address and "://" not in address else address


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
