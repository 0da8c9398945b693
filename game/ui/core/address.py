"""The part of the URL that the game reads: parameters to start with, and a place to be."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, urlencode

HOME = ""
SETUP = "setup"
HOST = "host"
JOIN = "join"
SOLO = "solo"
DAILY = "daily"  # a value of `solo`
CAREER = "career"
GAME = "game="
DECKS = "decks"
CHRONICLES = "chronicles"
STORAGE = "storage"
EMBED = "embed"
PAIR = "pair"
# These start a game, so they must not follow the player to other screens.
_STARTERS = ("players", "solo", "seed", "hands", "host", "name")


@dataclass(frozen=True)
class Address:
    parameters: Mapping[str, str] = field(default_factory=dict)
    place: str = HOME

    @classmethod
    def parse(cls, query: str, fragment: str) -> "Address":
        parameters = dict(parse_qsl(query.removeprefix("?"), keep_blank_values=True))
        return cls(parameters, fragment.removeprefix("#"))

    def __str__(self) -> str:
        query = urlencode(self.parameters, safe=",")
        return (f"?{query}" if query else "") + (f"#{self.place}" if self.place else "")

    def asked(self, name: str) -> str | None:
        """A parameter from the query, or from the fragment, where an invite keeps its own."""
        details = dict(parse_qsl(self.place.replace("?", "&"), keep_blank_values=True))
        return details.get(name, self.parameters.get(name))

    @property
    def fast(self) -> bool:
        """Whether bots should drop their pauses."""
        return (self.asked("pace") or "").strip().lower() == "fast"

    def moved_to(self, place: str) -> "Address":
        return Address({k: v for k, v in self.parameters.items() if k not in _STARTERS}, place)
